//! The macros behind the content tables.

/// Declares an enum with one variant per row, and `info()` to read a row.
///
/// Saves hold a row's number, so add rows only at the end.
macro_rules! table {
    ($(#[$doc:meta])* $id:ident: $info:ident; $($name:ident { $($fields:tt)* })*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u8", into = "u8")]
        pub enum $id {
            $($name),*
        }

        impl $id {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn info(self) -> &'static $info {
                static ROWS: &[$info] = &[$($info { $($fields)* }),*];
                &ROWS[self as usize]
            }
        }

        impl From<$id> for u8 {
            fn from(id: $id) -> u8 {
                id as u8
            }
        }

        impl TryFrom<u8> for $id {
            type Error = &'static str;

            fn try_from(row: u8) -> Result<Self, Self::Error> {
                Self::ALL.get(usize::from(row)).copied().ok_or("no such row")
            }
        }
    };
}

/// The same for items, with one more variant for all the generated arms.
macro_rules! item_table {
    ($id:ident: $info:ident; $($name:ident { $($fields:tt)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u16", into = "u16")]
        pub enum $id {
            $($name,)*
            Arm(Arm),
        }

        impl $id {
            /// All but the arms.
            pub const ALL: &[Self] = &[$(Self::$name),*];
            const FIRST_ARM: u16 = 256;

            #[inline(never)]
            pub fn info(self) -> $info {
                static ROWS: &[$info] = &[$($info { $($fields)* }),*];
                self.arm().map_or_else(|| ROWS[usize::from(self.number())], Arm::info)
            }

            /// Its row, or past all rows for an arm.
            #[inline(never)]
            pub fn number(self) -> u16 {
                enum Row {
                    $($name),*
                }
                match self {
                    $(Self::$name => Row::$name as u16,)*
                    Self::Arm(arm) => Self::FIRST_ARM + arm.code(),
                }
            }
        }

        impl From<$id> for u16 {
            fn from(id: $id) -> u16 {
                id.number()
            }
        }

        impl TryFrom<u16> for $id {
            type Error = &'static str;

            fn try_from(number: u16) -> Result<Self, Self::Error> {
                let arm = || Arm::from_code(number.checked_sub(Self::FIRST_ARM)?).map(Self::Arm);
                Self::ALL.get(usize::from(number)).copied().or_else(arm).ok_or("no such row")
            }
        }
    };
}

pub(super) use {item_table, table};

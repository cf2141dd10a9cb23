//! The macro behind the content tables.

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

pub(super) use table;

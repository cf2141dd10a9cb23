//! The macros behind the content tables.
//!
//! Every row has an ID, which saves, dice and sets go by. A row may be moved, but its ID never
//! changes, and a new row takes the next one. An ID used twice or left out does not compile.

/// Declares an enum with a variant for each row, `ALL` in the order of IDs, and `info()` to read a
/// row. `Kingdom[3]` declares a table of a set size, whose `ALL` is an array.
macro_rules! table {
    ($(#[$doc:meta])* $kind:ident: $info:ident; $($rows:tt)*) => {
        $crate::content::table::table!(@rows $(#[$doc])* $kind: $info; $($rows)*);

        impl $kind {
            pub const ALL: &[Self] = &Self::BY_ID;
        }
    };
    ($(#[$doc:meta])* $kind:ident[$size:literal]: $info:ident; $($rows:tt)*) => {
        $crate::content::table::table!(@rows $(#[$doc])* $kind: $info; $($rows)*);

        impl $kind {
            pub const ALL: [Self; $size] = Self::BY_ID;
        }
    };
    (
        @rows $(#[$doc:meta])* $kind:ident: $info:ident;
        $($(#[$note:meta])* $name:ident = $id:literal { $($fields:tt)* })*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u8", into = "u8")]
        #[repr(u8)]
        pub enum $kind {
            $($(#[$note])* $name = $id),*
        }

        impl $kind {
            const BY_ID: [Self; [$($id),*].len()] =
                $crate::content::table::by_id![$($id = Self::$name),*];

            pub const fn info(self) -> &'static $info {
                static ROWS: [$info; $kind::BY_ID.len()] =
                    $crate::content::table::by_id![$($id = $info { $($fields)* }),*];
                &ROWS[self as usize]
            }

            /// The name of its variant. One string takes less room than a table of them.
            pub fn variant_name(self) -> &'static str {
                let place = [$($id),*].iter().position(|&id: &u8| id == self as u8);
                let mut names = concat!($(stringify!($name), " "),*).split_ascii_whitespace();
                place.and_then(|place| names.nth(place)).unwrap_or_default()
            }
        }

        impl From<$kind> for u8 {
            fn from(row: $kind) -> u8 {
                row as u8
            }
        }

        impl TryFrom<u8> for $kind {
            type Error = &'static str;

            fn try_from(id: u8) -> Result<Self, Self::Error> {
                Self::ALL.get(usize::from(id)).copied().ok_or("no such row")
            }
        }
    };
}

/// The same for items, with one more variant for all the generated arms.
macro_rules! item_table {
    ($kind:ident: $info:ident; $($name:ident = $id:literal { $($fields:tt)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "u32", into = "u32")]
        #[repr(u8)]
        pub enum $kind {
            $($name = $id,)*
            Arm(Arm) = [$($id),*].len() as u8,
        }

        impl $kind {
            /// All but the arms.
            pub const ALL: &[Self] = &$crate::content::table::by_id![$($id = Self::$name),*];
            const FIRST_ARM: u16 = 256;

            #[inline(never)]
            pub fn info(self) -> $info {
                static ROWS: [$info; $kind::ALL.len()] =
                    $crate::content::table::by_id![$($id = $info { $($fields)* }),*];
                self.arm().map_or_else(|| ROWS[usize::from(self.id())], Arm::info)
            }

            /// That of its row, or past all rows for an arm.
            #[inline(never)]
            pub const fn id(self) -> u16 {
                match self {
                    $(Self::$name => $id,)*
                    Self::Arm(arm) => Self::FIRST_ARM + arm.code(),
                }
            }
        }

        /// What a save holds: its ID, and above that an arm's brand, counted from 1.
        impl From<$kind> for u32 {
            fn from(item: $kind) -> u32 {
                let brand = item.arm().and_then(|arm| arm.brand).map_or(0, |it| it as u32 + 1);
                u32::from(item.id()) | brand << 16
            }
        }

        impl TryFrom<u32> for $kind {
            type Error = &'static str;

            fn try_from(code: u32) -> Result<Self, Self::Error> {
                let (id, brand) = (code as u16, (code >> 16) as usize);
                let arm = || Arm::from_code(id.checked_sub(Self::FIRST_ARM)?, brand).map(Self::Arm);
                let row = Self::ALL.get(usize::from(id)).filter(|_| brand == 0);
                row.copied().or_else(arm).ok_or("no such row")
            }
        }
    };
}

/// Holds one file's rows of a table that [`gather`] declares. Their names are looked up there.
macro_rules! rows {
    ($($rows:tt)*) => {
        macro_rules! add_rows {
            ($table:tt $files:tt $earlier:tt) => {
                $crate::content::table::gather! { $table $files $earlier $($rows)* }
            };
        }

        pub(super) use add_rows;
    };
}

/// `gather! { [table Enemy: EnemyInfo;] [plains coast] }` makes a table of those modules' [`rows`].
macro_rules! gather {
    ([$table:ident $($head:tt)*] [] [$($earlier:tt)*] $($rows:tt)*) => {
        $table! { $($head)* $($earlier)* $($rows)* }
    };
    ($table:tt [$file:ident $($files:ident)*] $([$($earlier:tt)*] $($rows:tt)*)?) => {
        $file::add_rows! { $table [$($files)*] [$($($earlier)* $($rows)*)?] }
    };
}

/// An array that IDs index, for rows that need no name: `by_id![1 = b, 0 = a]` is `[a, b]`.
macro_rules! by_id {
    ($($id:literal = $row:expr),* $(,)?) => {
        $crate::content::table::in_id_order([$($id),*], [$($row),*])
    };
}

pub(super) use {by_id, gather, item_table, rows, table};

pub(super) const fn in_id_order<T, const N: usize>(mut ids: [u8; N], mut rows: [T; N]) -> [T; N] {
    let mut place = 0;
    while place < N {
        let id = ids[place] as usize;
        if id == place {
            place += 1;
            continue;
        }
        assert!(id < N, "an ID is left out: a new row takes the next one");
        assert!(ids[id] as usize != id, "two rows have the same ID");
        ids.swap(place, id);
        rows.swap(place, id);
    }
    rows
}

#[cfg(test)]
mod tests {
    #[test]
    fn rows_go_by_their_ids_wherever_they_are_written() {
        assert_eq!(by_id![2 = 'c', 0 = 'a', 3 = 'd', 1 = 'b'], ['a', 'b', 'c', 'd']);
    }

    #[test]
    #[should_panic = "the same ID"]
    fn an_id_used_twice_is_refused() {
        by_id![1 = 'a', 0 = 'b', 1 = 'c'];
    }

    #[test]
    #[should_panic = "left out"]
    fn an_id_left_out_is_refused() {
        by_id![0 = 'a', 2 = 'b'];
    }
}

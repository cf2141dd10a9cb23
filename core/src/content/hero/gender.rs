//! Grammatical gender, which messages select on, and the names offered to a new hero.

use crate::content::table::table;

pub struct GenderInfo {
    pub preset_names: [&'static str; 5],
}

table! {
    Gender[2]: GenderInfo;

    Male = 0 { preset_names: ["Aldric", "Bastien", "Corwin", "Idris", "Tancred"] }
    Female = 1 { preset_names: ["Ysolde", "Maëlle", "Briony", "Samira", "Éliane"] }
}

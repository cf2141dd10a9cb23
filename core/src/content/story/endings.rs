//! What the hero can do with the beaten Dark Lord.

use crate::content::key::{self, TextKey};
use crate::content::table::table;

pub struct EndingInfo {
    pub choice: TextKey,
    pub about: TextKey,
    pub title: TextKey,
    pub epilogue: TextKey,
    /// How the hero is remembered.
    pub legacy: TextKey,
    pub shards_needed: u8,
}

table! {
    Ending: EndingInfo;

    Sword = 0 {
        choice: key::CHOICE_SWORD, about: key::CHOICE_SWORD_ABOUT, shards_needed: 0,
        title: key::ENDING_SWORD, epilogue: key::EPILOGUE, legacy: key::LEGACY_SWORD,
    }
    Mercy = 1 {
        choice: key::CHOICE_MERCY, about: key::CHOICE_MERCY_ABOUT, shards_needed: 0,
        title: key::ENDING_MERCY, epilogue: key::EPILOGUE_MERCY, legacy: key::LEGACY_MERCY,
    }
    Vigil = 2 {
        choice: key::CHOICE_VIGIL, about: key::CHOICE_VIGIL_ABOUT, shards_needed: 0,
        title: key::ENDING_VIGIL, epilogue: key::EPILOGUE_VIGIL, legacy: key::LEGACY_VIGIL,
    }
    Accord = 3 {
        choice: key::CHOICE_ACCORD, about: key::CHOICE_ACCORD_ABOUT, shards_needed: 3,
        title: key::ENDING_ACCORD, epilogue: key::EPILOGUE_MENDED, legacy: key::LEGACY_ACCORD,
    }
}

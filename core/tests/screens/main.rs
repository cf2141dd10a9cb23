//! The screens, by keys in and text pictures out.

mod arms;
mod bands;
mod battle_rules;
mod controls;
mod crafting;
mod endings;
mod eyesight;
mod fighting;
mod finding_the_way;
mod hints;
mod language_packs;
mod looking;
mod palettes;
mod realm;
mod records;
mod resuming;
mod resuming_mazes;
mod self_test;
mod self_test_measures;
mod settings_file;
mod staging;
mod stored_scores;
mod travel;
mod vault_packs;
mod vaults;
mod warband;

//! A struct for each message of `lang/en` that has variables: `combat-hit` is `CombatHit`, with a
//! field for each variable that its comment declares.

#![allow(dead_code, reason = "which conversions are called depends on lang/en")]

use caldoria_langpack::Argument;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

fn number(number: i32) -> Argument<'static> {
    Argument::Number(number)
}

fn name(key: crate::content::TextKey) -> Argument<'static> {
    Argument::Name(key.index())
}

fn text(text: &str) -> Argument<'_> {
    Argument::Text(text)
}

fn gender(gender: crate::content::Gender) -> Argument<'static> {
    Argument::Text(match gender {
        crate::content::Gender::Male => "male",
        crate::content::Gender::Female => "female",
    })
}

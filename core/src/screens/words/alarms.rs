//! The words for what foes are seen to do on the map.

use crate::content::{Colour, Enemy};
use crate::rules::Alarm;
use crate::text::{Message, msg};

pub fn alarm_words(kind: Enemy, alarm: Alarm) -> (Message<'static>, Colour) {
    let enemy = kind.info().name;
    match alarm {
        Alarm::Stirs => (msg::AlarmStirs { enemy }.into(), Colour::Yellow),
        Alarm::Wakes => (msg::AlarmWakes { enemy }.into(), Colour::Orange),
        Alarm::Notices => (msg::AlarmNotices { enemy }.into(), Colour::Orange),
        Alarm::Emerges => (msg::AlarmEmerges { enemy }.into(), Colour::Orange),
        Alarm::Aims => (msg::AlarmAims { enemy }.into(), Colour::Red),
        Alarm::GivesUp => (msg::AlarmGivesUp { enemy }.into(), Colour::Lime),
    }
}

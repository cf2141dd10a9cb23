//! Says, at launch, what is wrong with the settings file.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::save::{MAX_SETTINGS_BYTES, SettingsTrouble};
use crate::screens::Painter;
use crate::screens::page::Popup;
use crate::text::msg;

pub struct SettingsNotice(pub SettingsTrouble);

impl Popup for SettingsNotice {
    fn draw_box(&self, painter: &mut Painter) {
        let is_line = matches!(self.0, SettingsTrouble::Line { .. });
        let room = painter.dialog(56, if is_line { 8 } else { 3 }, key::SETTINGS_FILE_TROUBLE);
        let part = |down, height| Rect { y: room.y + down, height, ..room };
        match self.0 {
            SettingsTrouble::Line { number, ref text, others } => {
                let (number, others) = (number as i32, others as i32);
                painter.paragraph(part(0, 1), Colour::White, msg::SettingsFileLine { number });
                painter.at(room.x + 2, room.y + 2).ink(Colour::Gold).write(text);
                painter.paragraph(part(4, 4), Colour::White, msg::SettingsFileAdvice { others });
            }
            SettingsTrouble::TooLarge => {
                let limit = (MAX_SETTINGS_BYTES / 1024) as i32;
                painter.paragraph(room, Colour::White, msg::SettingsFileTooLarge { limit });
            }
            SettingsTrouble::Unreadable => {
                painter.paragraph(room, Colour::White, key::SETTINGS_FILE_UNREADABLE);
            }
        }
    }
}

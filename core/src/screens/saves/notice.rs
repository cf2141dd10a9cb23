//! A message that waits for a key.

use crate::content::{Colour, key};
use crate::geometry::Rect;
use crate::save::SaveError;
use crate::screens::page::Popup;
use crate::screens::{Painter, describe};

pub enum Notice {
    NotSaved(SaveError),
    NotLoaded(SaveError),
    NotDeleted(SaveError),
    SettingsNotKept(SaveError),
    FellBack,
}

impl Popup for Notice {
    fn draw_box(&self, painter: &mut Painter) {
        let (title, cause, comfort) = match *self {
            Self::NotSaved(error) => (key::NOT_SAVED, describe(error), Some(key::SAVES_ARE_INTACT)),
            Self::NotLoaded(error) => (key::NOT_LOADED, describe(error), None),
            Self::NotDeleted(error) => (key::NOT_DELETED, describe(error), None),
            Self::SettingsNotKept(error) => (key::SETTINGS_NOT_KEPT, describe(error), None),
            Self::FellBack => (key::FELL_BACK, key::FELL_BACK_CAUSE.into(), None),
        };
        let room = painter.dialog(46, 5, title);
        painter.paragraph(room, Colour::White, cause);
        if let Some(comfort) = comfort {
            painter.paragraph(Rect { y: room.bottom(), height: 1, ..room }, Colour::Grey, comfort);
        }
    }
}

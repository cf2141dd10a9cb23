//! A passage of the story as a screen of its own.

use crate::screens::Painter;
use crate::screens::page::Popup;
use crate::screens::widgets::tale::Tale;

impl Popup for Tale {
    fn draw_box(&self, painter: &mut Painter) {
        self.draw_passage(painter);
    }
}

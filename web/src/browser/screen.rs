//! The game's screen on a canvas, and the mouse or finger on it.

use caldoria_core::{COLUMNS, Input, ROWS};
use caldoria_script::rgb888;
use caldoria_shell::{Engine, Layout, PANEL};
use embedded_graphics::prelude::{IntoStorage, Size};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{
    CanvasRenderingContext2d, Event, HtmlCanvasElement, ImageData, MouseEvent, WheelEvent,
};

use super::Page;
use super::dom::{self, find, on, window};

/// From this many of the screen's pixels to one of the page's, single ones cannot be made out.
const DENSE: f64 = 2.0;
/// A touchpad sends many small turns. This much of them is a notch.
const NOTCH: f64 = 40.0;

pub fn listen() {
    let screen = find("#screen");
    on(&window(), "resize", |page, _: &Event| page.fit_screen());
    on(&screen, "click", |page, event| {
        let (column, row) = cell_at(event);
        page.live.point(Input::Click { column, row });
    });
    on(&screen, "contextmenu", |page, event: &MouseEvent| {
        event.prevent_default();
        let (column, row) = cell_at(event);
        page.live.point(Input::Inspect { column, row });
    });
    on(&screen, "wheel", |page, event: &WheelEvent| {
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_fine = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        page.pads.wheel += event.delta_y() * if is_fine { 1.0 } else { NOTCH };
        if page.pads.wheel.abs() >= NOTCH {
            page.live.scroll(std::mem::take(&mut page.pads.wheel) < 0.0);
        }
    });
}

fn cell_at(event: &MouseEvent) -> (u8, u8) {
    let area = find("#screen").get_bounding_client_rect();
    let place =
        |offset: f64, length: f64, cells: f64| (offset / length * cells).min(cells - 1.0) as u8;
    (
        place(f64::from(event.client_x()) - area.left(), area.width(), COLUMNS as f64),
        place(f64::from(event.client_y()) - area.top(), area.height(), ROWS as f64),
    )
}

impl Page {
    /// Enlarges it a whole number of times, in the screen's own pixels. On a phone that would waste
    /// too much, so it fills the frame, still with no smoothing.
    pub fn fit_screen(&self) {
        let (frame, density) =
            (find("#frame").get_bounding_client_rect(), window().device_pixel_ratio());
        let (width, height) = (frame.width() * density, frame.height() * density);
        let (across, down) = (f64::from(PANEL.width), f64::from(PANEL.height));
        let most = (width / across).min(height / down);
        let whole =
            f64::from(Layout::fit(Size::new(width.round() as u32, height.round() as u32)).scale);
        let fills = most < 0.99 || density >= DENSE && most / density < DENSE;
        let scale = if fills { most } else { whole };
        let (left, top) = ((width - across * scale) / 2.0, (height - down * scale) / 2.0);
        let style = find("#screen").style();
        for (name, pixels) in
            [("left", left), ("top", top), ("width", across * scale), ("height", down * scale)]
        {
            style.set_property(name, &format!("{}px", pixels.round() / density)).ok();
        }
    }

    pub fn focus_screen(&self) {
        find("#screen").focus().ok();
    }

    pub fn screen_text(&self) -> String {
        let mut text = String::new();
        self.live.engine.app().write_screen(&mut text).expect("a String takes any text");
        text
    }

    pub fn paint(&mut self) {
        let canvas: HtmlCanvasElement = find("#screen").unchecked_into();
        dom::set(&canvas, "aria-busy", &self.live.engine.is_working().to_string());
        let Some(area) = self.live.display.take_changes() else { return };
        let mut bytes = Vec::with_capacity(4 * (area.size.width * area.size.height) as usize);
        for pixel in self.live.display.rows(area).flatten() {
            let [red, green, blue] = rgb888(pixel.into_storage());
            bytes.extend([red, green, blue, u8::MAX]);
        }
        let picture = ImageData::new_with_u8_clamped_array(Clamped(&bytes), area.size.width);
        let context = canvas.get_context("2d").ok().flatten().expect("a canvas can be drawn on");
        let context: CanvasRenderingContext2d = context.unchecked_into();
        let (left, top) = (area.top_left.x.into(), area.top_left.y.into());
        picture.and_then(|it| context.put_image_data(&it, left, top)).expect("whole rows");
        // What a screen reader finds in the canvas.
        canvas.set_text_content(Some(&self.screen_text()));
        self.follow_screen();
    }
}

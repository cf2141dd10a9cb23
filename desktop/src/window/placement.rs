//! The window's size, and whether it fills the screen, from one run to the next.

use std::fs;
use std::path::{Path, PathBuf};

use embedded_graphics::prelude::Size;
use toml_edit::DocumentMut;

const FILE: &str = "window.toml";

pub struct Placement {
    path: Option<PathBuf>,
    /// When it does not fill the screen. Nothing until the player has changed it.
    pub size: Option<Size>,
    pub is_full_screen: bool,
}

impl Placement {
    /// Whatever cannot be read keeps its default.
    pub fn recall(folder: Option<&Path>) -> Self {
        let path = folder.map(|folder| folder.join(FILE));
        let file = path.as_ref().filter(|path| path.is_file());
        let text = file.and_then(|path| caldoria_textfile::read(path, 4096).ok());
        let values: DocumentMut = text.and_then(|text| text.parse().ok()).unwrap_or_default();
        let side = |name| u32::try_from(values.get(name)?.as_integer()?).ok();
        Self {
            path,
            size: side("width").zip(side("height")).map(Size::from),
            is_full_screen: values.get("full-screen").and_then(|it| it.as_bool()) == Some(true),
        }
    }

    /// This runs all through a resize, and little is at stake, so it neither syncs nor complains.
    pub fn remember(&self) {
        let mut text = format!("full-screen = {}\n", self.is_full_screen);
        if let Some(Size { width, height }) = self.size {
            text += &format!("width = {width}\nheight = {height}\n");
        }
        if let Some(path) = &self.path {
            path.parent().map(fs::create_dir_all);
            fs::write(path, text).ok();
        }
    }
}

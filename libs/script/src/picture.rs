//! Writes screenshots, so that equal pixels give equal files on both machines.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Writes RGB565 pixels, top row first, as a PNG file, which may replace only another. An
/// error names the file and the cause.
pub fn write_png(path: &Path, width: u32, height: u32, rgb565: &[u16]) -> io::Result<()> {
    refuse_other_kind(path)
        .and_then(|()| encode(width, height, rgb565))
        .and_then(|file| fs::write(path, file))
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

fn refuse_other_kind(path: &Path) -> io::Result<()> {
    const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(SIGNATURE.len() as u64).read_to_end(&mut start)?;
    }
    let cause = "this file is not a PNG picture, and is left as it is. Choose another name";
    if start.is_empty() || start == SIGNATURE { Ok(()) } else { Err(io::Error::other(cause)) }
}

fn encode(width: u32, height: u32, rgb565: &[u16]) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb565.iter().copied().flat_map(rgb888).collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(file)
}

/// Repeats each channel's top bits below it, so that white stays white.
pub fn rgb888(pixel: u16) -> [u8; 3] {
    let (red, green, blue) = (pixel >> 11, pixel >> 5 & 0x3F, pixel & 0x1F);
    [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2].map(|level| level as u8)
}

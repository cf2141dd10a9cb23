//! What colours look like: WCAG's contrast ratio, with and without each colour blindness.

use caldoria_core::content::Scheme;
use caldoria_core::gfx::Shade;
use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

/// An eye, as a matrix over linear RGB.
#[derive(Clone, Copy)]
pub struct Eye {
    pub name: &'static str,
    matrix: [[f32; 3]; 3],
}

pub const NORMAL: Eye =
    Eye { name: "normal", matrix: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] };

/// The dichromats are those of Machado, Oliveira and Fernandes (2009), at full severity.
pub const EYES: [Eye; 4] = [
    NORMAL,
    Eye {
        name: "protanopia",
        matrix: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    },
    Eye {
        name: "deuteranopia",
        matrix: [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    },
    Eye {
        name: "tritanopia",
        matrix: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    },
];

fn linear(part: u8) -> f32 {
    let part = f32::from(part) / 255.0;
    if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
}

impl Eye {
    fn sees(self, shade: Shade, scheme: Scheme) -> [f32; 3] {
        let rgb = Rgb888::from(shade.rgb(scheme));
        let [r, g, b] = [rgb.r(), rgb.g(), rgb.b()].map(linear);
        self.matrix.map(|row| (row[0] * r + row[1] * g + row[2] * b).clamp(0.0, 1.0))
    }

    /// From 1, for the same luminance, to 21 for black and white.
    pub fn contrast(self, one: Shade, other: Shade, scheme: Scheme) -> f32 {
        let [one, other] = [one, other].map(|shade| {
            let [r, g, b] = self.sees(shade, scheme);
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        });
        (one / other).max(other / one)
    }

    /// The largest difference in red, green or blue, from 0 to 1.
    pub fn distance(self, one: Shade, other: Shade, scheme: Scheme) -> f32 {
        let parts = self.sees(one, scheme).into_iter().zip(self.sees(other, scheme));
        parts.map(|(one, other)| (one - other).abs()).fold(0.0, f32::max)
    }
}

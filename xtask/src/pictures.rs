//! Makes each README's animation, an APNG, from scenes of the bot's games.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};

use crate::setup::packages::{self, DESKTOP};
use crate::shell::{Run, cargo, root, write};

const WIDTH: usize = 396;
const HEIGHT: usize = 224;
/// A browser would blur the picture if it had to enlarge it.
const SCALE: usize = 2;

/// Some keys of a game, from a little before the first whose `status` line has all these marks.
struct Scene {
    flags: &'static str,
    marks: &'static [&'static str],
    before: usize,
    length: usize,
}

const CAMPAIGN: &str = "--seed 990822 --class elf";
const DESCENT: &str = "--mode descent --seed 3 --class mage";
const SCENES: [Scene; 6] = [
    Scene { flags: CAMPAIGN, marks: &[r#""title""#], before: 0, length: 1 },
    Scene { flags: CAMPAIGN, marks: &[r#""steps":153,"#], before: 0, length: 18 },
    Scene { flags: CAMPAIGN, marks: &[r#""village""#, r#""level":4"#], before: 0, length: 14 },
    Scene { flags: DESCENT, marks: &[r#""foes":3"#, r#""depth":5"#], before: 14, length: 18 },
    Scene { flags: DESCENT, marks: &[r#""relics","#, r#""depth":4"#], before: 0, length: 1 },
    Scene { flags: DESCENT, marks: &[r#""stairs""#, r#""depth":5"#], before: 8, length: 9 },
];

struct Frame {
    /// Red, green and blue.
    pixels: Vec<u8>,
    milliseconds: u16,
}

pub fn take() -> Result<()> {
    packages::require(DESKTOP)?;
    let (work, folder) = (root().join("target/pictures"), root().join("docs/pictures"));
    fs::create_dir_all(&work).and_then(|()| fs::create_dir_all(&folder))?;
    for language in ["en", "fr"] {
        let mut frames = Vec::new();
        for scene in &SCENES {
            frames.extend(scene.film(language, &work)?);
        }
        encode(&frames, &folder.join(format!("caldoria-{language}.png")))?;
    }
    Ok(())
}

impl Scene {
    fn film(&self, language: &str, work: &Path) -> Result<Vec<Frame>> {
        let (script, saves) = (work.join("script"), work.join("saves"));
        let play = |lines: String| {
            fs::remove_dir_all(&saves).ok();
            fs::create_dir_all(&saves)?;
            write(&saves.join("CALDORIA.CFG"), "hints=no\n")?;
            write(&script, lines)?;
            let mut game = cargo("run --quiet --package caldoria -- --lang");
            game.arg(language).arg("--saves").arg(&saves).arg("--script").arg(&script).text()
        };
        // Line 0 is before any key.
        let mut lines = vec![String::new()];
        lines.extend(self.keys(work)?.into_iter().map(|key| format!("key {key}\n")));
        let statuses = play(lines.iter().map(|line| format!("{line}status\n")).collect())?;
        let statuses: Vec<&str> = statuses.lines().collect();
        let found = statuses.iter().position(|it| self.marks.iter().all(|mark| it.contains(mark)));
        let first = found.with_context(|| format!("no {:?} in {}", self.marks, self.flags))?;
        let shown = first - self.before..first - self.before + self.length;

        let picture = |index: usize| work.join(format!("{index}.png"));
        shown.clone().for_each(|at| lines[at] += &format!("shot {}\n", picture(at).display()));
        play(lines[..shown.end].concat())?;
        let frame = |index: usize| {
            let mut pixels = vec![0; WIDTH * HEIGHT * 3];
            let file = BufReader::new(File::open(picture(index))?);
            png::Decoder::new(file).read_info()?.next_frame(&mut pixels)?;
            let is_step = statuses[index].contains(r#""screen":"map""#);
            Ok(Frame { pixels, milliseconds: if is_step { 130 } else { 1600 } })
        };
        shown.map(frame).collect()
    }

    /// Those that the bot presses, one by one.
    fn keys(&self, work: &Path) -> Result<Vec<String>> {
        let recording = work.join("recording");
        fs::remove_file(&recording).ok();
        let flags = format!("run --quiet --package caldoria -- autoplay {} --record", self.flags);
        cargo(&flags).arg(&recording).text()?;
        let mut keys = Vec::new();
        for line in fs::read_to_string(recording)?.lines().filter_map(|it| it.strip_prefix("key "))
        {
            let (key, count) = line.split_once(' ').unwrap_or((line, "1"));
            keys.extend(vec![key.to_owned(); count.parse()?]);
        }
        Ok(keys)
    }
}

/// With one palette, which makes the file much smaller.
fn encode(frames: &[Frame], file: &Path) -> Result<()> {
    let mut palette: Vec<[u8; 3]> =
        frames.iter().flat_map(|it| it.pixels.as_chunks().0).copied().collect();
    palette.sort_unstable();
    palette.dedup();
    let (width, height) = (WIDTH * SCALE, HEIGHT * SCALE);
    let mut encoder = png::Encoder::new(File::create(file)?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(frames.len() as u32, 0)?;
    let mut writer = encoder.write_header()?;
    for frame in frames {
        let index_at = |at: usize| {
            let (x, y) = (at % width / SCALE, at / width / SCALE);
            let colour = frame.pixels.as_chunks().0[y * WIDTH + x];
            u8::try_from(palette.partition_point(|it| *it < colour))
        };
        let indices: Result<Vec<u8>, _> = (0..width * height).map(index_at).collect();
        writer.set_frame_delay(frame.milliseconds, 1000)?;
        writer.write_image_data(&indices.context("the scenes have over 256 colours")?)?;
    }
    Ok(writer.finish()?)
}

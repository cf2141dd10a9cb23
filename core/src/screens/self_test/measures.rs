//! The tests that run by themselves, against the clock: a world, a file and full redraws.

use super::file::{self, Failure};
use super::{Outcome, patterns};
use crate::content::{Colour, WorldKind, WorldSize, key};
use crate::geometry::Pos;
use crate::gfx::SCREEN;
use crate::save::CRC;
use crate::screens::{Context, Painter};
use crate::text::msg;
use crate::world::{BLANK_ROW, Generator, World};

const SEED: u32 = 850;
/// What that world gives on a PC. A test fails, and shows the new value, when the
/// generator changes.
pub const EXPECTED_CHECKSUM: u32 = 0x5218_64C2;
pub const REDRAWS: u8 = 32;

#[derive(Clone, Copy)]
pub enum Job {
    World,
    Checksum,
    File,
    Redraws,
}

pub struct Measures {
    generator: Generator,
    next: Job,
    /// The job of the slice before, and the time at which that began.
    previous: Option<(Job, u32)>,
    /// For each job, in 1/128 s.
    ticks: [u32; 4],
    frames: u8,
    pub checksum: u32,
    pub file: Result<(), Failure>,
}

impl Measures {
    pub fn new() -> Self {
        Self {
            generator: Generator::new(SEED, WorldKind::Continental, WorldSize::Standard),
            next: Job::World,
            previous: None,
            ticks: [0; 4],
            frames: 0,
            checksum: 0,
            file: Ok(()),
        }
    }

    pub fn milliseconds(&self, job: Job) -> u32 {
        self.ticks[job as usize].saturating_mul(125) / 16
    }

    pub fn work(&mut self, cx: &mut Context) -> Outcome {
        // The shell reports time between slices, so a slice and its redraw are timed by the next.
        let now = cx.session.clock;
        if let Some((job, start)) = self.previous.replace((self.next, now)) {
            let ticks = &mut self.ticks[job as usize];
            *ticks = ticks.saturating_add(now.wrapping_sub(start));
        }
        match self.next {
            Job::World => {
                cx.generate(&mut self.generator);
                if self.generator.is_done() {
                    self.next = Job::Checksum;
                }
            }
            Job::Checksum => (self.checksum, self.next) = (checksum(&cx.maps().world), Job::File),
            Job::File => {
                let (storage, scratch) = cx.files();
                self.file = file::check(storage, scratch);
                self.next = Job::Redraws;
            }
            Job::Redraws if self.frames == REDRAWS => return Outcome::GoOn,
            Job::Redraws => self.frames += 1,
        }
        Outcome::Stay
    }

    pub(super) fn draw(&self, title: msg::SelfTestPage, painter: &mut Painter) {
        if self.frames > 0 {
            return patterns::draw_letters(self.frames, painter);
        }
        painter.page(title);
        let doing = match self.next {
            Job::World | Job::Checksum => key::SELF_TEST_MAKING_WORLD,
            Job::File | Job::Redraws => key::SELF_TEST_WRITING_FILE,
        };
        painter.centre(SCREEN, 11, Colour::Silver, doing);
        painter.at(13, 13).gauge(40, self.generator.percent().into(), 100, Colour::Gold);
    }
}

/// Of the terrain, the start and the sites.
fn checksum(world: &World) -> u32 {
    let mut digest = CRC.digest();
    let mut room = BLANK_ROW;
    for y in 0..world.size().height() {
        digest.update(world.row(y, 0..world.size().width(), &mut room));
    }
    let mut add = |pos: Pos, details: &[u8]| {
        digest.update([pos.x.to_le_bytes(), pos.y.to_le_bytes()].as_flattened());
        digest.update(details);
    };
    add(world.start(), &[]);
    for site in world.sites() {
        add(site.pos, &[site.kind as u8, site.kingdom as u8, site.ground as u8]);
    }
    digest.finalize()
}

//! The tests that run by themselves, against the clock: a world, a file, steps and full redraws.

use super::file::{self, Failure, Part};
use super::{Outcome, patterns};
use crate::content::{Colour, WorldKind, WorldSize, key};
use crate::geometry::{Direction, Pos};
use crate::gfx::SCREEN;
use crate::save::CRC;
use crate::screens::explore::map::MapScreen;
use crate::screens::page::Page;
use crate::screens::{Context, Painter, View};
use crate::text::msg;
use crate::world::{BLANK_ROW, Generator, World};

const SEED: u32 = 850;
/// What that world gives on a PC. A test fails, and shows the new value, when the
/// generator changes.
pub const EXPECTED_CHECKSUM: u32 = 0x5218_64C2;
pub const REDRAWS: u8 = 32;

pub const STEPS: u8 = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    World,
    Checksum,
    File(Part),
    Arrival,
    Steps,
    Redraws,
}

/// In the order in which they are done.
const JOBS: [Job; 11] = [
    Job::World,
    Job::Checksum,
    Job::File(Part::Prepare),
    Job::File(Part::Create),
    Job::File(Part::Write),
    Job::File(Part::Check),
    Job::File(Part::Delete),
    Job::File(Part::CheckGone),
    Job::Arrival,
    Job::Steps,
    Job::Redraws,
];

pub struct Measures {
    generator: Generator,
    /// Among [`JOBS`].
    next: u8,
    /// The job of the slice before, and the time at which that began.
    previous: Option<(u8, u32)>,
    /// For each job, in 1/128 s.
    ticks: [u32; JOBS.len()],
    steps: u8,
    frames: u8,
    pub checksum: u32,
    pub file: Result<(), Failure>,
}

impl Measures {
    pub fn new() -> Self {
        Self {
            generator: Generator::new(SEED, WorldKind::Continental, WorldSize::Standard),
            next: 0,
            previous: None,
            ticks: [0; JOBS.len()],
            steps: 0,
            frames: 0,
            checksum: 0,
            file: Ok(()),
        }
    }

    /// The time that these jobs took together.
    pub fn milliseconds(&self, is_counted: &dyn Fn(Job) -> bool) -> u32 {
        let times = JOBS.iter().zip(self.ticks).filter(|&(&job, _)| is_counted(job));
        times.fold(0, |sum: u32, (_, ticks)| sum.saturating_add(ticks)).saturating_mul(125) / 16
    }

    /// The map is drawn from the hero's arrival to the last step.
    pub fn shows_map(&self) -> bool {
        matches!(JOBS[usize::from(self.next)], Job::Steps | Job::Redraws) && self.frames == 0
    }

    pub fn work(&mut self, cx: &mut Context) -> Outcome {
        // The shell reports time between slices, so a slice and its redraw are timed by the next.
        let now = cx.session.clock;
        if let Some((job, start)) = self.previous.replace((self.next, now)) {
            let ticks = &mut self.ticks[job as usize];
            *ticks = ticks.saturating_add(now.wrapping_sub(start));
        }
        let is_done = match JOBS[usize::from(self.next)] {
            Job::World => {
                cx.generate(&mut self.generator);
                self.generator.is_done()
            }
            Job::Checksum => {
                self.checksum = checksum(&cx.maps().world);
                true
            }
            Job::File(part) => {
                let (storage, scratch) = cx.files();
                self.file = self.file.and_then(|()| file::run(part, storage, scratch));
                true
            }
            Job::Arrival => {
                cx.begin_rehearsal(SEED);
                true
            }
            Job::Steps => {
                // Round and round a small square.
                cx.rehearse_step(Direction::ALL[usize::from(self.steps / 2 % 4)]);
                self.steps += 1;
                self.steps == STEPS
            }
            Job::Redraws if self.frames == REDRAWS => return Outcome::GoOn,
            Job::Redraws => {
                self.frames += 1;
                false
            }
        };
        self.next += u8::from(is_done);
        Outcome::Stay
    }

    pub(super) fn draw(&self, title: msg::SelfTestPage, view: &View, painter: &mut Painter) {
        if self.frames > 0 {
            return patterns::draw_letters(self.frames, painter);
        } else if self.shows_map() {
            return MapScreen.draw(view, painter);
        }
        painter.page(title);
        let doing = match JOBS[usize::from(self.next)] {
            Job::World | Job::Checksum => key::SELF_TEST_MAKING_WORLD,
            _ => key::SELF_TEST_WRITING_FILE,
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

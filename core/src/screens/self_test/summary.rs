//! The self-test's results, on one page that can be photographed.

use super::file::Part;
use super::keyboard::KeyTest;
use super::measures::{EXPECTED_CHECKSUM, Job, REDRAWS, STEPS};
use super::{SelfTest, file};
use crate::content::{Colour, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::Pen;
use crate::screens::kit::painter::{PAGE, width_of};
use crate::screens::{Painter, describe};
use crate::text::{Message, msg};

/// What the simulator's model gives, in milliseconds. A test fails when one is a tenth out.
const MODEL_WORLD: u32 = 180;
const MODEL_STEPS: u32 = 350;
const MODEL_REDRAW: u32 = 17;
const _: () = assert!(STEPS == 32, "the label gives their number");

const NAME_COLUMN: i16 = 2;
const VERDICT_COLUMN: i16 = 25;
const DETAIL_COLUMN: i16 = 35;
/// Of the lines under a result.
const INDENT: i16 = NAME_COLUMN + 2;

pub(super) fn draw(test: &SelfTest, painter: &mut Painter) {
    painter.page(msg::SelfTestSummary { version: env!("CARGO_PKG_VERSION") });
    let measures = &test.measures;
    result(painter, 2, key::SELF_TEST_NAME_EDGES, test.edges);
    result(painter, 3, key::SELF_TEST_NAME_COLOURS, test.colours);
    keys(painter, 4, key::SELF_TEST_NAME_KEYS, &test.keys);
    keys(painter, 6, key::SELF_TEST_NAME_REAL_TIME, &test.real_time);
    if test.real_time.verdict().is_some() {
        let presses = test.real_time.presses.into();
        painter.at(DETAIL_COLUMN + 15, 6).say(msg::SelfTestPresses { presses });
    }
    result(painter, 8, key::SELF_TEST_NAME_SYSTEM, test.system);

    let is_expected = measures.checksum == EXPECTED_CHECKSUM;
    let mut pen = result(painter, 9, key::SELF_TEST_NAME_WORLD, Some(is_expected));
    hexadecimal(&mut pen, measures.checksum).skip(2).ink(Colour::Grey);
    hexadecimal(pen.say(key::SELF_TEST_EXPECTED).skip(1), EXPECTED_CHECKSUM);

    let mut pen = result(painter, 10, key::SELF_TEST_NAME_FILE, Some(measures.file.is_ok()));
    match measures.file {
        Ok(()) => _ = pen.say(msg::SelfTestBytes { bytes: file::LENGTH as i32 }),
        Err(file::Failure { step, error }) => {
            pen.say(step);
            let wrong = Message::from(key::SELF_TEST_WRONG_RESULT);
            let cause = error.map_or(wrong, |error| describe(error.into()));
            painter.paragraph(Rect::new(INDENT, 11, 58, 2), Colour::Orange, cause);
        }
    }

    let time = |job: Job| measures.milliseconds(&|it| it == job);
    let timings = [
        (key::SELF_TEST_TIME_WORLD, time(Job::World), Some(MODEL_WORLD)),
        (key::SELF_TEST_TIME_STEPS, time(Job::Steps), Some(MODEL_STEPS)),
        (key::SELF_TEST_TIME_REDRAW, time(Job::Redraws) / u32::from(REDRAWS), Some(MODEL_REDRAW)),
        (key::SELF_TEST_TIME_FILE, measures.milliseconds(&|it| matches!(it, Job::File(_))), None),
        (key::SELF_TEST_TIME_CREATE, time(Job::File(Part::Create)), None),
        (key::SELF_TEST_TIME_WRITE, time(Job::File(Part::Write)), None),
        (key::SELF_TEST_TIME_DELETE, time(Job::File(Part::Delete)), None),
    ];
    for (y, (label, milliseconds, model)) in (13..).zip(timings) {
        let mut pen = painter.at(NAME_COLUMN, y);
        pen.say(label).to(DETAIL_COLUMN).ink(Colour::White).padded(milliseconds, 6).write(" ms");
        if let Some(model) = model {
            pen.skip(2).ink(Colour::Grey).say(key::SELF_TEST_MODEL).padded(model, 4).write(" ms");
        }
    }
    painter.paragraph(Rect::new(NAME_COLUMN, 21, 60, 4), Colour::Sand, key::SELF_TEST_REPORT);
}

/// Gives a pen for the details.
fn result<'p>(painter: &'p mut Painter, y: i16, name: TextKey, passed: Option<bool>) -> Pen<'p> {
    let (ink, verdict) = match passed {
        Some(true) => (Colour::Lime, key::SELF_TEST_PASSED),
        Some(false) => (Colour::Red, key::SELF_TEST_FAILED),
        None => (Colour::Grey, key::SELF_TEST_SKIPPED),
    };
    let mut pen = painter.at(NAME_COLUMN, y);
    pen.say(name).to(VERDICT_COLUMN).ink(ink).say(verdict).to(DETAIL_COLUMN).ink(Colour::Silver);
    pen
}

/// Takes two rows: the second names as many unlit keys as it has room for.
fn keys(painter: &mut Painter, y: i16, name: TextKey, test: &KeyTest) {
    let mut pen = result(painter, y, name, test.verdict());
    if test.verdict().is_some() {
        pen.say(test.count());
    }
    if test.verdict() == Some(false) {
        let mut pen = painter.at(INDENT, y + 1);
        pen.ink(Colour::Orange).say(key::SELF_TEST_UNLIT);
        for legend in test.missing() {
            if pen.skip(1).column() + width_of(legend) > PAGE.right() {
                pen.symbol('…');
                break;
            }
            pen.write(legend);
        }
    }
}

fn hexadecimal<'a, 'p>(pen: &'a mut Pen<'p>, number: u32) -> &'a mut Pen<'p> {
    for place in (0..8).rev() {
        pen.symbol(b"0123456789ABCDEF"[(number >> (4 * place)) as usize % 16].into());
    }
    pen
}

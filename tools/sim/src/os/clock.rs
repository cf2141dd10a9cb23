//! The real-time clock, delays and timers. Time passes only when the simulator is told so.

use super::{Arguments, Os, Reply, calls};
use crate::fault::{Cause, Checked};

pub const TICKS_PER_SECOND: u64 = 128;
const TICKS_PER_DAY: u64 = 24 * 60 * 60 * TICKS_PER_SECOND;
/// The OS keeps the lower slots for itself.
const FIRST_SLOT: usize = 5;

calls! {
    0x02C1 RTC_GetTicks => get_ticks,
    0x1BB4 OS_InnerWait_ms => |os, arguments| delay(os, arguments, 1000),
    0x11D6 CMT_Delay_micros => |os, arguments| delay(os, arguments, 1),
    0x11D7 CMT_Delay_100micros => |os, arguments| delay(os, arguments, 100),
    0x08D9 Timer_Install => install,
    0x08DB Timer_Start => |os, arguments| set_running(os, arguments, true),
    0x08DC Timer_Stop => |os, arguments| set_running(os, arguments, false),
    0x08DA Timer_Deinstall => uninstall,
}

#[derive(Default)]
pub struct Clock {
    pub ticks: u64,
    /// Microseconds of delay that the add-in has asked for, and has been spared.
    pub delayed: u64,
    timers: [Option<Timer>; 6],
}

struct Timer {
    handler: u32,
    period: u64,
    /// The tick at which it next fires, if it is running.
    due: Option<u64>,
}

impl Clock {
    pub fn has_timers(&self) -> bool {
        self.timers.iter().any(Option::is_some)
    }

    /// The handler of a timer that is due, which is then set for its next period.
    pub fn take_due_handler(&mut self) -> Option<u32> {
        let now = self.ticks;
        let is_due = |timer: &&mut Timer| timer.due.is_some_and(|due| due <= now);
        let timer = self.timers.iter_mut().flatten().find(is_due)?;
        timer.due = Some(now + timer.period);
        Some(timer.handler)
    }

    fn slot(&mut self, arguments: Arguments) -> Checked<&mut Option<Timer>> {
        let index = (arguments.registers[0] as usize).wrapping_sub(FIRST_SLOT);
        let slot = self.timers.get_mut(index).filter(|slot| slot.is_some());
        Ok(slot.ok_or(Cause::Argument("no timer is installed in this slot"))?)
    }
}

fn get_ticks(os: &mut Os, _: Arguments) -> Checked<Reply> {
    os.bus.polled = true;
    Ok(Reply::Value((os.clock.ticks % TICKS_PER_DAY) as i32))
}

fn delay(os: &mut Os, arguments: Arguments, unit_micros: u64) -> Checked<Reply> {
    os.bus.polled = true;
    os.clock.delayed += u64::from(arguments.registers[0]) * unit_micros;
    Ok(Reply::Nothing)
}

fn install(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    let [_, handler, millis, _] = arguments.registers;
    let step = if os.harsh { 40 } else { 25 };
    let millis = u64::from(millis).max(1).next_multiple_of(step);
    let period = (millis * TICKS_PER_SECOND).div_ceil(1000);
    let Some(index) = os.clock.timers.iter().position(Option::is_none) else {
        return Ok(Reply::Value(-1));
    };
    os.clock.timers[index] = Some(Timer { handler, period, due: None });
    Ok(Reply::Value((FIRST_SLOT + index) as i32))
}

fn set_running(os: &mut Os, arguments: Arguments, running: bool) -> Checked<Reply> {
    let now = os.clock.ticks;
    if let Some(timer) = os.clock.slot(arguments)? {
        timer.due = running.then_some(now + timer.period);
    }
    Ok(Reply::Value(0))
}

fn uninstall(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    *os.clock.slot(arguments)? = None;
    Ok(Reply::Value(0))
}

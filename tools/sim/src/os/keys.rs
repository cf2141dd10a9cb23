//! The OS's keyboard calls: its queue of presses, the repeat of arrows, and the SHIFT and ALPHA state.

use std::collections::{BTreeMap, VecDeque};

use caldoria_keys::CalcKey::{Ac, Alpha, Digit, Down, Left, Menu, Right, Shift, Up};

use super::{Arguments, Os, Reply, TICKS_PER_SECOND, calls};
use crate::fault::{Cause, Checked};
use crate::hardware::{KEYS, Key};

const QUEUE_LENGTH: usize = 16;
/// The OS scans the keys this often. An arrow repeats at every scan from the twentieth on.
const SCANS_PER_SECOND: u64 = 33;
const SCANS_BEFORE_REPEAT: u64 = 20;
/// The setting that holds the state of SHIFT and ALPHA, and its bits.
const MODIFIERS: u32 = 0x14;
const SHIFT: u8 = 0x01;
const ALPHA: u8 = 0x04;
const LOCK: u8 = 0x80;

calls! {
    0x0EAB GetKey => get_key,
    0x12BF GetKeyWait_OS => get_position,
    0x0D39 PRGM_GetKey_OS => get_held_key,
    0x12C6 Keyboard_PutKeycode => put_key,
    0x12C7 Keyboard_ClrBuffer => clear_queue,
    0x0031 GetSetupSetting => get_setting,
    0x0032 SetSetupSetting => set_setting,
}

#[derive(Default)]
pub struct Keys {
    queue: VecDeque<&'static Key>,
    settings: BTreeMap<u32, u8>,
    /// The tick at which the wait under way began.
    waiting_since: Option<u64>,
    /// Whether that wait can end without a key.
    can_time_out: bool,
    /// The arrow that was pressed last, while it is down, and the tick of its press.
    held: Option<(&'static Key, u64)>,
}

impl Keys {
    pub fn enqueue(&mut self, key: &'static Key) {
        if self.queue.len() == QUEUE_LENGTH {
            self.queue.pop_front();
        }
        self.queue.push_back(key);
    }

    pub fn hold(&mut self, key: &'static Key, now: u64) {
        self.held = matches!(key.name, Up | Down | Left | Right).then_some((key, now));
    }

    pub fn let_go(&mut self, key: &Key) {
        self.held.take_if(|(held, _)| held.name == key.name);
    }

    pub fn depend_on_time(&self) -> bool {
        self.can_time_out || self.held.is_some()
    }
}

impl Os {
    /// Queues the held arrow again if the tick that has just passed held a scan that repeats it.
    pub fn repeat_held_arrow(&mut self) {
        let Some((key, since)) = self.keys.held else { return };
        let scans = |ticks: u64| (ticks - since) * SCANS_PER_SECOND / TICKS_PER_SECOND;
        let now = self.clock.ticks;
        if scans(now) >= SCANS_BEFORE_REPEAT && scans(now) > scans(now - 1) {
            self.keys.enqueue(key);
        }
    }
}

fn get_key(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.keys.can_time_out = false;
    if os.keys.waiting_since.replace(os.clock.ticks).is_none() || os.take_return() {
        os.show_vram_with_status()?;
    }
    while let Some(key) = os.keys.queue.pop_front() {
        let state = os.keys.settings.entry(MODIFIERS).or_default();
        let (shifted, alpha) = (*state & SHIFT != 0, *state & ALPHA != 0);
        *state = match key.name {
            Shift => *state ^ SHIFT,
            Alpha if shifted => ALPHA | LOCK,
            Alpha if alpha => 0,
            Alpha => ALPHA,
            _ if *state & LOCK != 0 => ALPHA | LOCK,
            _ => 0,
        };
        let code = match key.name {
            Menu if !shifted => return Ok(os.open_menu()),
            Ac if shifted => return Ok(os.switch_off()),
            // CAPTURE: the OS takes a screenshot and goes on waiting.
            Digit(7) if shifted => continue,
            _ if shifted => key.shifted,
            _ if alpha => key.alpha,
            _ => key.plain,
        };
        os.bus.store::<4>(arguments.registers[0], code.into())?;
        os.keys.waiting_since = None;
        return Ok(Reply::Nothing);
    }
    Ok(Reply::Blocked)
}

fn get_position(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    const BLOCK: u32 = 0;
    const POLL: u32 = 1;
    const TIME_OUT: u32 = 2;
    let [column, row, wait, seconds] = arguments.registers;
    os.keys.can_time_out = wait == TIME_OUT;
    let opens_menu = arguments.on_stack(4, &mut os.bus)? == 0 && wait != POLL;
    let code = arguments.on_stack(5, &mut os.bus)?;
    let waited = os.clock.ticks - *os.keys.waiting_since.get_or_insert(os.clock.ticks);
    if os.take_return() {
        os.show_vram_with_status()?;
    }
    let outcome = match (os.keys.queue.pop_front(), wait) {
        (_, 3..) => return Err(Cause::Argument("the kind of wait is not 0, 1 or 2").into()),
        (Some(key), _) if key.name == Menu && opens_menu => return Ok(os.open_menu()),
        (Some(key), _) => {
            os.bus.store::<4>(column, key.column)?;
            os.bus.store::<4>(row, key.row)?;
            os.bus.store::<2>(code, 0)?;
            1
        }
        (None, POLL) => 0,
        (None, TIME_OUT) if waited >= u64::from(seconds) * TICKS_PER_SECOND => 2,
        (None, BLOCK | TIME_OUT) => return Ok(Reply::Blocked),
    };
    os.bus.polled |= outcome != 1;
    os.keys.waiting_since = None;
    Ok(Reply::Value(outcome))
}

fn get_held_key(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.bus.polled = true;
    let (column, row) = os.bus.scanner.first_down().map_or((0, 0), |key| (key.column, key.row - 1));
    let address = arguments.registers[0];
    let digits = os.bus.memory.ram(address, 12).ok_or(Cause::BufferNotInRam(address))?;
    digits.fill(0);
    digits[1..3].copy_from_slice(&[column as u8, (row as u8) << 4]);
    Ok(Reply::Nothing)
}

fn put_key(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    let [column, row, code, _] = arguments.registers;
    let key = KEYS.iter().find(|key| (key.column, key.row) == (column, row));
    let key = key.or_else(|| KEYS.iter().find(|key| u32::from(key.plain) == code));
    os.keys.enqueue(key.ok_or(Cause::Argument("no key has this position or code"))?);
    Ok(Reply::Nothing)
}

fn clear_queue(os: &mut Os, _: Arguments) -> Checked<Reply> {
    os.keys.queue.clear();
    Ok(Reply::Nothing)
}

fn get_setting(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    Ok(Reply::Value(os.keys.settings.get(&arguments.registers[0]).map_or(0, |&value| value.into())))
}

fn set_setting(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    let [setting, value, ..] = arguments.registers;
    os.keys.settings.insert(setting, value as u8);
    Ok(Reply::Nothing)
}

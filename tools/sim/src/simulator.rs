//! The calculator as its user sees it: keys and time go in, and a picture comes out.

use std::mem::take;

use caldoria_keys::CalcKey;

use crate::fault::{Cause, Checked, Fault};
use crate::g3a::ProbeTable;
use crate::hardware::{Key, PROBE_BUFFER, ROM};
use crate::machine::Machine;
use crate::pace::{Pace, SPIN_GAP};
use crate::{AddIn, Cost, Flash, Options, PowerCut, State, Stats, Tally};

/// In instructions: more than painting the edges takes, and less than composing any screen.
const PIECE_GAP: u64 = 20_000;

/// A calculator running one add-in.
///
/// [`press`](Self::press) and [`wait`](Self::wait) return once the add-in has reacted in full. A
/// window, which must show long work as it goes, uses [`set_key`](Self::set_key),
/// [`tick`](Self::tick) and [`run_for`](Self::run_for) instead. After a [`Fault`], whatever would
/// run the add-in gives the same fault again.
pub struct Simulator {
    machine: Machine,
    pace: Pace,
    probe_table: Option<ProbeTable>,
    /// The cost so far at each press.
    presses: Vec<Cost>,
    /// The cost so far when the first picture after the last press had been sent.
    shown_at: Option<Cost>,
    /// Whether anything has happened that could end the add-in's wait.
    stirred: bool,
    fault: Option<Fault>,
}

/// A question for the add-in's probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// The state of the game, as a JSON line.
    Status = 0,
    /// The screen, as text.
    Screen = 1,
}

impl Simulator {
    /// Puts the add-in at its entry point. Nothing runs yet.
    pub fn new(add_in: &AddIn, flash: Flash, options: &Options) -> Self {
        let machine = Machine::new(add_in, flash, options);
        let probe_table = add_in.probe_table();
        let mut pace = Pace::new(probe_table.is_none());
        pace.grant_reaction(machine.usage());
        Self {
            machine,
            pace,
            probe_table,
            presses: Vec::new(),
            shown_at: None,
            stirred: true,
            fault: None,
        }
    }

    /// Runs until the add-in waits for a key or for time to pass.
    pub fn settle(&mut self) -> Result<(), Fault> {
        self.run_for(u64::MAX)
    }

    /// Presses and releases a key.
    pub fn press(&mut self, key: CalcKey) -> Result<(), Fault> {
        self.hold(key, true)?;
        self.hold(key, false)
    }

    /// Presses a key and holds it, or releases it.
    pub fn hold(&mut self, key: CalcKey, down: bool) -> Result<(), Fault> {
        self.settle()?;
        self.set_key(key, down)?;
        self.settle()
    }

    /// Lets time pass, in 1/128 s.
    pub fn wait(&mut self, ticks: u32) -> Result<(), Fault> {
        self.settle()?;
        (0..ticks).try_for_each(|_| self.tick().and_then(|()| self.settle()))
    }

    /// Presses or releases a key, without running the add-in's reaction.
    pub fn set_key(&mut self, key: CalcKey, down: bool) -> Result<(), Fault> {
        let Some(key) = Key::named(key) else { return Ok(()) };
        self.stir();
        self.pace.grant_reaction(self.machine.usage());
        if !down {
            self.machine.os.release(key);
            return Ok(());
        }
        self.presses.push(self.machine.cost());
        self.shown_at = None;
        self.guard(|Self { machine, .. }| {
            let before = machine.os.state;
            machine.os.press(key);
            if (before, machine.os.state) == (State::MainMenu, State::Quit) {
                if let Some(handler) = machine.os.quit_handler {
                    machine.call_back(handler, &[])?;
                }
                if machine.os.state == State::Quit {
                    machine.os.files.require_all_closed()?;
                }
            }
            Ok(())
        })
    }

    /// Moves the clock on by 1/128 s and fires any timers, without running the add-in's reaction.
    pub fn tick(&mut self) -> Result<(), Fault> {
        self.machine.os.clock.ticks += 1;
        if self.state() != State::Running {
            return Ok(());
        } else if self.is_idle() {
            self.stir();
        }
        self.machine.os.repeat_held_arrow();
        self.pace.grant_tick(self.machine.usage());
        self.guard(|Self { machine, .. }| {
            while let Some(handler) = machine.os.clock.take_due_handler() {
                machine.os.in_timer = true;
                machine.call_back(handler, &[])?;
                machine.os.in_timer = false;
            }
            Ok(())
        })
    }

    /// Runs for about this many instructions, or until the add-in [is idle](Self::is_idle).
    pub fn run_for(&mut self, instructions: u64) -> Result<(), Fault> {
        let end = self.machine.program.executed.saturating_add(instructions);
        self.guard(|this| {
            while !this.is_idle() && this.machine.program.executed < end {
                this.stirred = false;
                this.machine.step(SPIN_GAP)?;
                this.note_picture();
                if take(&mut this.machine.os.bus.polled) {
                    this.pace.note_poll(this.machine.usage());
                }
            }
            Ok(())
        })
    }

    /// A picture may be sent in pieces, one hard on another. It lasts until the last that shows.
    fn note_picture(&mut self) {
        let os = &mut self.machine.os;
        let (has_shown, has_changed) =
            (take(&mut os.has_shown_vram), take(&mut os.bus.lcd.has_changed));
        let executed = self.machine.program.executed;
        let is_part = match self.shown_at {
            None => has_shown,
            Some(last) => has_changed && executed - last.instructions <= PIECE_GAP,
        };
        if is_part {
            self.shown_at = Some(self.machine.cost());
        }
    }

    /// Whether the add-in has nothing to do until a key is pressed or time passes.
    pub fn is_idle(&self) -> bool {
        self.state() != State::Running
            || if self.machine.is_blocked() { !self.stirred } else { self.pace.is_idle() }
    }

    /// Whether the passing of time alone could make the add-in do something.
    pub fn needs_ticks(&self) -> bool {
        let os = &self.machine.os;
        os.state == State::Running
            && (!self.machine.is_blocked() || os.clock.has_timers() || os.keys.depend_on_time())
    }

    fn stir(&mut self) {
        self.stirred = true;
        self.machine.renew_limit();
    }

    /// Runs `action` unless a fault has already stopped the machine.
    fn guard<T>(&mut self, action: impl FnOnce(&mut Self) -> Checked<T>) -> Result<T, Fault> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        action(self).map_err(|cause| self.fault.insert(self.machine.fault(*cause)).clone())
    }

    /// Asks the add-in about itself, at no cost. `None` if it has no probe table.
    pub fn probe(&mut self, question: Probe) -> Result<Option<String>, Fault> {
        self.settle()?;
        let Some(table) = self.probe_table else { return Ok(None) };
        self.guard(|Self { machine, .. }| {
            let arguments = [question as u32, PROBE_BUFFER.start, PROBE_BUFFER.len() as u32];
            let length = machine.call_unobserved(table.function, &arguments)?;
            let answer = machine.os.bus.memory.area(PROBE_BUFFER).get(..length as usize);
            Ok(Some(String::from_utf8_lossy(answer.ok_or(Cause::ProbeOverrun(length))?).into()))
        })
    }

    /// Arranges for the power to fail during a file call to come.
    pub fn cut_power(&mut self, cut: PowerCut) {
        self.machine.os.files.cut = Some(cut);
    }

    /// How many file calls the add-in has made.
    pub fn file_calls(&self) -> u64 {
        self.machine.os.files.calls
    }

    /// Where the user is.
    pub fn state(&self) -> State {
        self.machine.os.state
    }

    /// The RGB565 pixels that the panel shows, top row first.
    pub fn panel(&self) -> Vec<u16> {
        self.machine.os.bus.lcd.visible()
    }

    /// The files as they now stand.
    pub fn flash(&self) -> &Flash {
        &self.machine.os.flash
    }

    /// What the run has cost so far.
    pub fn cost(&self) -> Cost {
        self.machine.cost()
    }

    /// What it cost from the last press until a picture had reached the LCD, if one has.
    pub fn first_picture(&self) -> Option<Cost> {
        Some(self.shown_at? - *self.presses.last()?)
    }

    /// The same key by key, and the depth of the stacks.
    pub fn stats(&self) -> Stats {
        let total = self.machine.cost();
        let ends = self.presses.iter().skip(1).chain([&total]);
        let stacks = &self.machine.os.bus.stacks;
        Stats {
            launch: self.presses.first().copied().unwrap_or(total),
            keys: self.presses.iter().zip(ends).map(|(&start, &end)| end - start).collect(),
            total,
            cpu_stack: stacks.cpu_depth(),
            rust_stack: stacks.rust_depth(),
            calls: self.machine.os.calls.clone(),
        }
    }

    /// Each address in the image that has run, with its tally, if [`Options::profile`] was set.
    pub fn profile(&self) -> impl Iterator<Item = (u32, Tally)> {
        let counts = self.machine.program.profile.iter().flatten().copied();
        (ROM..).step_by(2).zip(counts).filter(|&(_, tally)| tally.runs > 0)
    }
}

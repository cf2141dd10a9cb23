//! The OS's display calls, and what it paints of its own accord.

use std::ops::Range;

use super::{Arguments, Os, Reply, calls};
use crate::fault::{Cause, Checked, require};
use crate::hardware::{HEIGHT, VRAM, WIDTH};

/// The part of the panel that VRAM covers.
const VRAM_COLUMNS: Range<usize> = 6..390;
const VRAM_ROWS: Range<usize> = 0..216;
const VRAM_ROW_BYTES: usize = 384 * 2;
const STATUS_ROWS: usize = 24;
/// The colour of the OS's marks: it stands out on black and on white, in reduced colour too.
const BLUE: u16 = 0x001F;
pub const WHITE: u16 = 0xFFFF;

calls! {
    0x01E6 GetVRAMAddress => |_, _| Ok(Reply::Value(VRAM.start as i32)),
    0x025F Bdisp_PutDisp_DD => |os, _| os.show_vram(VRAM_ROWS).map(|()| Reply::Nothing),
    0x0260 Bdisp_PutDisp_DD_stripe => show_stripe,
    0x0272 Bdisp_AllClr_VRAM => clear_vram,
    0x0921 Bdisp_EnableColor => enable_colour,
    0x02A8 DrawFrame => draw_frame,
    0x02A3 FrameColor => |_, _| Ok(Reply::Nothing),
    0x02B7 EnableStatusArea => enable_status_area,
    0x1D7F EnableDisplayHeader => enable_header,
    0x01A2 Bdisp_DDRegisterSelect => select_register,
    0x01A3 Bdisp_DefineDMARange => define_window,
    0x01A6 Bdisp_WriteDDRegister3_bit7 => set_homing,
}

/// The two switches for the status bar. Both start on.
#[derive(Default)]
pub struct Display {
    status_area_off: bool,
    header_off: bool,
}

impl Os {
    /// What GetKey does before it waits.
    pub(super) fn show_vram_with_status(&mut self) -> Checked<()> {
        let Display { status_area_off, header_off } = self.display;
        let hidden =
            if self.harsh { status_area_off && header_off } else { status_area_off || header_off };
        if !hidden {
            let bar = &mut self.bus.memory.area(VRAM)[..STATUS_ROWS * VRAM_ROW_BYTES];
            bar.as_chunks_mut().0.fill(BLUE.to_be_bytes());
        }
        self.show_vram(VRAM_ROWS)
    }

    fn show_vram(&mut self, rows: Range<usize>) -> Checked<()> {
        self.claim_lcd()?;
        let vram = self.bus.memory.area(VRAM);
        for y in rows {
            let source = vram[y * VRAM_ROW_BYTES..].as_chunks().0;
            let row = &mut self.bus.lcd.pixels[y * WIDTH..][VRAM_COLUMNS];
            let mut difference = 0;
            for (to, from) in row.iter_mut().zip(source.iter().copied().map(u16::from_be_bytes)) {
                difference |= std::mem::replace(to, from) ^ from;
            }
            self.bus.lcd.has_changed |= difference != 0;
            self.bus.lcd.bytes_sent += VRAM_ROW_BYTES as u64;
        }
        self.has_shown_vram = true;
        self.release_lcd();
        Ok(())
    }

    fn claim_lcd(&self) -> Checked<()> {
        require(!self.in_timer, Cause::LcdInTimer)
    }

    /// Leaves the controller as the OS might after using it.
    pub(super) fn release_lcd(&mut self) {
        if self.harsh {
            self.bus.lcd.scramble();
        } else {
            self.bus.lcd.set_window(6..=389, 0..=215);
        }
    }

    pub(super) fn paint(&mut self, columns: Range<usize>, rows: Range<usize>, colour: u16) {
        rows.for_each(|y| self.bus.lcd.pixels[y * WIDTH..][columns.clone()].fill(colour));
        self.release_lcd();
    }

    /// Paints the part of the panel that VRAM does not cover.
    pub(super) fn paint_frame(&mut self, colour: u16) {
        self.paint(0..VRAM_COLUMNS.start, VRAM_ROWS, colour);
        self.paint(VRAM_COLUMNS.end..WIDTH, VRAM_ROWS, colour);
        self.paint(0..WIDTH, VRAM_ROWS.end..HEIGHT, colour);
    }

    /// The mark straddles VRAM and the frame, so that both must be sent again.
    pub(super) fn paint_busy_mark(&mut self) {
        self.paint(WIDTH - 16..WIDTH, 0..16, BLUE);
    }

    /// Goes back to the settings that an add-in starts with.
    pub(super) fn reset_display(&mut self) {
        self.display = Display::default();
        self.bus.lcd.full_colour = false;
    }
}

fn show_stripe(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    let [top, bottom, ..] = arguments.registers.map(|row| row as usize);
    require(top <= bottom && bottom < VRAM_ROWS.end, Cause::Argument("rows outside VRAM"))?;
    os.show_vram(top..bottom + 1)?;
    Ok(Reply::Nothing)
}

fn clear_vram(os: &mut Os, _: Arguments) -> Checked<Reply> {
    os.bus.memory.area(VRAM).fill(0xFF);
    Ok(Reply::Nothing)
}

fn enable_colour(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.bus.lcd.full_colour = arguments.registers[0] == 1;
    os.release_lcd();
    Ok(Reply::Nothing)
}

fn draw_frame(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.claim_lcd()?;
    os.paint_frame(arguments.registers[0] as u16);
    Ok(Reply::Nothing)
}

fn enable_status_area(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.display.status_area_off = arguments.registers[0] == 3;
    Ok(Reply::Nothing)
}

fn enable_header(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.display.header_off = arguments.registers[..2] == [0, 0];
    Ok(Reply::Nothing)
}

fn select_register(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.claim_lcd()?;
    os.bus.lcd.select(arguments.registers[0] as u16);
    Ok(Reply::Nothing)
}

fn define_window(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.claim_lcd()?;
    let [left, right, top, bottom] = arguments.registers;
    let fits = left <= right && right < WIDTH as u32 && top <= bottom && bottom < HEIGHT as u32;
    require(fits, Cause::Argument("a window outside the panel"))?;
    os.bus.lcd.set_window(left as u16..=right as u16, top as u16..=bottom as u16);
    // Setting the window went through other registers.
    os.bus.lcd.select(0);
    Ok(Reply::Nothing)
}

fn set_homing(os: &mut Os, arguments: Arguments) -> Checked<Reply> {
    os.claim_lcd()?;
    os.bus.lcd.homes_cursor = arguments.registers[0] != 0;
    os.bus.lcd.select(3);
    Ok(Reply::Nothing)
}

//! Calls to the calculator's OS, other than for files. Comments give the names they are known by.

use crate::native::{self, Address, INTEGER};

/// Makes a call whose arguments the OS does not follow as addresses.
fn call(number: u32, [a, b, c, d]: [u32; 4]) -> i32 {
    // SAFETY: the callers below pass only numbers, or addresses that stay valid for ever.
    unsafe { native::syscall(a, b, c, d, number) }
}

/// `GetVRAMAddress`: the OS's 384x216 picture, which lies elsewhere on other models.
pub fn vram_address() -> Address {
    call(0x01E6, [0; 4]).cast_unsigned()
}

/// `Bdisp_PutDisp_DD_stripe`: sends these lines of VRAM, both included, to the LCD.
pub fn show_vram_lines(top: u32, bottom: u32) {
    call(0x0260, [top, bottom, 0, 0]);
}

/// Asks for full colour and no status bar. A visit to the main menu undoes this.
pub fn claim_whole_picture() {
    call(0x02B7, [3, 0, 0, 0]); // EnableStatusArea(off)
    call(0x1D7F, [0, 0, 0, 0]); // EnableDisplayHeader
    call(0x0921, [1, 0, 0, 0]); // Bdisp_EnableColor(16 bits)
}

/// Chooses the pixels, bounds included, that the LCD fills next.
pub fn set_lcd_window(left: u32, right: u32, top: u32, bottom: u32) {
    call(0x01A6, [1, 0, 0, 0]); // Bdisp_WriteDDRegister3_bit7: start from the window's corner
    call(0x01A3, [left, right, top, bottom]); // Bdisp_DefineDMARange
}

/// `Bdisp_DDRegisterSelect`: chooses the register behind the LCD's port.
pub fn select_lcd_register(register: u32) {
    call(0x01A2, [register, 0, 0, 0]);
}

/// `GetKey`: shows VRAM and sleeps until a key comes. The main menu, key repeat, dimming and
/// automatic power-off all happen in here. It never returns if the player starts another app.
pub fn wait_for_key_code() -> u32 {
    call(0x0EAB, [INTEGER.address(), 0, 0, 0]);
    // SAFETY: `INTEGER` is an aligned word of the shared area.
    unsafe { native::load32(INTEGER.address()) }
}

/// `Keyboard_ClrBuffer`: drops the presses that `GetKey` has yet to give.
pub fn clear_key_queue() {
    call(0x12C7, [0; 4]);
}

/// `SetSetupSetting`: forgets that SHIFT or ALPHA was pressed.
pub fn clear_key_modifiers() {
    call(0x0032, [0x14, 0, 0, 0]);
}

/// `PowerOff`: returns when the calculator is switched on again.
pub fn power_off() {
    call(0x1839, [1, 0, 0, 0]);
}

/// `RTC_GetTicks`: the time of day, in 1/128 s.
pub fn ticks() -> u32 {
    call(0x02C1, [0; 4]).cast_unsigned()
}

/// `SetQuitHandler`: has [`crate::quit`] called before another app takes our place.
pub fn install_quit_handler() {
    call(0x1E6E, [native::quit_handler(), 0, 0, 0]);
}

//! The panel: through VRAM, through the port and by DMA, on both controllers.

use caldoria_sim::{Controller, Flash, Options, Simulator, WIDTH};

use crate::assembler::*;

const RED: u16 = 0xF800;
const BLUE: u16 = 0x001F;
const WHITE: u16 = 0xFFFF;
const MACROS: &str = r"
    .macro select register
    poke b, 0xA405013C, 0; synco; poke w, LCD, \register; synco; poke b, 0xA405013C, 0x10; synco
    .endm
    .macro set register, values:vararg
    select \register; .irp value, \values; poke w, LCD, \value; .endr
    .endm
    .macro start_dma source, mode=0x00101401
    poke l, 0xFE00802C, 0; poke l, 0xFE008020, \source; poke l, 0xFE008024, 0x14000000
    poke l, 0xFE008028, 1; poke w, 0xFE008060, 1; poke l, 0xFE00802C, \mode
    .endm
    .macro finish_dma
    1: peek l, 0xFE00802C; tst #2, r0; bt 1b
    .endm
    .macro red_block address
    li \address, r2; li 0xF800F800, r0; .rept 8; mov.l r0, @r2; add #4, r2; .endr
    .endm
    poke l, 0xA4150030, 0; os 0x0272";
/// A window of 16 pixels in the bottom right corner, which VRAM does not cover.
const OS_WINDOW: &str = "os 0x01A6, 1; os 0x01A3, 392, 395, 220, 223";

fn on(controller: Controller, options: Options, code: &str) -> Simulator {
    let options = Options { controller, ..options };
    start_with(&format!("{MACROS}; {code}"), "", Flash::default(), &options)
}

fn red_pixels(mut simulator: Simulator) -> Vec<(usize, usize)> {
    simulator.settle().unwrap();
    let pixels = simulator.panel().into_iter().enumerate();
    pixels.filter(|&(_, pixel)| pixel == RED).map(|(at, _)| (at % WIDTH, at / WIDTH)).collect()
}

#[test]
fn each_controller_says_which_it_is() {
    let code = "os 0x01A2, 0xDA; peek w, LCD; peek w, LCD; report";
    let id = |controller, options| reports(&mut on(controller, options, code), "")[0];
    assert_eq!(id(Controller::R61524, harsh()), 0);
    assert_eq!(id(Controller::Of2025, Options::default()), 0x32);
    assert_eq!(id(Controller::Of2025, harsh()), 0x52);
}

#[test]
fn each_controller_takes_a_window_and_pixels_at_its_port() {
    let pixels = "0xF800, 0, 0, 0xF800";
    let old = "set 0x210, 393; set 0x211, 394; set 0x212, 200; set 0x213, 201; set 0x200, 0
        set 0x201, 0; set 0x202,";
    let new = "set 0x2A, 0, 1, 0, 2; set 0x2B, 0, 200, 0, 201; set 0x2C,";
    for (controller, code) in [(Controller::R61524, old), (Controller::Of2025, new)] {
        let simulator = on(controller, harsh(), &format!("{code} {pixels}"));
        assert_eq!(red_pixels(simulator), [(1, 200), (2, 201)]);
    }
}

#[test]
fn dma_fills_the_window_that_the_os_set() {
    let corner: Vec<_> = (0..16).map(|at| (392 + at % 4, 220 + at / 4)).collect();
    for (controller, register, buffer, source) in [
        (Controller::R61524, "0x202", "X_RAM", "X_RAM"),
        (Controller::Of2025, "0x2C", "0xAC160020", "0x0C160020"),
    ] {
        let code = format!(
            "red_block {buffer}; {OS_WINDOW}; os 0x01A2, {register}; start_dma {source}; finish_dma"
        );
        assert_eq!(red_pixels(on(controller, harsh(), &code)), corner);
    }
}

#[test]
fn misuse_of_the_lcd_or_of_dma_is_named() {
    for (code, cause) in [
        ("start_dma RAM; finish_dma", "DMA: the source is not within"),
        ("start_dma X_RAM + 4; finish_dma", "DMA: the source is not aligned"),
        ("start_dma X_RAM, 0x00001401; finish_dma", "DMA: the mode"),
        ("poke l, 0xA4150030, 1 << 21; start_dma X_RAM; finish_dma", "DMA: its clock is stopped"),
        ("start_dma X_RAM; os 0x025F", "not been seen to finish (in Bdisp_PutDisp_DD"),
        ("start_dma X_RAM; poke w, LCD, 0", "not been seen to finish"),
        ("start_dma X_RAM; peek l, 0xFE00802C; poke w, 0xFE008060, 0", "not been seen to finish"),
        ("poke b, 0xA405013C, 0; poke w, LCD, 0x202", "LCD: no synco"),
        ("poke l, LCD, 0", "4-byte write to unmapped"),
        ("set 0x2C, 0", "no register 0x2C"),
        ("set 0x213, 224; set 0x202, 0", "a window outside the panel"),
        ("os 0x01A3, 0, 396, 0, 7", "a window outside the panel"),
        ("os 0x0260, 0, 216", "rows outside VRAM"),
        ("poke w, LCD, 0", "only DMA is known to fill"),
    ] {
        let code = format!("{OS_WINDOW}; os 0x01A2, 0x202; {code}");
        assert_stopped(on(Controller::R61524, harsh(), &code), "", cause);
    }
    assert_stopped(on(Controller::Of2025, harsh(), "set 0x202, 0"), "", "no register 0x202");
}

#[test]
fn a_harsh_os_leaves_no_window_to_count_on() {
    let code = "os 0x025F; os 0x01A3, 392, 395, 220, 223; os 0x01A2, 0x202
        poke w, X_RAM, 0xF800; start_dma X_RAM; finish_dma";
    assert_eq!(red_pixels(on(Controller::R61524, Options::default(), code)), [(392, 220)]);
    assert_ne!(red_pixels(on(Controller::R61524, harsh(), code)), [(392, 220)]);
}

/// The top left pixels of the frame and of VRAM, after an add-in has drawn them and waited.
fn corner(setup: &str, options: Options, script: &str) -> (u16, u16) {
    let code = format!("poke w, VRAM, 0x9234; os 0x02A8, 0xF800; {setup}; 1: get_key; bra 1b; nop");
    let mut simulator = on(Controller::R61524, options, &code);
    simulator.play(&format!("{script}\nwait 0")).unwrap();
    (simulator.panel()[5], simulator.panel()[6])
}

#[test]
fn colour_must_be_switched_on_and_the_status_bar_off() {
    let mild = Options::default;
    assert_eq!(corner("claim_screen", harsh(), ""), (RED, 0x9234));
    assert_eq!(corner("os 0x02B7, 3", mild(), ""), (RED, 0xF81F));
    assert_eq!(corner("os 0x0921, 1", mild(), ""), (RED, BLUE));
    assert_eq!(corner("os 0x0921, 1; os 0x1D7F, 0, 0", mild(), ""), (RED, 0x9234));
    assert_eq!(corner("os 0x0921, 1; os 0x1D7F, 0, 0", harsh(), ""), (RED, BLUE));
}

#[test]
fn only_a_harsh_os_spoils_the_picture_behind_the_add_ins_back() {
    for absence in ["key MENU 2", "key SHIFT\nkey AC 2"] {
        assert_eq!(corner("claim_screen", Options::default(), absence), (RED, 0x9234));
        assert_eq!(corner("claim_screen", harsh(), absence), (WHITE, BLUE));
    }
}

#[test]
fn a_stripe_shows_only_its_rows() {
    let code = "poke w, VRAM + 768, 0xF800; poke w, VRAM + 2 * 768, 0xF800; os 0x0260, 0, 1
        1: os 0x02C1; bra 1b; nop";
    let mut simulator = on(Controller::R61524, Options::default(), code);
    simulator.settle().unwrap();
    assert_eq!(simulator.cost().lcd_bytes, 2 * 768);
    assert_eq!(red_pixels(simulator), [(6, 1)]);
}

#[test]
fn vram_starts_white_unless_the_os_is_harsh() {
    for (options, white) in [(Options::default(), true), (harsh(), false)] {
        let mut simulator =
            start_with("peek l, VRAM + 768; report", "", Flash::default(), &options);
        assert_eq!(reports(&mut simulator, "") == [-1], white);
    }
}

//! The keyboard, the clock, timers, the main menu and switching off.

use caldoria_sim::{Flash, Options, State};

use crate::assembler::*;

/// The codes that GetKey gives for a series of keys, of which `count` reach the add-in.
fn codes(keys: &str, count: usize) -> Vec<i32> {
    let script: String = keys.split(' ').map(|key| format!("key {key}\n")).collect();
    reports(
        &mut start(&format!("claim_screen; .rept {count}; get_key; report; .endr"), ""),
        &script,
    )
}

#[test]
fn get_key_follows_shift_and_alpha() {
    let (shift, alpha) = (30006, 30007);
    assert_eq!(codes("F1 EXE 7 AC", 4), [30009, 30004, 0x37, 30015]);
    assert_eq!(codes("ALPHA 7 7", 3), [alpha, b'M'.into(), 0x37]);
    assert_eq!(codes("SHIFT EXIT EXIT SHIFT MENU", 5), [shift, 30029, 30002, shift, 30037]);
    assert_eq!(codes("SHIFT ALPHA LN LN ALPHA LN", 6), [shift, alpha, 67, 67, alpha, 0x85]);
    assert_eq!(codes("MENU UP EXE SHIFT AC UP AC DOWN", 2), [shift, 30023]);
}

#[test]
fn a_held_arrow_repeats_after_twenty_scans_and_then_at_each() {
    let presses = |script: &str| {
        let mut simulator = start("claim_screen; 1: get_key; bra 1b; nop", "");
        simulator.play(script).unwrap();
        simulator.stats().calls["GetKey"] - 1
    };
    assert_eq!(presses("down UP\nwait 77"), 1);
    assert_eq!(presses("down UP\nwait 78"), 2);
    assert_eq!(presses("down UP\nwait 206\nup UP\nwait 200"), 2 + 33);
    assert_eq!(presses("down EXE\nwait 206"), 1);
}

#[test]
fn an_add_in_can_read_and_clear_the_modifiers() {
    let code =
        "claim_screen; get_key; os 0x0031, 0x14; report; os 0x0032, 0x14, 0; get_key; report";
    assert_eq!(reports(&mut start(code, ""), "key SHIFT\nkey EXIT"), [1, 30002]);
}

/// GetKeyWait_OS's last two arguments: MENU opens the menu, and a place for a code.
const WAIT_ARGUMENTS: &str = "li RAM + 8, r0; mov.l r0, @-r15; mov #0, r0; mov.l r0, @-r15";

#[test]
fn get_key_wait_gives_positions_and_times_out() {
    let code = format!(
        "{WAIT_ARGUMENTS}
        os 0x12BF, RAM, RAM + 4, 1, 0; report
        os 0x12BF, RAM, RAM + 4, 2, 3; report; os 0x02C1; report
        os 0x12BF, RAM, RAM + 4, 0, 0; report; peek l, RAM; report; peek l, RAM + 4; report"
    );
    assert_eq!(reports(&mut start(&code, ""), "wait 999\nkey EXE"), [0, 2, 3 * 128, 1, 3, 2]);
}

#[test]
fn a_polling_add_in_sees_held_keys() {
    let code = "1: peek w, 0xA44B0008; tst r0, r0; bt 1b; report
        os 0x0D39, RAM; peek l, RAM; report
        2: peek w, 0xA44B0008; tst r0, r0; bf 2b; os 0x02C1; report; os 0x12C7";
    let script = "wait 5\ndown MENU\nwait 7\nup MENU";
    assert_eq!(reports(&mut start(code, ""), script), [0x0008, 0x0004_8000, 12]);
}

#[test]
fn a_frame_loop_runs_at_about_the_calculators_speed() {
    let mut simulator = start("1: os 0x025F; os 0x1BB4, 40; bra 1b; nop", "");
    simulator.play("wait 1280").unwrap();
    // Ten seconds, at 10 ms to send a frame and 40 ms of delay.
    assert!((195..=205).contains(&simulator.stats().calls["Bdisp_PutDisp_DD"]));
}

#[test]
fn the_clock_wraps_at_midnight() {
    let mut simulator = start("get_key; os 0x02C1; report", "");
    assert_eq!(reports(&mut simulator, "wait 11059199\nwait 3\nkey EXE"), [2]);
}

#[test]
fn a_timer_can_force_the_main_menu() {
    let code = "os 0x08D9, 0, handler, 25; mov r0, r4; os 0x08DB";
    let data = "handler: sts.l pr, @-r15; os 0x12C6, 4, 9, 0; os 0x08DC, 5; os 0x08DA, 5
        lds.l @r15+, pr; rts; nop";
    for (options, ticks) in [(Options::default(), 4), (harsh(), 6)] {
        let mut simulator = start_with(code, data, Flash::default(), &options);
        simulator.wait(ticks - 1).unwrap();
        assert_eq!(simulator.state(), State::Running);
        simulator.wait(1).unwrap();
        assert_eq!(simulator.state(), State::MainMenu);
    }
    assert_stopped(start(code, "handler: os 0x025F"), "wait 4", "a timer handler used the LCD");
    assert_stopped(start("os 0x08DB, 5", ""), "", "no timer is installed");
}

#[test]
fn the_quit_handler_runs_only_when_another_app_starts() {
    let data = "handler: sts.l pr, @-r15; os 0x01E6; lds.l @r15+, pr; rts; nop";
    let mut simulator = start("os 0x1E6E, handler", data);
    assert_eq!(simulator.play("key MENU 3\nstatus").unwrap(), "{\"screen\":\"os-main-menu\"}\n");
    assert!(!simulator.stats().calls.contains_key("GetVRAMAddress"));
    simulator.play("key 1\nwait 9").unwrap();
    assert_eq!((simulator.state(), simulator.stats().calls["GetVRAMAddress"]), (State::Quit, 1));
    let error = simulator.play("key EXE").unwrap_err().to_string();
    assert_eq!(error, "line 1: the add-in has ended, as another app was started");
}

#[test]
fn a_handler_must_behave_as_a_function() {
    for (handler, cause) in [
        ("rts; mov #0, r9", "did not preserve r9"),
        ("rts; clrmac", "did not preserve MACH and MACL"),
        ("get_key", "waited for a key"),
    ] {
        let simulator = start("os 0x1E6E, handler", &format!("handler: {handler}"));
        assert_stopped(simulator, "key MENU\nkey 1", cause);
    }
}

#[test]
fn a_harsh_power_off_erases_on_chip_ram() {
    let code = "poke l, X_RAM, 7; os 0x1839, 1; peek l, X_RAM; report";
    for (options, kept) in [(Options::default(), true), (harsh(), false)] {
        let mut simulator = start_with(code, "", Flash::default(), &options);
        simulator.play("key EXE").unwrap();
        assert_eq!(simulator.state(), State::Off);
        assert!(simulator.panel().iter().all(|&pixel| pixel == 0));
        assert_eq!(reports(&mut simulator, "key AC") == [7], kept);
    }
}

//! `--mode` and `--rank`.

use crate::harness::{Home, Run};

#[test]
fn the_flags_start_a_descent_and_the_status_tells_of_it() {
    let home = Home::new();
    let status =
        home.script("--new --mode descent --rank 10 --seed 9", "save run.sav\nstatus").json();
    assert_eq!((&status["mode"], &status["rank"]), (&"descent".into(), &10.into()));
    assert_eq!((&status["depth"], &status["screen"]), (&1.into(), &"map".into()));
    assert_eq!(home.script("--calculator --load run.sav", "status").json(), status);

    let status = home.script("--new --mode campaign", "status").json();
    assert!(status["mode"] == "campaign" && status.get("depth").is_none());
}

#[test]
fn a_recording_at_any_rank_replays_from_the_title_with_empty_storage() {
    for (machine, rank) in [("", 0), ("--calculator", 7), ("", 10)] {
        let home = Home::new();
        let game = format!("--mode descent --rank {rank} --seed 3 --class rogue --name Zoé");
        let mut end = home.caldoria(&format!("autoplay {game} {machine} --record keys")).json();
        assert!(end["rank"] == rank && ["death", "victory"].iter().any(|it| end["screen"] == *it));
        end.as_object_mut().unwrap().remove("keys");
        let script = String::from_utf8(home.read("keys")).unwrap() + "status";
        assert_eq!(home.script(machine, &script).json(), end);
    }
}

#[test]
fn flags_that_do_not_go_together_are_wrong_usage() {
    for (arguments, cause) in [
        ("--new --mode descent --rank 11", "from 0 to 10"),
        ("--new --mode descent --rank -1", "from 0 to 10"),
        ("--new --mode maze", "campaign"),
        ("--new --rank 3", "needs --mode descent"),
        ("--mode descent", "--new"),
        ("autoplay --mode descent --difficulty kids", "no --difficulty"),
        ("atlas --mode descent", "no overworld"),
    ] {
        Home::new().caldoria(arguments).fails(2, cause);
    }
}

//! `caldoria autoplay`.

use crate::harness::{Home, Run};

#[test]
fn a_recording_replays_to_the_same_end_with_no_other_flag() {
    for (machine, language) in [("", ""), ("--calculator", ""), ("--calculator", "--lang fr")] {
        let home = Home::new();
        let game = "--seed 4000000000 --class elf --difficulty peaceful --name Zoé";
        let mut end =
            home.caldoria(&format!("autoplay {game} {machine} {language} --record keys")).json();
        assert_eq!((&end["screen"], &end["won"]), (&"victory".into(), &true.into()));
        assert_eq!(home.list(""), ["keys"]);

        let recording = String::from_utf8(home.read("keys")).unwrap();
        let counts = recording.lines().skip(1).map(|line| {
            let (_, count) =
                line.strip_prefix("key ").unwrap().split_once(' ').unwrap_or(("", "1"));
            count.parse::<u64>().unwrap()
        });
        let fields = end.as_object_mut().unwrap();
        assert_eq!(fields.remove("keys").unwrap(), counts.sum::<u64>());
        // The language is the player's, and no part of the recording.
        fields["lang"] = "en".into();
        let script = recording + "status";
        assert_eq!(home.script(machine, &script).json(), end);
        end["lang"] = "fr".into();
        assert_eq!(home.script(&format!("{machine} --lang fr"), &script).json(), end);
    }
}

#[test]
fn a_lost_game_is_no_error() {
    let end = Home::new().caldoria("autoplay --seed 1 --difficulty hard --attack-only").json();
    assert_eq!((&end["screen"], &end["won"]), (&"death".into(), &false.into()));
}

#[test]
fn it_starts_a_new_game_beside_older_saves_or_takes_one_over() {
    let home = Home::new();
    for seed in [1, 2] {
        let end = home
            .caldoria(&format!("autoplay --seed {seed} --difficulty peaceful --saves s"))
            .json();
        assert_eq!((&end["seed"], &end["won"]), (&seed.into(), &true.into()));
    }
    home.script("--new --seed 3 --difficulty peaceful", "save begun.sav").succeeds();
    let end = home.caldoria("autoplay --load begun.sav").json();
    assert_eq!((&end["seed"], &end["won"]), (&3.into(), &true.into()));
    home.caldoria("autoplay --load begun.sav --seed 3").fails(2, "cannot be used with");
}

#[test]
fn a_name_that_the_calculator_cannot_type_is_refused() {
    Home::new().caldoria("autoplay --calculator --name R2D2").fails(1, "cannot be typed");
}

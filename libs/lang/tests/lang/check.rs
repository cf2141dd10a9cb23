//! What `check` reports beyond what stops the build.

use caldoria_langpack::Argument;

use crate::{compile, folder, relative, say};

/// The report on two languages that do compile, with a font of Latin-1.
fn report(english: &str, french: &str) -> Vec<String> {
    let root = folder(&[("en", english), ("fr", french)]);
    compile(&root);
    let problems = caldoria_lang::check(root.path(), &|character| (' '..='ÿ').contains(&character));
    problems.0.iter().map(|problem| relative(problem, &root)).collect()
}

#[test]
fn a_translation_that_lags_is_reported_and_falls_back() {
    let english =
        "new = New\n# $gold (number)\npay = Pay { $gold }\n# $n (number)\nwin = Win { $n }";
    let french = "old = Vieux\npay = Payer { $or }\nwin = Gagné";
    assert_eq!(
        report(english, french),
        [
            "en/a.ftl:1: `new` is missing from fr",
            "fr/a.ftl:1: unknown message `old`: English lacks it",
            "fr/a.ftl:2: `pay` has no variable `$or`: it has $gold",
            "fr/a.ftl:3: `win` leaves out `$n`",
        ]
    );
    let compiled = compile(folder(&[("en", english), ("fr", french)]));
    assert_eq!(say(&compiled, "fr", "new", &[]), "New");
    assert_eq!(say(&compiled, "fr", "pay", &[Argument::Number(3)]), "Pay 3");
}

#[test]
fn characters_that_the_font_lacks_are_found_where_they_are_written() {
    assert_eq!(
        report("a = x", "-coin = €\na =\n    déjà { -coin }\n    { \"\\u0142\" }"),
        ["fr/a.ftl:1: the font has no `€` (U+20AC)", "fr/a.ftl:4: the font has no `ł` (U+0142)"]
    );
}

#[test]
fn keys_and_attributes_that_match_nothing_are_reported() {
    let english = "wolf = wolf\n# $n (number)\n# $g (gender)\n# $foe (name)\na = x";
    let french = "wolf = loup
a = { $foe-teh }{ $n ->
    [zero] x
    [1] x
    [1] y
   *[other] { $g ->
        [feminine] x
       *[male] x
    }
}";
    assert_eq!(
        report(english, french),
        [
            "fr/a.ftl:2: `$foe-teh`: no message of this language has `.teh`",
            "fr/a.ftl:3: `[zero]` is never chosen: the keys here are one, many, other",
            "fr/a.ftl:5: `[1]` is given twice",
            "fr/a.ftl:7: `[feminine]` is never chosen: the keys here are male, female",
        ]
    );
}

#[test]
fn a_group_states_the_room_of_its_messages() {
    let english =
        "## Buttons\n## max: 4\n\na = Four\n# max: 5x2\nb = one two\n\n## Free\n\nc = Any length";
    assert_eq!(
        report(english, "a = Cinq!\nb = un, deux, trois\nc = Toute longueur"),
        [
            "fr/a.ftl:1: `a` is too long: 5 characters, for a room of 4: \"Cinq!\"",
            "fr/a.ftl:2: `b` is too long: 3 lines, for a room of 5x2: \"un, deux, trois\"",
        ]
    );
}

#[test]
fn room_is_measured_with_the_longest_arguments() {
    let english = "foe-a = rat\nfoe-b = ox\nfar-longer-than-any = far longer than any foe
# max: 11
# $foe (name, foe-*)
# $n (number, 3)
# $hero (text, 3)
hit = { $foe } { $n } { $hero }";
    let french = "foe-a = rat\nfoe-b = os\n .the = le os\nfar-longer-than-any = x
hit = { $foe-the } { $n ->
    [one] { $n }
   *[other] { $n }
} { $hero }";
    assert_eq!(
        report(english, french),
        ["fr/a.ftl:5: `hit` is too long: 13 characters, for a room of 11: \"le os 999 WWW\""]
    );
}

#[test]
fn the_longest_of_very_many_combinations_is_found() {
    let names: String =
        (0..100).map(|n| format!("n{n} = {}\n", if n == 57 { "long" } else { "x" })).collect();
    let message = "# $a (name, n*)\n# $b (name, n*)\n# $c (name, n*)\nall = {$a}{$b}{$c}";
    let problems = report(&format!("{names}# max: 11\n{message}"), &format!("{names}{message}"));
    assert!(problems[0].ends_with("12 characters, for a room of 11: \"longlonglong\""));
}

#[test]
fn a_room_that_cannot_be_measured_is_reported() {
    let english = "# max: 9\n# $a (name)\n# $b (name, item-*)\nm = x";
    assert_eq!(
        report(english, "m = x"),
        [
            "en/a.ftl:4: `$b`: no message without variables matches `item-*`",
            "en/a.ftl:4: `max:` needs to know what `$a` may be: (name, enemy-*)",
        ]
    );
}

#[test]
fn room_is_measured_with_either_gender_and_the_longest_hero() {
    let english = "job = thief\n# max: 12\nhail = Hail\n# max: 6\n# $job (name, job)\nis = {$job}";
    let french = "job = { $gender ->\n [female] voleuse\n *[male] voleur\n}
hail = Ô { $hero }\nis = { $job }";
    assert_eq!(
        report(english, french),
        [
            "fr/a.ftl:5: `hail` is too long: 14 characters, for a room of 12: \"Ô WWWWWWWWWWWW\"",
            "fr/a.ftl:6: `is` is too long: 7 characters, for a room of 6: \"voleuse\"",
        ]
    );
}

//! What `check` reports beyond what stops the build.

use caldoria_langpack::Argument;

use crate::{compile, folder, relative, say};

/// The report on two languages that do compile.
fn report(english: &str, french: &str) -> Vec<String> {
    let root = folder(&[("en", english), ("fr", french)]);
    compile(&root);
    let problems = caldoria_lang::check(root.path()).problems;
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
        report("a = x", "-coin = ₿\na =\n    déjà { -coin }\n    { \"\\u10D0\" }"),
        [
            "fr/a.ftl:1: the font has no `₿` (U+20BF): draw it in glyphs.txt",
            "fr/a.ftl:4: the font has no `ა` (U+10D0): draw it in glyphs.txt"
        ]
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

const FOES: &str = "f-a = a\nf-b = b\nf-c = c\nf-d = d\nf-e = e\n# $f (name, f-*)\nm = { $f }";

/// Five French names, all with this attribute but the last, which has `last`.
fn foes(attribute: &str, last: &str, message: &str) -> String {
    ["a", "b", "c", "d"].map(|it| format!("f-{it} = x\n {attribute}\n")).concat()
        + &format!("f-e = x\n {last}\nm = {message}")
}

#[test]
fn an_attribute_is_missed_where_the_other_names_make_it_a_rule() {
    let missed = |name| [format!("fr/a.ftl:9: `f-e` has no `.{name}`, which its fellows have")];
    assert_eq!(report(FOES, &foes(".to = au x", "", "{ $f-to }")), missed("to"));
    let select = "{ $f-gender ->\n [female] x\n *[male] x\n}";
    assert_eq!(report(FOES, &foes(".gender = male", "", select)), missed("gender"));
    assert_eq!(report(FOES, &foes(".gender = female", "", select)), [""; 0]);
    let english = "d = x\n .scene = y\n# $d (name, d)\nm = { $d-scene }";
    let problems = report(english, "d = x\n .scena = y\nm = { $d-scene }");
    assert_eq!(
        problems[..2],
        [
            "fr/a.ftl:1: `d` has no `.scene`, which English has",
            "fr/a.ftl:2: no message reads `.scena`"
        ]
    );
}

#[test]
fn a_value_that_nothing_selects_is_reported() {
    for (default, keys) in [("male", "female, male"), ("other", "female, other")] {
        let select = format!("{{ $f-gender ->\n [female] x\n *[{default}] x\n}}");
        assert_eq!(
            report(FOES, &foes(".gender = male", ".gender = femelle", &select)),
            [format!("fr/a.ftl:10: nothing selects `.gender = femelle`: the keys are {keys}")]
        );
    }
    assert_eq!(
        report("m = x", "-t = x\n .g = femelle\nm = { -t.g ->\n [female] x\n *[male] x\n}"),
        ["fr/a.ftl:3: `-t.g` is `femelle`, and the keys here are female, male"]
    );
}

#[test]
fn a_partial_translation_has_no_problem_even_with_the_plurals_of_fractions() {
    let czech = "b = { $n ->\n [one] a\n [few] b\n [many] c\n *[other] d\n}";
    let root = folder(&[("en", "a = x\n# $n (number)\nb = x"), ("cs", czech)]);
    let report = caldoria_lang::check(root.path());
    assert_eq!(report.problems.to_string(), "");
    let topic = &report.languages[0].topics["a.ftl"];
    assert_eq!((topic.translated, topic.total(), &*topic.missing[0].1), (1, 2, "a"));
}

#[test]
fn a_region_takes_messages_and_terms_from_its_language_and_the_rest_from_english() {
    let compiled = compile(folder(&[
        ("en", "a = one\nb = two\nc = three\nd = four"),
        ("pt", "-bus = autocarro\n-tea = chá\na = um { -bus }\nb = dois\nc = três"),
        ("pt_br", "-bus = ônibus\nb = dois { -tea }"),
    ]));
    let said = ["a", "b", "c", "d"].map(|name| say(&compiled, "pt-BR", name, &[]));
    assert_eq!(said, ["um ônibus", "dois chá", "três", "four"]);
}

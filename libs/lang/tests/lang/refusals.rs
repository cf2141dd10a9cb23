//! What cannot be compiled is refused, with its place and cause.

use std::collections::HashMap;
use std::fs;

use caldoria_langpack::layout::Hash;

use crate::{features, folder, relative};

fn refusal(english: &str) -> String {
    let root = folder(&[("en", english)]);
    relative(caldoria_lang::compile(root.path()).expect_err(english), &root)
}

#[test]
fn mistakes_are_named_with_their_line() {
    let cases = [
        ("a = 1\nb 2", "2: syntax error: expected `=`"),
        ("a = 1\nb = { a\n\nc = 3", "2: syntax error: expected `}`"),
        ("a =\nb = 2", "1: syntax error: `a` has no text; write { \"\" } for none"),
        ("a = { 1 ->\n [one] x\n }", "3: syntax error: no variant is marked `*` as the default"),
        ("a = { \"\\u00é\" }", "1: syntax error: `\\u` needs 4 hexadecimal digits"),
        ("a = 1\n\na = 2", "3: `a` is already defined at en/a.ftl:1"),
        ("a = 1\n .x = 1\n .x = 2", "3: `a` has `.x` twice"),
        ("a-b = 1\na_b = 2", "2: `a_b` has the same Rust name as `a-b`; rename one"),
        ("a =\n x\n { b }", "3: `b` is not defined in this language"),
        ("a = { $n }", "1: `a` has no variable `$n`: declare it just above, as in `# $n (number)`"),
        ("-t = { $n }\na = { -t }", "1: `a` does not give `$n` to this term"),
        ("# $n (float)\na = x", "1: `(float)` is not a type: use number, name, text or gender"),
        ("# $n (text)\n# $n (name)\na = x", "2: `$n` is declared twice"),
        ("# $self (text)\na = x", "1: `$self` cannot be a field in Rust; rename it"),
        ("# max: wide\na = x", "1: `max: wide` is not a size: write `max: 21` or `max: 21x3`"),
        ("# $n (text)\na = { NUMBER($n) }", "2: NUMBER() is given something that is not a number"),
    ];
    for (source, problem) in cases {
        assert_eq!(refusal(source), format!("en/a.ftl:{problem}"));
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    let cases = [
        ("DATETIME(1)", "DATETIME() is not supported: only NUMBER and CAPITALIZE are"),
        ("NUMBER(1, type: \"ordinal\")", "NUMBER's `type: ordinal` is not supported"),
        (
            "NUMBER(1, minimumFractionDigits: 2)",
            "NUMBER's `minimumFractionDigits: 2` is not supported",
        ),
        ("1.5", "`1.5` is not supported: numbers are whole, of 32 bits"),
        ("9999999999", "`9999999999` is not supported: numbers are whole, of 32 bits"),
        ("CAPITALIZE()", "CAPITALIZE() takes one value"),
        ("-t(1)", "`-t` takes only named parameters, as in (case: \"of\")"),
    ];
    for (expression, cause) in cases {
        assert_eq!(
            refusal(&format!("-t = t\na = {{ {expression} }}")),
            format!("en/a.ftl:2: {cause}")
        );
    }
}

#[test]
fn cycles_and_runaway_expansion_are_refused() {
    assert_eq!(refusal("a = { a }"), "en/a.ftl:1: references form a cycle: a -> a");
    assert!(refusal("-a = { -b }\n-b = { -a }\nc = unused").contains("cycle: -a -> -b -> -a"));

    let tower = |base: &str, floors: usize, width: usize| {
        let floor = |n| format!("m{} = {}\n", n + 1, format!("{{ m{n} }}").repeat(width));
        refusal(&format!("m0 = {base}\n{}", (0..floors).map(floor).collect::<String>()))
    };
    assert!(tower("{ \"\" }", 12, 10).contains("`m12` expands to over 500 placeables"));
    assert!(tower(&"x".repeat(1000), 1, 5).contains("`m1` expands to over 4095 bytes"));
    assert!(tower("x", 1000, 1).contains("`m17` nests over 16 references"));
    for opener in ["{", "{ F(", "{\n", "{ F({ 1 }, "] {
        let deep = refusal(&format!("a = {}", opener.repeat(40_000)));
        assert!(deep.ends_with("braces are nested more than 24 deep"), "{deep}");
    }
}

#[test]
fn two_names_with_one_id_are_refused() {
    let mut seen = HashMap::new();
    let names = (0_u32..).map(|n| format!("m{:x}", n.wrapping_mul(2_654_435_761)));
    let mut pairs = names.filter_map(|it| Some((seen.insert(Hash::of(&it).0, it.clone())?, it)));
    let (first, second) = pairs.next().unwrap();
    assert!(refusal(&format!("{first} = 1\n{second} = 2")).contains("has the same ID as"));
}

#[test]
fn wrong_folders_and_files_are_named() {
    assert_eq!(refusal(""), "en: no .ftl file here has a message");
    assert_eq!(
        refusal(&"#\n".repeat(300_000)),
        "en/a.ftl: the file is larger than the limit of 512 KiB"
    );
    assert_eq!(
        refusal("PK\u{3}\u{4}\0\0 an archive"),
        "en/a.ftl: line 1 has a zero byte: this is not a text file, or is UTF-16 with no \
         byte-order mark. Save the file as UTF-8"
    );

    let root = folder(&[("en", "a = 1"), ("fr copy", "a = 1")]);
    let refused =
        |path| relative(caldoria_lang::compile(&root.path().join(path)).unwrap_err(), &root);
    assert_eq!(refused(""), "fr copy: `fr copy` is not a language code, such as `es` or `pt-BR`");
    assert_eq!(
        refused("en"),
        "en: no `en` folder here; languages are folders side by side, as in lang/"
    );
    assert!(refused("nowhere").starts_with("nowhere: No such file"));
}

#[test]
fn no_slip_of_the_finger_panics() {
    let source: Vec<char> =
        fs::read_to_string(features().join("en/all.ftl")).unwrap().chars().collect();
    let slips = ["", "{", "}", "é", "\"", "\\", "\n", "(", "*", "-", ".", "\u{A0}", "“", "$", "["];
    let root = folder(&[("en", "")]);
    let mut refused = 0;
    for (at, slip) in (0..source.len()).zip(slips.iter().cycle()) {
        let [before, after] = [&source[..at], &source[at + 1..]].map(String::from_iter);
        fs::write(root.path().join("en/a.ftl"), format!("{before}{slip}{after}")).unwrap();
        for problem in caldoria_lang::check(root.path()).problems.0 {
            assert!(relative(&problem, &root).starts_with("en/a.ftl:"), "{problem}");
            refused += 1;
        }
    }
    assert!(refused > source.len() / 2);
}

//! Files as editors save them give the same pack.

use std::fs;

use caldoria_langpack::Argument;

use crate::{compile, folder, say};

const PLAIN: &str = "-foe = { $case ->
    [the] l'été
   *[bare] \"été\"
}
# $n (number)
a = { -foe(case: \"the\") }, { -foe }{ $n ->
    [one] un
   *[other] deux
}
    .b = c
";

fn pack(bytes: &[u8]) -> Vec<u8> {
    compile(folder(&[("en", bytes)])).languages.remove(0).pack
}

#[test]
fn every_way_of_saving_gives_the_same_pack() {
    let windows = format!("\u{FEFF}{}", PLAIN.replace('\n', "\r\n"));
    let curly = PLAIN.replace("\"été\"", "“été”").replace("\"the\"", "“the”").replace('\'', "’");
    let saved: [Vec<u8>; 10] = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into(),
        PLAIN.chars().map(|latin| latin as u8).collect(),
        PLAIN.replace('é', "e\u{301}").into(),
        curly.into(),
        PLAIN.replace(' ', "\u{A0}").replace(",\u{A0}", ", ").into(),
        PLAIN.replace(" =", "\u{202F}=").replace(':', "\u{202F}:").into(),
        PLAIN.replace("    ", "\t").into(),
        PLAIN.replace('\n', " \n").into(),
        PLAIN.trim_end().into(),
    ];
    for bytes in saved {
        assert_eq!(pack(&bytes), pack(PLAIN.as_bytes()), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn text_keeps_its_no_break_spaces_and_quotes() {
    let compiled = compile(folder(&[("en", "a = «\u{A0}Non\u{202F}!{ \"“\" }{ \"\\u2019\" }")]));
    assert_eq!(say(&compiled, "en", "a", &[]), "«\u{A0}Non\u{A0}!\"’");
}

#[test]
fn a_typed_name_is_shown_as_typed() {
    let compiled = compile(folder(&[("en", "# $x (text)\na = <{ $x }>")]));
    for name in ["{ $x }", "Zoé", "\u{80}\u{1}"] {
        assert_eq!(say(&compiled, "en", "a", &[Argument::Text(name)]), format!("<{name}>"));
    }
}

#[test]
fn what_editors_leave_beside_the_files_is_ignored() {
    let root = folder(&[("en", "a = 1"), (".git", "not Fluent")]);
    for litter in ["en/._a.ftl", "en/a.ftl~", "en/a.ftl.bak", "README.md"] {
        fs::write(root.path().join(litter), "not Fluent").unwrap();
    }
    assert_eq!(compile(&root).languages.len(), 1);
}

//! Parts the functions that are compiled for speed from the rest, which are compiled for size.

/// Parts of their mangled names. `cargo xtask bench` shows what belongs here.
const HOT: &str = "9generator 3gfx 7scenery 6ground 5looks 7painter 5panel 4goal work_and_draw play_0 langpack 4Text 3fog 3map5World \
    5sight 5route 4save4rows 6stream Assets from_utf8 next_code_point cg506screen 6random 7builder";

/// Gives two files of C: the hot functions, and all else. Both declare every function.
pub fn split(code: &str) -> (String, String) {
    let (mut hot, mut rest) = (String::new(), String::new());
    let mut is_inside_hot = false;
    for line in code.split_inclusive('\n') {
        let first_words = line.split('(').next().unwrap_or_default();
        let is_function = first_words.contains(" w2c_rust_") && !line.starts_with(' ');
        if is_function && line.starts_with("static ") && line.ends_with(");\n") {
            hot += &line["static ".len()..];
            rest += &line["static ".len()..];
            continue;
        }
        is_inside_hot |= is_function && HOT.split_whitespace().any(|it| first_words.contains(it));
        *(if is_inside_hot { &mut hot } else { &mut rest }) += line;
        is_inside_hot &= line != "}\n";
    }
    (hot, rest)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_function_goes_by_its_own_name_and_not_by_those_it_calls() {
        let hot = "void w2c_rust_3fog(void) {\n  if (1) {\n  }\n}\n";
        let cold = "void w2c_rust_menu(void) {\n  w2c_rust_3fog();\n}\n";
        let declared = "void w2c_rust_3fog(void);\n";
        let parts = super::split(&format!("static {declared}{hot}{cold}"));
        assert_eq!(parts, (format!("{declared}{hot}"), format!("{declared}{cold}")));
    }
}

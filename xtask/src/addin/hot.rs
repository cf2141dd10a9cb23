//! Parts the functions that are compiled for speed from the rest, which are compiled for size.

use anyhow::{Result, ensure};

/// Parts of their mangled names. `cargo xtask bench` shows what belongs here.
const HOT: &str = "9generator 3gfx 11draw_ground 6ground 5looks 9modifiers 7answers 4goal langpack 4Text 3fog 3map5World 5world5tiles \
    5sight 5route 4save4rows 6stream Assets from_utf8 next_code_point cg506screen 6random 7builder";

/// Gives two files of C: the hot functions, and all else. Both declare every function.
pub fn split(code: &str) -> (String, String) {
    let (mut hot, mut rest) = (String::new(), String::new());
    let mut is_inside_hot = false;
    for line in code.split_inclusive('\n') {
        let name = function_on(line);
        if name.is_some() && line.starts_with("static ") && line.ends_with(");\n") {
            hot += &line["static ".len()..];
            rest += &line["static ".len()..];
            continue;
        }
        is_inside_hot |=
            name.is_some_and(|name| HOT.split_whitespace().any(|it| name.contains(it)));
        *(if is_inside_hot { &mut hot } else { &mut rest }) += line;
        is_inside_hot &= line != "}\n";
    }
    (hot, rest)
}

/// Refuses a fragment that names no function of the game: a rename would else slow it in silence.
pub fn check(hot_code: &str) -> Result<()> {
    let defined: Vec<_> =
        hot_code.lines().filter(|line| line.ends_with('{')).filter_map(function_on).collect();
    let is_idle = |fragment: &&str| !defined.iter().any(|name| name.contains(fragment));
    let idle: Vec<_> = HOT.split_whitespace().filter(is_idle).collect();
    ensure!(
        idle.is_empty(),
        "no function's name holds {idle:?}: correct `HOT` in xtask/src/addin/hot.rs"
    );
    Ok(())
}

/// The type and name of the function that this line declares or begins.
fn function_on(line: &str) -> Option<&str> {
    line.split('(').next().filter(|words| words.contains(" w2c_rust_") && !line.starts_with(' '))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fragment_that_names_no_function_is_refused() {
        let define = |fragment| format!("void w2c_rust_{fragment}(void) {{\n}}\n");
        let code: String = super::HOT.split_whitespace().map(define).collect();
        assert!(super::check(&code).is_ok());
        let only_declared = code.replace("3fog(void) {", "3fog(void);");
        assert!(super::check(&only_declared).unwrap_err().to_string().contains(r#"["3fog"]"#));
    }

    #[test]
    fn a_function_goes_by_its_own_name_and_not_by_those_it_calls() {
        let hot = "void w2c_rust_3fog(void) {\n  if (1) {\n  }\n}\n";
        let cold = "void w2c_rust_menu(void) {\n  w2c_rust_3fog();\n}\n";
        let declared = "void w2c_rust_3fog(void);\n";
        let parts = super::split(&format!("static {declared}{hot}{cold}"));
        assert_eq!(parts, (format!("{declared}{hot}"), format!("{declared}{cold}")));
    }
}

//! The Rust that names the messages.

use crate::{compile, folder, index};

#[test]
fn keys_hold_their_position_and_structs_pass_arguments_in_the_packs_order() {
    let source = "main-menu = x\n# $who (text)\n# $max-hp (number)\nlevel-up = {$who}{$max-hp}";
    let compiled = compile(folder(&[("en", source)]));
    let [menu, level] = ["main-menu", "level-up"].map(|name| index(&compiled, name));
    assert_eq!(compiled.rust_keys(), format!("pub const MAIN_MENU: TextKey = TextKey({menu});\n"));
    let rust = compiled.rust_messages();
    assert!(rust.contains("struct LevelUp<'a> {\n    pub r#max_hp: i32,\n    pub r#who: &'a str,"));
    assert!(rust.contains(&format!("({level}, &[number(message.r#max_hp), text(message.r#who)])")));
}

//! Takes the README's pictures from the real game.

use std::fs;

use anyhow::Result;

use crate::setup::packages::{self, DESKTOP};
use crate::shell::{self, Run, cargo};

/// A picture's name, the game's flags, and the keys that lead to it.
const PICTURES: [(&str, &str, &str); 4] = [
    ("title", "", ""),
    (
        "overworld",
        "--new --seed 64 --world archipelago --difficulty peaceful --class elf",
        "Left 11,Up 5,Right 22,Down 10,Left 11,Up 5",
    ),
    ("village", "--new --seed 990822", "t 3,Enter 3,Escape,Down 8"),
    ("fight", "--load saves/v3-boss.sav", "a,m,2,s"),
];

pub fn take() -> Result<()> {
    packages::require(DESKTOP)?;
    let (work, folder) =
        (shell::root().join("target/pictures"), shell::root().join("docs/pictures"));
    fs::create_dir_all(&folder)?;
    for (name, flags, keys) in PICTURES {
        let saves = work.join(name);
        fs::remove_dir_all(&saves).ok();
        fs::create_dir_all(&saves)?;
        fs::write(saves.join("CALDORIA.CFG"), "hints=no\n")?;
        let (script, picture) = (saves.join("script"), folder.join(name).with_extension("png"));
        let keys: String = keys.split_terminator(',').map(|key| format!("key {key}\n")).collect();
        fs::write(&script, format!("{keys}shot {}\n", picture.display()))?;
        let mut game = cargo("run --quiet --package caldoria -- --lang en");
        game.args(flags.split_whitespace()).arg("--saves").arg(saves).arg("--script").arg(script);
        game.current_dir(shell::root()).run()?;
    }
    Ok(())
}

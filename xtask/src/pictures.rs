//! Takes the README's pictures from the real game.

use std::fs;

use anyhow::Result;

use crate::setup::packages::{self, DESKTOP};
use crate::shell::{self, Run, cargo};

/// A picture's name, the game's flags, and the keys that lead to it.
const PICTURES: [(&str, &str, &str); 4] = [
    ("title", "", ""),
    ("overworld", "--load saves/v1-walking.sav", ""),
    ("village", "--load saves/v2-village.sav", "key Up\nkey Down 2\n"),
    ("fight", "--load saves/v3-boss.sav", ""),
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
        fs::write(&script, format!("{keys}shot {}\n", picture.display()))?;
        let mut game = cargo("run --quiet --package caldoria -- --lang en");
        game.args(flags.split_whitespace()).arg("--saves").arg(saves).arg("--script").arg(script);
        game.current_dir(shell::root()).run()?;
    }
    Ok(())
}

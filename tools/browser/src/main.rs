//! `cargo xtask bench page`: times the page, and photographs each tab at three sizes.

use std::fs;

use anyhow::Result;
use caldoria_browser::Browser;
use caldoria_parity::built;

const SIZES: [(&str, u32, u32); 3] =
    [("desktop", 1280, 800), ("upright", 390, 760), ("sideways", 800, 360)];
const DESCENT: &str = "#seed=2027&class=rogue";

fn main() -> Result<()> {
    println!("caldoria.html: {} KiB", fs::metadata(built::page()?)?.len() / 1024);
    let browser = Browser::at("")?;
    let opening = || browser.reload().and_then(|()| browser.evaluate("standIns.firstPicture"));
    report("Opening to the title", (0..20).map(|_| opening()))?;

    enter_the_descent(&browser)?;
    let keys = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "i", "Escape"];
    let press = |key| browser.evaluate(&format!("standIns.timeKey('{key}')"));
    report("Key to the canvas", keys.iter().cycle().take(300).map(press))?;

    browser.show("translate")?;
    let edit = |count| {
        browser.write("#text-language-name", &format!("English {count}"))?;
        browser.evaluate(&format!("standIns.timeUntil('#draft', 'English {count} ')"))
    };
    report("Last letter of an edit to its effect", (0..20).map(edit))?;
    ["en", "fr"].into_iter().try_for_each(photograph)
}

fn report(name: &str, times: impl Iterator<Item = Result<serde_json::Value>>) -> Result<()> {
    let times = times.map(|time| Ok(serde_json::from_value(time?)?));
    let mut times = times.collect::<Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    let (count, median) = (times.len(), times[times.len() / 2]);
    println!("{name}: median {median:.1} ms, worst of {count} {:.1} ms", times[count - 1]);
    Ok(())
}

fn enter_the_descent(browser: &Browser) -> Result<()> {
    browser.open(DESCENT)?;
    browser.wait_for("#screen", "2027")?;
    browser.press("Enter Enter")
}

fn photograph(language: &str) -> Result<()> {
    let folder = built::page()?.with_file_name("../web");
    for (size, width, height) in SIZES {
        let browser = Browser::start(language)?;
        browser.resize(width, height, size != "desktop")?;
        enter_the_descent(&browser)?;
        for view in ["play", "saves", "install", "translate"] {
            browser.show(view)?;
            browser.photograph(folder.join(format!("{view}-{size}-{language}.png")))?;
        }
    }
    println!("Pictures in {language}: {}", folder.canonicalize()?.display());
    Ok(())
}

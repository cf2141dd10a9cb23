//! A Chromium of its own, behind ChromeDriver.

use std::io::{self, BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};

/// The browser must ask nothing of any network.
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --no-proxy-server \
    --disable-background-networking --disable-component-update --disable-sync \
    --disable-dev-shm-usage --window-size=1280,900 --mute-audio";
const SCRIPT_MILLISECONDS: u32 = 600_000;

pub struct Driver {
    process: Child,
    agent: ureq::Agent,
    address: String,
}

impl Driver {
    pub fn start(profile: &Path, locale: &str) -> Result<Self> {
        let mut process = (Command::new("chromedriver").arg("--port=0").process_group(0))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot run chromedriver, which `cargo xtask test` installs")?;
        let mut output = BufReader::new(process.stdout.take().expect("it is piped"));
        let port_in = |line: String| -> Option<u16> {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        };
        let port = (&mut output).lines().map_while(Result::ok).find_map(port_in);
        thread::spawn(move || io::copy(&mut output, &mut io::sink()));
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let address = format!("http://127.0.0.1:{}/session", port.context("chromedriver ended")?);
        let mut driver = Self { process, agent: agent.into(), address };

        let mut flags: Vec<String> = FLAGS.split_whitespace().map(str::to_owned).collect();
        flags.push(format!("--user-data-dir={}", profile.display()));
        flags.push(format!("--accept-lang={locale}"));
        // Chromium does not start as root with its sandbox.
        flags.extend(geteuid().is_root().then(|| "--no-sandbox".to_owned()));
        let wanted = json!({
            "goog:chromeOptions": { "args": flags },
            "timeouts": { "script": SCRIPT_MILLISECONDS },
        });
        let started = driver.post("", json!({ "capabilities": { "alwaysMatch": wanted } }))?;
        driver.address += &format!("/{}", started["sessionId"].as_str().context("no browser")?);
        Ok(driver)
    }

    /// A WebDriver command.
    pub fn post(&self, path: &str, body: Value) -> Result<Value> {
        let mut response =
            self.agent.post(format!("{}{path}", self.address)).send(body.to_string())?;
        let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader())?;
        ensure!(response.status().is_success(), "{path}: {}", answer["value"]["message"]);
        Ok(answer["value"].take())
    }

    /// A command of Chromium's own protocol.
    pub fn devtools(&self, command: &str, parameters: Value) -> Result<Value> {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    pub fn current_tab(&self) -> Result<String> {
        let mut response = self.agent.get(format!("{}/window", self.address)).call()?;
        let answer: Value = serde_json::from_reader(response.body_mut().as_reader())?;
        answer["value"].as_str().map(str::to_owned).context("no tab is open")
    }

    /// Closes the browser as a player does.
    pub fn quit(&self) -> Result<()> {
        Ok(self.agent.delete(&self.address).call().map(drop)?)
    }

    /// Ends the browser with no warning.
    pub fn kill(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            kill_process_group(Pid::from_child(&self.process), Signal::KILL).ok();
            self.process.wait().ok();
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.kill();
    }
}

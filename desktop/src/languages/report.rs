//! What `lang check` prints: a table for people, or JSON.

use caldoria_lang::{Progress, Report, Severity, Topic};
use serde_json::{Value, json};

/// How much there is, how much is done, and how much of that comes from a wider language.
#[derive(Default)]
struct Tally {
    total: usize,
    done: usize,
    inherited: usize,
}

impl Tally {
    fn of<'a>(topics: impl IntoIterator<Item = &'a Topic>) -> Self {
        topics.into_iter().fold(Self::default(), |sum, topic| Self {
            total: sum.total + topic.total(),
            done: sum.done + topic.translated + topic.inherited,
            inherited: sum.inherited + topic.inherited,
        })
    }

    /// Rounded down, so that only what is whole has 100.
    fn percent(&self) -> usize {
        100 * self.done / self.total.max(1)
    }

    fn json(&self) -> Value {
        let Self { total, done, inherited } = self;
        json!({ "total": total, "translated": done - inherited, "inherited": inherited, "percent": self.percent() })
    }
}

pub fn lines(report: &Report, lists_missing: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for Progress { code, topics, unrecorded } in &report.languages {
        let missing = topics.values().flat_map(|topic| &topic.missing).filter(|_| lists_missing);
        lines.extend(
            missing.map(|(place, name)| format!("{place}: `{name}` is missing from {code}")),
        );
        let all = Tally::of(topics.values());
        let wider = match all.inherited {
            0 => String::new(),
            count => format!(", {count} of them from its wider language"),
        };
        lines.push(format!(
            "{code}: {}%, {} of {} messages{wider}",
            all.percent(),
            all.done,
            all.total
        ));
        for (file, topic) in topics.iter().filter(|_| all.done < all.total) {
            let one = Tally::of([topic]);
            lines.push(format!(
                "  {file:<18}{:>4}%{:>5} of {}",
                one.percent(),
                one.done,
                one.total
            ));
        }
        if *unrecorded > 0 {
            lines.push(format!("  Not yet recorded by `lang accept`, to be told when their English changes: {unrecorded}"));
        }
    }
    lines
}

pub fn json(report: &Report) -> Value {
    let problems = report.problems.0.iter().map(|problem| {
        let kind = match problem.severity {
            Severity::Fatal => "error",
            Severity::Undrawable => "glyph",
            Severity::Flaw => "flaw",
            Severity::Stale => "stale",
        };
        let (file, line) = (problem.place.path.to_string_lossy(), problem.place.line);
        json!({ "kind": kind, "file": file, "line": line, "message": problem.cause })
    });
    let languages = report.languages.iter().map(|Progress { code, topics, unrecorded }| {
        let files = topics.iter().map(|(file, topic)| {
            let mut row = Tally::of([topic]).json();
            row["file"] = json!(file);
            row["missing"] = topic.missing.iter().map(|it| it.1.as_str()).collect();
            row
        });
        let mut row = Tally::of(topics.values()).json();
        (row["code"], row["unrecorded"], row["files"]) =
            (json!(code), json!(unrecorded), files.collect());
        row
    });
    json!({ "problems": Value::from_iter(problems), "languages": Value::from_iter(languages) })
}

//! The man page: `caldoria.6.in`, with every command and flag filled in from the grammar.

use anyhow::Result;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

pub fn page(program: Command) -> Result<String> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let commands: Result<String> = commands_under(&program).into_iter().map(describe).collect();
    Ok(include_str!("../caldoria.6.in")
        .replace("@VERSION@", program.get_version().unwrap_or_default())
        .replace("@OPTIONS@\n", &options(program.clone().mut_args(with_values_in_line))?)
        .replace("@COMMANDS@\n", &commands?))
}

/// Those that can be run, such as `save check` but not `save`.
fn commands_under(parent: &Command) -> Vec<&Command> {
    let under = |it| if Command::has_subcommands(it) { commands_under(it) } else { vec![it] };
    parent.get_subcommands().flat_map(under).collect()
}

fn describe(command: &Command) -> Result<String> {
    let usage = command.clone().render_usage().to_string();
    let mut about = format!("{}.", command.get_about().unwrap_or_default());
    if let Some(heading) = command.get_arguments().find_map(Arg::get_help_heading) {
        about += &format!(" It also takes the options under {}.", heading.to_uppercase());
    }
    let own = command.clone().mut_args(|it| {
        let is_above =
            it.is_global_set() || it.get_id() == "help" || it.get_help_heading().is_some();
        let is_hidden = is_above || it.is_hide_set() || it.get_help().is_none();
        with_values_in_line(it).hide(is_hidden)
    });
    let mut roff = Roff::new();
    roff.control("PP", []).text([bold(usage.trim_start_matches("Usage: "))]);
    roff.control("RS", []).text([roman(about)]);
    Ok(format!("{}{}.RE\n", roff.to_roff(), options(own)?))
}

/// clap_mangen would give each value a paragraph.
fn with_values_in_line(argument: Arg) -> Arg {
    let values = argument.get_possible_values();
    let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    if names.is_empty() {
        return argument;
    }
    // clap takes only names that last for ever.
    argument.value_name(&*names.join("|").leak()).hide_possible_values(true)
}

/// clap_mangen's list of options, without its preamble and first heading.
fn options(command: Command) -> Result<String> {
    let mut roff = Vec::new();
    Man::new(command).render_options_section(&mut roff)?;
    let roff = String::from_utf8(roff)?;
    let body = roff.lines().skip_while(|line| !line.starts_with(".SH")).skip(1);
    Ok(body.map(|line| format!("{line}\n")).collect())
}

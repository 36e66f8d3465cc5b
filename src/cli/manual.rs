//! Completions and the man page. Both are rendered to memory, as their generators panic on a failed
//! write.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Inline, Roff, bold, italic, roman};

use super::failure::EXIT_CODES;

pub fn completions(mut root: Command, shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "oddsmith", &mut script);
    script
}

/// One page, with a section for every command.
pub fn man_page(root: Command) -> io::Result<String> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());

    let mut page = roff(&man, &[Man::render_title, Man::render_name_section])?;
    page += &synopsis(&root);
    page += &roff(&man, &[Man::render_options_section])?;
    page += &exit_status();

    let examples = roff(&man, &[Man::render_extra_section])?;
    page += &examples.replace(".SH EXTRA", ".SH EXAMPLES\n.nf");
    page += ".fi\n";

    for command in root.get_subcommands() {
        describe(command, &mut page)?;
    }
    Ok(page)
}

type ManualSection = fn(&Man, &mut dyn Write) -> io::Result<()>;

fn roff(man: &Man, sections: &[ManualSection]) -> io::Result<String> {
    let mut roff = Vec::new();
    for render in sections {
        render(man, &mut roff)?;
    }
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// Adds a section for `command`, and one for each command under it.
fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    let without_globals = command.clone().mut_args(|arg| {
        let is_hidden = arg.is_hide_set() || arg.is_global_set();
        arg.hide(is_hidden)
    });
    let mut body = synopsis(&without_globals);
    body += &roff(
        &Man::new(without_globals),
        &[Man::render_description_section, Man::render_options_section],
    )?;

    let name = command.get_bin_name().unwrap_or(command.get_name());
    *page += &format!(".SH \"{}\"\n", name.to_uppercase());
    *page += &body.replace(".SH ", ".SS ");

    for inner in command.get_subcommands() {
        describe(inner, page)?;
    }
    Ok(())
}

/// The generator's own synopsis leaves out the options' values and the `--` before a program.
fn synopsis(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let (positionals, options): (Vec<_>, Vec<_>) = command
        .get_arguments()
        .filter(|arg| !arg.is_hide_set())
        .partition(|arg| arg.is_positional());

    let mut line = vec![bold(name)];
    for arg in options.into_iter().chain(positionals) {
        line.push(roman(" "));
        if arg.is_required_set() {
            line.extend(usage(arg));
        } else {
            line.push(roman("["));
            line.extend(usage(arg));
            line.push(roman("]"));
        }
    }

    let mut section = Roff::new();
    section.control("SH", ["SYNOPSIS"]).text(line);
    if command.has_subcommands() {
        section.control("br", []);
        section.text([bold(name), roman(" "), italic("COMMAND")]);
    }
    section.render()
}

/// One argument as it is typed: `--seed SEED`, or `-- CMD...`.
fn usage(arg: &Arg) -> Vec<Inline> {
    let flag = match (arg.get_long(), arg.get_short()) {
        (Some(long), _) => Some(format!("--{long}")),
        (None, Some(short)) => Some(format!("-{short}")),
        (None, None) => arg.is_last_set().then(|| "--".into()),
    };
    let mut words = Vec::from_iter(flag.map(bold));

    if arg.get_action().takes_values() {
        for value in arg.get_value_names().unwrap_or_default() {
            if !words.is_empty() {
                words.push(roman(" "));
            }
            words.push(italic(value.as_str()));
        }
    }
    if arg.is_positional() && matches!(arg.get_action(), ArgAction::Append) {
        words.push(roman("..."));
    }
    words
}

fn exit_status() -> String {
    let mut section = Roff::new();
    section.control("SH", ["EXIT STATUS"]);
    for (code, meaning) in EXIT_CODES {
        section.control("TP", []);
        section.text([bold(code)]).text([roman(meaning)]);
    }
    section.render()
}

//! Completions and the man page. Both are rendered to memory, as their generators panic on a failed write.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::Cli;

pub(super) fn completions(shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "oddsmith", &mut script);
    script
}

/// One page, with a section for every command.
pub(super) fn man_page() -> io::Result<String> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut roff = Vec::new();
    let man = Man::new(root.clone());
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        render(&man, &mut roff)?;
    }
    man.render_extra_section(&mut roff)?;
    let mut page =
        String::from_utf8_lossy(&roff).replace(".SH EXTRA", ".SH EXAMPLES\n.nf") + ".fi\n";
    root.get_subcommands()
        .try_for_each(|command| describe(command, &mut page))?;
    Ok(page)
}

fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    let global: Vec<_> = command
        .get_arguments()
        .filter(|arg| arg.is_global_set())
        .map(|arg| arg.get_id().clone())
        .collect();
    let man = Man::new(command.clone().mut_args(|arg| {
        if global.contains(arg.get_id()) {
            arg.hide(true)
        } else {
            arg
        }
    }));
    let mut roff = Vec::new();
    for render in [
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        render(&man, &mut roff)?;
    }
    let name = command
        .get_bin_name()
        .unwrap_or(command.get_name())
        .to_uppercase();
    *page += &format!(
        ".SH \"{name}\"\n{}",
        String::from_utf8_lossy(&roff).replace(".SH ", ".SS ")
    );
    command
        .get_subcommands()
        .try_for_each(|inner| describe(inner, page))
}

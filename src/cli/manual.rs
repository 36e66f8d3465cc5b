//! Completions and the man page. Both are rendered to memory, as their generators panic on a failed
//! write.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub(super) fn completions(mut root: Command, shell: clap_complete::Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "oddsmith", &mut script);
    script
}

/// One page, with a section for every command.
pub(super) fn man_page(root: Command) -> io::Result<String> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());

    let mut page = roff(
        &man,
        &[
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
        ],
    )?;

    let examples = roff(&man, &[Man::render_extra_section])?;
    page += &examples.replace(".SH EXTRA", ".SH EXAMPLES\n.nf");
    page += ".fi\n";

    for command in root.get_subcommands() {
        describe(command, &mut page)?;
    }
    Ok(page)
}

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

fn roff(man: &Man, sections: &[Section]) -> io::Result<String> {
    let mut roff = Vec::new();
    for render in sections {
        render(man, &mut roff)?;
    }
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// Adds a section for `command`, and one for each command under it.
fn describe(command: &Command, page: &mut String) -> io::Result<()> {
    let without_globals = command.clone().mut_args(|arg| {
        let is_global = arg.is_global_set();
        arg.hide(is_global)
    });
    let body = roff(
        &Man::new(without_globals),
        &[
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ],
    )?;

    let name = command.get_bin_name().unwrap_or(command.get_name());
    *page += &format!(".SH \"{}\"\n", name.to_uppercase());
    *page += &body.replace(".SH ", ".SS ");

    for inner in command.get_subcommands() {
        describe(inner, page)?;
    }
    Ok(())
}

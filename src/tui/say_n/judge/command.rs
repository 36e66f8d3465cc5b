//! The command that starts a solution.

use std::ffi::OsString;

use crate::text::{Mistake, escaped, quoted};

const SHELL_SYNTAX: &str = "|&;<>()$`*?\n";

#[derive(Clone, PartialEq)]
pub struct TypedCommand {
    /// As it was typed.
    pub text: String,
    /// The program and its arguments.
    pub words: Vec<OsString>,
}

impl TypedCommand {
    pub fn of(words: &[OsString]) -> Option<Self> {
        let spelled = |word: &OsString| {
            let word = word.to_string_lossy();
            shlex::try_quote(&word).map_or_else(|_| escaped(&word), String::from)
        };

        (!words.is_empty()).then(|| Self {
            text: words.iter().map(spelled).collect::<Vec<_>>().join(" "),
            words: words.into(),
        })
    }

    /// Splits `text` as a shell would, and refuses all else that a shell would do with it. A blank
    /// text is no command.
    pub fn read(text: &str) -> Result<Option<Self>, Mistake> {
        // A web page's spaces may be of the kind that does not break.
        let text = text.trim().replace('\u{a0}', " ");
        // On Windows a backslash is part of a path.
        let line = match cfg!(windows) {
            true => text.replace('\\', r"\\"),
            false => text.clone(),
        };

        refuse_shell_syntax(&line)?;
        let words = shlex::split(&line)
            .ok_or_else(|| Mistake::refusal("A quote is not closed, or a \\ ends the line."))?;
        let Some(program) = words.first() else {
            return Ok(None);
        };
        if program.contains('=') && !program.starts_with(['.', '/']) {
            return Err(Mistake::refusal(
                "No shell is used: to set a variable, put `env` first.",
            ));
        }

        let words = words.into_iter().map(OsString::from).collect();
        Ok(Some(Self { text, words }))
    }
}

fn refuse_shell_syntax(line: &str) -> Result<(), Mistake> {
    let mut quote = None;
    let mut previous = ' ';
    let mut characters = line.chars();

    while let Some(character) = characters.next() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (Some('\''), _) => {}
            (_, '\\') => drop(characters.next()),
            (Some(_), '$' | '`') => return Err(needs_a_shell(character)),
            (Some(_), _) => {}
            (None, '\'' | '"') => quote = Some(character),
            (None, '~') if previous == ' ' => {
                let advice = "No shell is used: write the path in full, without `~`.";
                return Err(Mistake::refusal(advice));
            }
            (None, '‘' | '“') => {
                return Err(Mistake::refusal("Use straight quotes: ' or \"."));
            }
            (None, _) if SHELL_SYNTAX.contains(character) => return Err(needs_a_shell(character)),
            (None, _) => {}
        }
        previous = character;
    }
    Ok(())
}

fn needs_a_shell(character: char) -> Mistake {
    Mistake::refusal(format!(
        "{} needs a shell, and none is used: write sh -c '...', or put it in single quotes.",
        quoted(&character.to_string())
    ))
}

//! What the environment's variables say of the terminal.

use anstream::{AutoStream, ColorChoice};

use crate::tui::widgets::{Background, Depth};

/// Terminals with true colour, as a word of `TERM` or as `TERM_PROGRAM`. SSH passes on only `TERM`.
const TRUE_COLOUR: [&str; 12] = [
    "24bit",
    "alacritty",
    "contour",
    "direct",
    "foot",
    "ghostty",
    "iterm.app",
    "kitty",
    "rio",
    "truecolor",
    "vscode",
    "wezterm",
];

/// The colours that the terminal can show, or none if the user wants none.
pub fn depth() -> Depth {
    if AutoStream::choice(&std::io::stdout()) == ColorChoice::Never {
        return Depth::Monochrome;
    }
    environment().depth()
}

pub struct Environment<F>(F);

/// The environment of this process.
pub fn environment() -> Environment<impl Fn(&str) -> Option<String>> {
    Environment(|name: &str| std::env::var(name).ok())
}

impl<F: Fn(&str) -> Option<String>> Environment<F> {
    /// An empty variable counts as one that is not set.
    fn get(&self, name: &str) -> Option<String> {
        self.0(name).filter(|value| !value.is_empty())
    }

    /// The most colours that any variable vouches for. One that forces colour never takes any away.
    fn depth(&self) -> Depth {
        let lower = |name| self.get(name).unwrap_or_default().to_lowercase();
        let [term, program, stated, forced] =
            ["TERM", "TERM_PROGRAM", "COLORTERM", "FORCE_COLOR"].map(lower);

        let mut names = term.split(['-', '.']).chain([&*program]);
        // Windows Terminal sets no variable when it opens as the default console.
        let is_windows = self.get("WT_SESSION").is_some() || (cfg!(windows) && term.is_empty());
        let is_modern = is_windows || names.any(|name| TRUE_COLOUR.contains(&name));
        // GNU Screen inherits the names of the terminal around it, but not its true colour.
        let is_screen = term.starts_with("screen");

        if matches!(&*stated, "truecolor" | "24bit") || forced == "3" || (is_modern && !is_screen) {
            Depth::TrueColour
        } else if is_modern || term.contains("256") || program == "apple_terminal" || forced == "2"
        {
            Depth::Indexed
        } else {
            Depth::Basic
        }
    }

    /// Whether the terminal cannot even move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.get("TERM").as_deref() == Some("dumb")
    }

    /// With no locale at all, as in most containers and on Windows, UTF-8 is the better guess.
    pub fn has_utf8(&self) -> bool {
        let names = ["LC_ALL", "LC_CTYPE", "LANG"];
        let locale = names.into_iter().find_map(|name| self.get(name));
        locale.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
    }

    /// The most threads that the user allows for one kind of work.
    pub fn thread_limit(&self) -> Option<usize> {
        let limit = self.get("RAYON_NUM_THREADS")?.parse().ok();
        limit.filter(|&limit| limit > 0)
    }

    /// `COLORFGBG` ends in the background's number among the 16 colours. Asking the terminal would
    /// hold up the first frame, and its answer would mix with keys that were typed ahead.
    pub fn background(&self) -> Background {
        const LIGHT_GREY: u8 = 7;
        const BRIGHT: std::ops::RangeInclusive<u8> = 9..=15;

        let colours = self.get("COLORFGBG").unwrap_or_default();
        match colours
            .rsplit(';')
            .next()
            .and_then(|last| last.parse().ok())
        {
            Some(colour) if colour == LIGHT_GREY || BRIGHT.contains(&colour) => Background::Light,
            _ => Background::Dark,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `variables` is as in a shell: `A=1 B=2`.
    fn with(variables: &'static str) -> Environment<impl Fn(&str) -> Option<String>> {
        Environment(move |wanted: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            Some(pairs.find(|&(name, _)| name == wanted)?.1.to_owned())
        })
    }

    #[test]
    fn the_depth_is_the_most_that_any_variable_vouches_for() {
        use Depth::{Basic, Indexed, TrueColour};

        for (variables, depth) in [
            ("TERM=xterm", Basic),
            ("TERM=rxvt-unicode COLORTERM=rxvt", Basic),
            ("TERM=screen FORCE_COLOR=1", Basic),
            ("TERM=xterm FORCE_COLOR=2", Indexed),
            ("TERM=tmux-256color", Indexed),
            ("TERM=screen.xterm-kitty", Indexed),
            ("TERM=screen-256color WT_SESSION=1", Indexed),
            ("TERM=nsterm TERM_PROGRAM=Apple_Terminal", Indexed),
            ("TERM=xterm FORCE_COLOR=3", TrueColour),
            ("TERM=xterm-direct", TrueColour),
            ("TERM=foot-extra", TrueColour),
            ("TERM=xterm-256color TERM_PROGRAM=iTerm.app", TrueColour),
            ("TERM=screen COLORTERM=24bit FORCE_COLOR=2", TrueColour),
        ] {
            assert_eq!(with(variables).depth(), depth, "{variables}");
        }
    }

    #[test]
    fn the_first_locale_variable_that_is_set_decides() {
        for (variables, has_utf8) in [
            ("", true),
            ("LANG=de_DE.utf8", true),
            ("LC_CTYPE=UTF-8 LANG=C", true),
            ("LC_ALL= LANG=en_GB.UTF-8", true),
            ("LC_ALL=C LANG=en_GB.UTF-8", false),
            ("LANG=fr_FR.ISO-8859-1", false),
        ] {
            assert_eq!(with(variables).has_utf8(), has_utf8, "{variables}");
        }
    }

    #[test]
    fn the_background_is_dark_unless_it_is_said_to_be_light() {
        for (variables, background) in [
            ("", Background::Dark),
            ("COLORFGBG=15;0", Background::Dark),
            ("COLORFGBG=7;default", Background::Dark),
            ("COLORFGBG=0;15", Background::Light),
            ("COLORFGBG=0;default;7", Background::Light),
        ] {
            assert_eq!(with(variables).background(), background, "{variables}");
        }
    }

    #[test]
    fn a_thread_limit_of_zero_is_none() {
        assert_eq!(with("RAYON_NUM_THREADS=1").thread_limit(), Some(1));
        assert_eq!(with("RAYON_NUM_THREADS=0").thread_limit(), None);
    }
}

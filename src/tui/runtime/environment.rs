//! What the environment's variables say of the terminal.

use crate::tui::widgets::{Background, Depth};

/// How the user wants the colours chosen.
#[derive(Clone, Copy)]
pub(crate) enum Colouring {
    /// By what the terminal can show, unless the environment asks for none.
    Auto,
    /// By what the terminal can show, and in 16 colours at the least.
    Always,
    Fixed(Depth),
}

impl Colouring {
    /// Whether a command colours what it prints. Unless asked to, it does so only on a terminal.
    pub(crate) fn colours_text(self, is_terminal: bool) -> bool {
        let environment = environment();
        let is_fit = environment.forces_colour() || (is_terminal && !environment.is_dumb());

        (is_fit || !matches!(self, Self::Auto)) && environment.depth(self) != Depth::Monochrome
    }
}

pub(super) struct Environment<F>(F);

/// The environment of this process.
pub(super) fn environment() -> Environment<impl Fn(&str) -> Option<String>> {
    Environment(|name: &str| std::env::var(name).ok())
}

impl<F: Fn(&str) -> Option<String>> Environment<F> {
    /// An empty variable counts as one that is not set.
    fn get(&self, name: &str) -> Option<String> {
        self.0(name).filter(|value| !value.is_empty())
    }

    /// Whether the terminal cannot even move its cursor.
    pub(super) fn is_dumb(&self) -> bool {
        self.get("TERM").as_deref() == Some("dumb")
    }

    /// With no locale at all, as in most containers and on Windows, UTF-8 is the better guess.
    pub(super) fn has_utf8(&self) -> bool {
        let names = ["LC_ALL", "LC_CTYPE", "LANG"];
        let locale = names.into_iter().find_map(|name| self.get(name));
        locale.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
    }

    /// The most threads that the user allows for one kind of work.
    pub(super) fn thread_limit(&self) -> Option<usize> {
        let limit = self.get("RAYON_NUM_THREADS")?.parse().ok();
        limit.filter(|&limit| limit > 0)
    }

    /// `COLORFGBG` ends in the background's number among the 16 colours.
    pub(super) fn background(&self) -> Background {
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

    pub(super) fn depth(&self, colouring: Colouring) -> Depth {
        match colouring {
            Colouring::Fixed(depth) => depth,
            Colouring::Auto if !self.wants_colour() => Depth::Monochrome,
            Colouring::Auto | Colouring::Always => self.deepest(),
        }
    }

    fn forces_colour(&self) -> bool {
        self.get("CLICOLOR_FORCE").is_some_and(|force| force != "0")
    }

    fn wants_colour(&self) -> bool {
        if self.get("NO_COLOR").is_some() {
            return false;
        }
        if self.forces_colour() {
            return true;
        }

        // DEC's vt100 and vt220 have no colour, but GNOME's vte has.
        let term = self.get("TERM").unwrap_or_default();
        let model = term.strip_prefix("vt").unwrap_or_default();
        let is_dec = model.starts_with(|c: char| c.is_ascii_digit());
        !is_dec && self.get("CLICOLOR").as_deref() != Some("0")
    }

    fn deepest(&self) -> Depth {
        let term = self.get("TERM").unwrap_or_default();
        let colour_term = self.get("COLORTERM").unwrap_or_default();

        if ["truecolor", "24bit"].contains(&colour_term.as_str()) || term.ends_with("-direct") {
            Depth::TrueColour
        } else if term.contains("256") {
            Depth::Indexed
        } else {
            Depth::Basic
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
    fn the_depth_follows_the_environment() {
        for (variables, depth) in [
            ("NO_COLOR=1 COLORTERM=truecolor", Depth::Monochrome),
            ("NO_COLOR= COLORTERM=truecolor", Depth::TrueColour),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=vte-256color", Depth::Indexed),
            ("TERM=vt220", Depth::Monochrome),
            ("TERM=linux", Depth::Basic),
            ("TERM=linux CLICOLOR=0", Depth::Monochrome),
            ("TERM=linux CLICOLOR=0 CLICOLOR_FORCE=1", Depth::Basic),
        ] {
            assert_eq!(with(variables).depth(Colouring::Auto), depth, "{variables}");
        }

        let always = with("NO_COLOR=1 TERM=xterm-256color").depth(Colouring::Always);
        assert_eq!(always, Depth::Indexed);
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

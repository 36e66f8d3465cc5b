//! The one kind of table behind the keys, the footer and the help. Each tab fills its own.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::motion::Motion;

/// Keys that several tabs use alike. The first of each is the one that is shown.
pub(in crate::tui) mod keys {
    use crossterm::event::KeyCode::{self, Char};

    pub(in crate::tui) const ENTER: [KeyCode; 1] = [KeyCode::Enter];
    pub(in crate::tui) const ESCAPE: [KeyCode; 1] = [KeyCode::Esc];
    /// Only to be listed: the shell itself passes digits on.
    pub(in crate::tui) const DIGITS: [KeyCode; 1] = [KeyCode::Null];
    pub(in crate::tui) const PLUS: [KeyCode; 2] = [Char('+'), Char('=')];
    pub(in crate::tui) const MINUS: [KeyCode; 2] = [Char('-'), Char('_')];
    pub(in crate::tui) const UP: [KeyCode; 2] = [KeyCode::Up, Char('k')];
    pub(in crate::tui) const DOWN: [KeyCode; 2] = [KeyCode::Down, Char('j')];
    pub(in crate::tui) const LEFT: [KeyCode; 2] = [KeyCode::Left, Char('h')];
    pub(in crate::tui) const RIGHT: [KeyCode; 2] = [KeyCode::Right, Char('l')];
}

/// One key, or several that do the same.
pub(in crate::tui) trait Keys {
    fn codes(self) -> Vec<KeyCode>;
}

impl Keys for char {
    fn codes(self) -> Vec<KeyCode> {
        vec![KeyCode::Char(self)]
    }
}

impl<const N: usize> Keys for [KeyCode; N] {
    fn codes(self) -> Vec<KeyCode> {
        self.into()
    }
}

pub(super) struct Binding<A> {
    keys: Vec<KeyCode>,
    pub(super) action: A,
    pub(super) help: &'static str,
    /// A word or two for the footer, if the key belongs there.
    pub(super) label: Option<&'static str>,
    /// Words that find it in the list of commands, besides those of its help.
    pub(super) keywords: Vec<&'static str>,
    /// Moving is no command, so the list of commands leaves it out.
    pub(super) is_motion: bool,
}

impl<A> Binding<A> {
    pub(super) fn key_name(&self) -> String {
        match self.keys.first() {
            None => String::new(),
            Some(KeyCode::Up) => "↑".into(),
            Some(KeyCode::Down) => "↓".into(),
            Some(KeyCode::Left) => "←".into(),
            Some(KeyCode::Right) => "→".into(),
            Some(KeyCode::PageUp) => "PgUp".into(),
            Some(KeyCode::PageDown) => "PgDn".into(),
            Some(KeyCode::BackTab) => "Shift-Tab".into(),
            // crossterm says "Return" on macOS.
            Some(KeyCode::Enter) => "Enter".into(),
            Some(KeyCode::Null) => "0-9".into(),
            Some(other) => other.to_string(),
        }
    }
}

/// The keys of bindings that share a line, as `↑↓`, `+/-` or `PgUp PgDn`.
pub(super) fn key_names<A>(bindings: &[&Binding<A>]) -> String {
    let names: Vec<_> = bindings.iter().map(|binding| binding.key_name()).collect();

    let all_are = |test: fn(&KeyCode) -> bool| {
        bindings
            .iter()
            .all(|binding| binding.keys.first().is_some_and(test))
    };
    let separator = if all_are(|key| {
        matches!(
            key,
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right
        )
    }) {
        ""
    } else if all_are(|key| matches!(key, KeyCode::Char(_))) {
        "/"
    } else {
        " "
    };
    names.join(separator)
}

/// The keys of one view or mode.
pub(in crate::tui) struct Section<A> {
    pub(super) title: &'static str,
    pub(super) bindings: Vec<Binding<A>>,
    /// Where the bindings that the last call added begin.
    latest: usize,
}

impl<A> Section<A> {
    pub(in crate::tui) fn new(title: &'static str) -> Self {
        Self {
            title,
            bindings: Vec::new(),
            latest: 0,
        }
    }

    pub(in crate::tui) fn bind(mut self, keys: impl Keys, action: A, help: &'static str) -> Self {
        self.latest = self.bindings.len();
        self.bindings.push(Binding {
            keys: keys.codes(),
            action,
            help,
            label: None,
            keywords: Vec::new(),
            is_motion: false,
        });
        self
    }

    /// Shows the keys that were bound last in the footer.
    pub(in crate::tui) fn footer(mut self, label: &'static str) -> Self {
        for binding in &mut self.bindings[self.latest..] {
            binding.label = Some(label);
        }
        self
    }

    /// Lets `keywords` find the command that was bound last.
    pub(in crate::tui) fn found_by(
        mut self,
        keywords: impl IntoIterator<Item = &'static str>,
    ) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.keywords.extend(keywords);
        }
        self
    }

    pub(in crate::tui) fn footer_if(self, is_shown: bool, label: &'static str) -> Self {
        if is_shown { self.footer(label) } else { self }
    }

    pub(in crate::tui) fn up_down(self, action: fn(Motion) -> A, help: &'static str) -> Self {
        self.steps(keys::UP, keys::DOWN, action, help)
    }

    pub(in crate::tui) fn left_right(self, action: fn(Motion) -> A, help: &'static str) -> Self {
        self.steps(keys::LEFT, keys::RIGHT, action, help)
    }

    /// Two keys that go back and forward.
    pub(in crate::tui) fn steps(
        self,
        back: impl Keys,
        forward: impl Keys,
        action: fn(Motion) -> A,
        help: &'static str,
    ) -> Self {
        let latest = self.bindings.len();
        let section = self.bind(back, action(Motion::Back), help).bind(
            forward,
            action(Motion::Forward),
            help,
        );
        section.with_motions_from(latest)
    }

    pub(in crate::tui) fn pages(self, action: fn(Motion) -> A) -> Self {
        const HELP: &str = "Move by a page, or to an end";

        let latest = self.bindings.len();
        let section = self
            .bind([KeyCode::PageUp], action(Motion::PageBack), HELP)
            .bind([KeyCode::PageDown], action(Motion::PageForward), HELP)
            .bind([KeyCode::Home], action(Motion::First), HELP)
            .bind([KeyCode::End], action(Motion::Last), HELP);
        section.with_motions_from(latest)
    }

    fn with_motions_from(mut self, first: usize) -> Self {
        self.latest = first;
        for binding in &mut self.bindings[first..] {
            binding.is_motion = true;
        }
        self
    }

    pub(super) fn map<B>(self, wrap: impl Fn(A) -> B) -> Section<B> {
        let bindings = self.bindings.into_iter().map(|binding| Binding {
            keys: binding.keys,
            action: wrap(binding.action),
            help: binding.help,
            label: binding.label,
            keywords: binding.keywords,
            is_motion: binding.is_motion,
        });

        Section {
            title: self.title,
            bindings: bindings.collect(),
            latest: self.latest,
        }
    }
}

pub(super) fn bindings<A>(sections: &[Section<A>]) -> impl Iterator<Item = &Binding<A>> {
    sections.iter().flat_map(|section| &section.bindings)
}

/// Whether Ctrl is held. AltGr arrives as Ctrl and Alt together on Windows, and types a plain
/// character.
pub(super) fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// Alt with Ctrl is how Windows reports AltGr, which types a character.
pub(super) fn is_alt(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::ALT) && !key.modifiers.contains(KeyModifiers::CONTROL)
}

/// The actions bound to `key`, the most specific first.
pub(super) fn actions_for<A: Copy>(
    sections: &[Section<A>],
    key: KeyEvent,
) -> impl Iterator<Item = A> {
    let is_chord = matches!(key.code, KeyCode::Char(_)) && (is_control(key) || is_alt(key));
    let is_bindable = !is_chord && key.code != KeyCode::Null;

    bindings(sections)
        .filter(move |binding| is_bindable && binding.keys.contains(&key.code))
        .map(|binding| binding.action)
}

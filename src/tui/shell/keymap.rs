//! The one kind of table behind the keys, the footer and the help. Each tab fills its own.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::motion::Motion;

/// Keys that several tabs use alike. The first of each is the one that is shown.
pub mod keys {
    use crossterm::event::KeyCode::{self, Char};

    pub const ENTER: [KeyCode; 1] = [KeyCode::Enter];
    pub const ESCAPE: [KeyCode; 1] = [KeyCode::Esc];
    pub const DIGITS: super::Key = super::Key::Digits;
    pub const PLUS: [KeyCode; 2] = [Char('+'), Char('=')];
    pub const MINUS: [KeyCode; 2] = [Char('-'), Char('_')];
    pub const UP: [KeyCode; 2] = [KeyCode::Up, Char('k')];
    pub const DOWN: [KeyCode; 2] = [KeyCode::Down, Char('j')];
    pub const LEFT: [KeyCode; 2] = [KeyCode::Left, Char('h')];
    pub const RIGHT: [KeyCode; 2] = [KeyCode::Right, Char('l')];
}

/// What a binding answers to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Code(KeyCode),
    /// Any digit, which then starts the text of the prompt that the action opens.
    Digits,
    /// The same for a capital letter that is no key of its own.
    Capitals,
    /// The same for pasted text.
    Paste,
}

impl Key {
    /// The key itself, unless it is part of a chord.
    pub fn of(key: KeyEvent) -> Option<Self> {
        let is_chord = matches!(key.code, KeyCode::Char(_)) && (is_control(key) || is_alt(key));
        (!is_chord).then_some(Self::Code(key.code))
    }

    pub fn class_of(key: KeyEvent) -> Option<Self> {
        match Self::of(key)? {
            Self::Code(KeyCode::Char('0'..='9')) => Some(Self::Digits),
            Self::Code(KeyCode::Char('A'..='Z')) => Some(Self::Capitals),
            _ => None,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Code(KeyCode::Up) => "↑".into(),
            Self::Code(KeyCode::Down) => "↓".into(),
            Self::Code(KeyCode::Left) => "←".into(),
            Self::Code(KeyCode::Right) => "→".into(),
            Self::Code(KeyCode::PageUp) => "PgUp".into(),
            Self::Code(KeyCode::PageDown) => "PgDn".into(),
            Self::Code(KeyCode::BackTab) => "Shift-Tab".into(),
            // crossterm says "Return" on macOS.
            Self::Code(KeyCode::Enter) => "Enter".into(),
            Self::Code(other) => other.to_string(),
            Self::Digits => "0-9".into(),
            Self::Capitals | Self::Paste => String::new(),
        }
    }
}

/// One key, or several that do the same.
pub trait Keys {
    fn keys(self) -> Vec<Key>;
}

impl Keys for char {
    fn keys(self) -> Vec<Key> {
        vec![Key::Code(KeyCode::Char(self))]
    }
}

impl Keys for Key {
    fn keys(self) -> Vec<Key> {
        vec![self]
    }
}

impl<const N: usize> Keys for [KeyCode; N] {
    fn keys(self) -> Vec<Key> {
        self.map(Key::Code).into()
    }
}

pub struct Binding<A> {
    keys: Vec<Key>,
    pub action: A,
    pub help: &'static str,
    /// A word or two for the footer, if the key belongs there.
    pub label: Option<&'static str>,
    /// Words that find it in the list of commands, besides those of its help.
    pub keywords: Vec<&'static str>,
    /// Whether the list of commands has it, which it does not for a mere move.
    pub is_command: bool,
    /// Whether it would do anything now.
    pub is_live: bool,
}

impl<A> Binding<A> {
    pub fn key_name(&self) -> String {
        self.keys
            .first()
            .copied()
            .map(Key::name)
            .unwrap_or_default()
    }
}

/// The keys of bindings that share a line, as `↑↓`, `+/-` or `PgUp PgDn`.
pub fn key_names<A>(bindings: &[&Binding<A>]) -> String {
    let names: Vec<_> = bindings.iter().map(|binding| binding.key_name()).collect();

    let all_are = |test: fn(&KeyCode) -> bool| {
        bindings
            .iter()
            .all(|binding| matches!(binding.keys.first(), Some(Key::Code(code)) if test(code)))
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
pub struct Section<A> {
    pub title: &'static str,
    pub bindings: Vec<Binding<A>>,
    /// Where the bindings that the last call added begin.
    latest: usize,
}

impl<A> Section<A> {
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            bindings: Vec::new(),
            latest: 0,
        }
    }

    pub fn bind(mut self, keys: impl Keys, action: A, help: &'static str) -> Self {
        self.latest = self.bindings.len();
        self.bindings.push(Binding {
            keys: keys.keys(),
            action,
            help,
            label: None,
            keywords: Vec::new(),
            is_command: true,
            is_live: true,
        });
        self
    }

    /// Shows the keys that were bound last in the footer.
    pub fn footer(mut self, label: &'static str) -> Self {
        for binding in &mut self.bindings[self.latest..] {
            binding.label = Some(label);
        }
        self
    }

    /// Leaves the keys that were bound last dead, and out of the footer, unless they `work` now.
    pub fn when(mut self, work: bool) -> Self {
        for binding in &mut self.bindings[self.latest..] {
            binding.is_live &= work;
        }
        self
    }

    /// Leaves the keys that were bound last out of the list of commands.
    pub fn unlisted(self) -> Self {
        let latest = self.latest;
        self.unlisted_from(latest)
    }

    /// Lets the action that was bound last answer to `key` too.
    pub fn also(mut self, key: Key) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.keys.push(key);
        }
        self
    }

    /// Lets `keywords` find the command that was bound last.
    pub fn found_by(mut self, keywords: impl IntoIterator<Item = &'static str>) -> Self {
        if let Some(binding) = self.bindings.last_mut() {
            binding.keywords.extend(keywords);
        }
        self
    }

    pub fn footer_if(self, is_shown: bool, label: &'static str) -> Self {
        if is_shown { self.footer(label) } else { self }
    }

    pub fn up_down(self, action: fn(Motion) -> A, help: &'static str) -> Self {
        self.steps(keys::UP, keys::DOWN, action, help)
    }

    pub fn left_right(self, action: fn(Motion) -> A, help: &'static str) -> Self {
        self.steps(keys::LEFT, keys::RIGHT, action, help)
    }

    /// Two keys that go back and forward.
    pub fn steps(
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
        section.unlisted_from(latest)
    }

    pub fn pages(self, action: fn(Motion) -> A) -> Self {
        const HELP: &str = "Move by a page, or to an end";

        let latest = self.bindings.len();
        let section = self
            .bind([KeyCode::PageUp], action(Motion::PageBack), HELP)
            .bind([KeyCode::PageDown], action(Motion::PageForward), HELP)
            .bind([KeyCode::Home], action(Motion::First), HELP)
            .bind([KeyCode::End], action(Motion::Last), HELP);
        section.unlisted_from(latest)
    }

    fn unlisted_from(mut self, first: usize) -> Self {
        self.latest = first;
        for binding in &mut self.bindings[first..] {
            binding.is_command = false;
        }
        self
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Section<B> {
        let bindings = self.bindings.into_iter().map(|binding| Binding {
            keys: binding.keys,
            action: wrap(binding.action),
            help: binding.help,
            label: binding.label,
            keywords: binding.keywords,
            is_command: binding.is_command,
            is_live: binding.is_live,
        });

        Section {
            title: self.title,
            bindings: bindings.collect(),
            latest: self.latest,
        }
    }
}

pub fn bindings<A>(sections: &[Section<A>]) -> impl Iterator<Item = &Binding<A>> {
    sections.iter().flat_map(|section| &section.bindings)
}

/// The bindings that work now, less those whose key a more specific one has taken.
pub fn live_bindings<A>(sections: &[Section<A>]) -> Vec<&Binding<A>> {
    let mut live: Vec<&Binding<A>> = Vec::new();
    for binding in bindings(sections).filter(|it| it.is_live) {
        let is_taken = |key| {
            live.iter()
                .any(|it| it.keys.contains(key) && it.help != binding.help)
        };
        if !binding.keys.first().is_some_and(is_taken) {
            live.push(binding);
        }
    }
    live
}

/// Whether Ctrl is held. AltGr arrives as Ctrl and Alt together on Windows, and types a plain
/// character.
pub fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

/// Alt with Ctrl is how Windows reports AltGr, which types a character.
pub fn is_alt(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::ALT) && !key.modifiers.contains(KeyModifiers::CONTROL)
}

/// The most specific action that is bound to `key` and works now.
pub fn action_for<A: Clone>(sections: &[Section<A>], key: Key) -> Option<A> {
    let binding =
        bindings(sections).find(|binding| binding.is_live && binding.keys.contains(&key))?;
    Some(binding.action.clone())
}

//! Mends the keys that crossterm gets wrong.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// What follows Esc sooner than this was sent with it by the terminal, and not typed.
const SAME_BURST: Duration = Duration::from_millis(50);
/// An old-style mouse report has a button, a column and a row after its `M`.
const OLD_REPORT_LENGTH: u8 = 3;

/// crossterm takes two escapes in a row for one Esc. If the second began a mouse report or an arrow,
/// the rest of that comes as letters and digits. This is how much of it has come.
#[derive(Clone, Copy, Default)]
enum Sequence {
    #[default]
    None,
    Escape,
    Bracket,
    Parameters,
    OldReport {
        left: u8,
    },
}

#[derive(Default)]
pub struct Keyboard {
    sequence: Sequence,
    last_key: Option<Instant>,
    /// The characters whose keys are down. Only Windows reports them coming up.
    held: Vec<char>,
}

impl Keyboard {
    /// What the user did, if anything, for an `event` that came at this time.
    pub fn mend(&mut self, event: Event, now: Instant) -> Option<Event> {
        let Event::Key(key) = event else {
            return Some(event);
        };
        if key.kind == KeyEventKind::Release {
            return self.alt_code(key).map(Event::Key);
        }
        if let KeyCode::Char(c) = key.code
            && !c.is_ascii()
            && !self.held.contains(&c)
        {
            self.held.push(c);
        }

        let last_key = self.last_key.replace(now);
        if last_key.is_none_or(|last| now - last > SAME_BURST) {
            self.sequence = Sequence::None;
        }
        self.unless_in_sequence(key).map(Event::Key)
    }

    /// On Windows, a character typed as Alt and a number comes only as a release.
    fn alt_code(&mut self, release: KeyEvent) -> Option<KeyEvent> {
        let KeyCode::Char(c) = release.code else {
            return None;
        };
        // Shift or a dead key may change a character between its press and its release.
        let was_pressed = self.held.pop().is_some();
        (!c.is_ascii() && !was_pressed).then(|| release.code.into())
    }

    fn unless_in_sequence(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        use KeyCode::Char;

        let (sequence, meant) = match (self.sequence, key.code) {
            (_, KeyCode::Esc) => (Sequence::Escape, Some(key)),
            (Sequence::Escape, Char('[')) => (Sequence::Bracket, None),
            (Sequence::Bracket, Char('M')) => (
                Sequence::OldReport {
                    left: OLD_REPORT_LENGTH,
                },
                None,
            ),
            (Sequence::Bracket | Sequence::Parameters, Char('0'..='?')) => {
                (Sequence::Parameters, None)
            }
            (Sequence::Bracket, Char(last)) => (Sequence::None, arrow(last).map(KeyEvent::from)),
            (Sequence::Parameters | Sequence::OldReport { left: 1 }, _) => (Sequence::None, None),
            (Sequence::OldReport { left }, _) => (Sequence::OldReport { left: left - 1 }, None),
            // The Linux console sends Shift-Tab as an escape and a tab.
            (_, KeyCode::Tab) if key.modifiers == KeyModifiers::ALT => {
                (Sequence::None, Some(KeyCode::BackTab.into()))
            }
            _ => (Sequence::None, Some(key)),
        };
        self.sequence = sequence;
        meant
    }
}

fn arrow(last: char) -> Option<KeyCode> {
    match last {
        'A' => Some(KeyCode::Up),
        'B' => Some(KeyCode::Down),
        'C' => Some(KeyCode::Right),
        'D' => Some(KeyCode::Left),
        'Z' => Some(KeyCode::BackTab),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended(keys: impl IntoIterator<Item = KeyEvent>, gap: Duration) -> Vec<KeyCode> {
        let mut keyboard = Keyboard::default();
        let mut now = Instant::now();
        let mend = |key| {
            now += gap;
            Some(
                keyboard
                    .mend(Event::Key(key), now)?
                    .as_key_press_event()?
                    .code,
            )
        };
        keys.into_iter().filter_map(mend).collect()
    }

    fn after_escape(text: &str, gap: Duration) -> Vec<KeyCode> {
        let keys = [KeyCode::Esc]
            .into_iter()
            .chain(text.chars().map(KeyCode::Char));
        mended(keys.map(KeyEvent::from), gap)
    }

    #[test]
    fn a_report_that_follows_escape_is_never_keys() {
        for report in ["[<35;12;9Mq", "[<0;1;1mq", "[M 9!q", "[5~q"] {
            assert_eq!(
                after_escape(report, Duration::ZERO),
                [KeyCode::Esc, KeyCode::Char('q')],
                "{report}"
            );
        }
        assert_eq!(
            after_escape("[A", Duration::ZERO),
            [KeyCode::Esc, KeyCode::Up]
        );
        assert_eq!(after_escape("[9", 2 * SAME_BURST).len(), 3);
    }

    #[test]
    fn an_escape_and_a_tab_are_shift_tab() {
        let key = KeyEvent::new(KeyCode::Tab, KeyModifiers::ALT);
        assert_eq!(mended([key], Duration::ZERO), [KeyCode::BackTab]);
    }

    #[test]
    fn a_release_types_only_an_alt_code() {
        let key = |c, kind| KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind);
        let (press, release) = (KeyEventKind::Press, KeyEventKind::Release);
        let keys = [
            key('q', release),
            key('É', press),
            key('é', release),
            key('♠', release),
        ];

        assert_eq!(mended(keys, Duration::ZERO), ['É', '♠'].map(KeyCode::Char));
    }
}

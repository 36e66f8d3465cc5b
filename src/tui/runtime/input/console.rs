//! Reading a Windows console, which reports releases and sends a paste as keys.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};

use crate::tui::shell::Key;

/// Nobody types this fast, and no held key repeats this fast.
const SAME_BURST: Duration = Duration::from_millis(5);
/// Two keys may be struck together.
const SHORTEST_PASTE: usize = 3;

/// Gives `send` all that the user does.
pub fn read(mut send: impl FnMut(Event)) -> io::Result<()> {
    let mut keyboard = Keyboard::default();
    loop {
        let mut burst = vec![event::read()?];
        while burst.last().is_some_and(Event::is_key) && event::poll(SAME_BURST)? {
            burst.push(event::read()?);
        }
        keyboard.meant(burst).into_iter().for_each(&mut send);
    }
}

#[derive(Default)]
struct Keyboard {
    /// The characters whose keys are down, in lower case.
    held: Vec<String>,
}

impl Keyboard {
    /// What the user did, for events that came together.
    fn meant(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let press = |event| match event {
            Event::Key(key) => self.press(key).map(Event::Key),
            other => Some(other),
        };
        let events: Vec<_> = burst.into_iter().filter_map(press).collect();

        let keys = events.iter().filter_map(Event::as_key_event);
        match keys.map(typed).collect::<Option<String>>() {
            Some(text) if is_paste(&text) => {
                let others = events.into_iter().filter(|event| !event.is_key());
                [Event::Paste(text)].into_iter().chain(others).collect()
            }
            _ => events,
        }
    }

    /// A character typed as Alt and a number comes only as a release, which is then its press.
    fn press(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let is_down = key.kind != KeyEventKind::Release;
        let KeyCode::Char(c) = key.code else {
            return is_down.then_some(key);
        };

        let lower = c.to_lowercase().to_string();
        let place = self.held.iter().position(|held| *held == lower);
        if is_down {
            self.held.extend(place.is_none().then_some(lower));
            return Some(key);
        }
        if self.held.is_empty() {
            return (!c.is_ascii()).then(|| key.code.into());
        }

        // Shift or a dead key may change a character between its press and its release.
        self.held.remove(place.unwrap_or(0));
        None
    }
}

fn typed(key: KeyEvent) -> Option<char> {
    match Key::of(key)? {
        Key::Code(KeyCode::Char(c)) => Some(c),
        Key::Code(KeyCode::Enter) => Some('\n'),
        Key::Code(KeyCode::Tab) => Some('\t'),
        _ => None,
    }
}

/// The repeats of a held key can pile up, and are still keys.
fn is_paste(text: &str) -> bool {
    text.chars().count() >= SHORTEST_PASTE && !text.chars().all(|c| text.starts_with(c))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    fn key(c: char, kind: KeyEventKind) -> Event {
        let code = match c {
            '\n' => KeyCode::Enter,
            c => KeyCode::Char(c),
        };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    #[test]
    fn a_release_types_only_an_alt_code() {
        for (strokes, text) in [
            ("a↓ é↓ a↑ é↑", "aé"),
            ("é↓ a↓ a↑ é↑ ♠↑", "éa♠"),
            ("q↑ É↓ é↑ ♠↑", "É♠"),
            ("é↓ é↓ é↑ é↑", "ééé"),
            ("ê↓ e↑ ♠↑", "ê♠"),
            ("2↓ é↑", "2"),
        ] {
            let mut keyboard = Keyboard::default();
            let events = strokes.split(' ').flat_map(|stroke| {
                let kind = match stroke.ends_with('↓') {
                    true => KeyEventKind::Press,
                    false => KeyEventKind::Release,
                };
                keyboard.meant(vec![key(stroke.chars().next().unwrap(), kind)])
            });
            let presses = events.filter_map(|event| typed(event.as_key_press_event()?));
            assert_eq!(String::from_iter(presses), text, "{strokes}");
        }
    }

    #[test]
    fn a_burst_of_text_is_a_paste() {
        let meant = |text: &str| {
            let strokes = |c| [KeyEventKind::Press, KeyEventKind::Release].map(|it| key(c, it));
            Keyboard::default().meant(text.chars().flat_map(strokes).collect())
        };

        assert_eq!(meant("aqt52\n♥k4"), [Event::Paste("aqt52\n♥k4".into())]);
        for keys in ["4\n", "jjjj"] {
            let presses = keys.chars().map(|c| key(c, KeyEventKind::Press));
            assert_eq!(meant(keys), Vec::from_iter(presses));
        }
    }
}

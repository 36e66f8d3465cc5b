//! What the bytes of one key, click or paste mean, in xterm, rxvt, kitty and the Linux console.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

pub const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

pub enum SequenceReading {
    Unfinished,
    /// `None` is something that the app has no use for.
    Whole(Option<Event>),
    /// The last byte is no part of what came before it.
    Interrupted,
}

/// `bytes` less its last must be `Unfinished`, or empty.
pub fn read(bytes: &[u8]) -> SequenceReading {
    use SequenceReading::{Interrupted, Unfinished, Whole};

    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        return match pasted.strip_suffix(PASTE_END) {
            Some(text) => Whole(Some(Event::Paste(String::from_utf8_lossy(text).into()))),
            None => Unfinished,
        };
    }

    let key = |key: Option<KeyEvent>| Whole(key.map(Event::Key));
    match *bytes {
        // The old form of a mouse report has a byte for each number.
        [ESC, b'[', b'M', button, column, row] => {
            let numbers = [button, column, row].map(|byte| byte.saturating_sub(b' ').into());
            Whole(mouse(&numbers))
        }
        [ESC] | [ESC, _] | [ESC, b'[', b'['] | [ESC, b'[', b'M', ..] => Unfinished,
        [ESC, b'[', b'[', last] => key((last == b'A').then(|| KeyCode::F(1).into())),
        [ESC, .., b'0'..=b'?'] => Unfinished,
        [ESC, b'[', b'<', ref parameters @ .., b'M'] => Whole(mouse(&numbers(parameters))),

        [ESC, b'O', last @ (b'M' | b'j'..=b'y')] => key(Some(character((last - b'@').into()))),
        [ESC, kind, last @ b'a'..=b'd'] => key(rxvt_arrow(kind, last)),
        [ESC, _, last @ b'@'..=b'Z'] => key(special_key(&[], last)),
        [ESC, _, _] => Interrupted,
        [ESC, _, ref parameters @ .., last @ b'!'..=b'~'] => key(special_key(parameters, last)),
        [ESC, ..] => Interrupted,

        _ => match std::str::from_utf8(bytes) {
            Ok(text) => key(text.chars().next().map(character)),
            Err(error) if error.error_len().is_none() => Unfinished,
            Err(_) if bytes.len() > 1 => Interrupted,
            Err(_) => Whole(None),
        },
    }
}

fn character(c: char) -> KeyEvent {
    match c {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        ..' ' => KeyEvent::new(
            KeyCode::Char((c as u8 + b'`').into()),
            KeyModifiers::CONTROL,
        ),
        _ => KeyCode::Char(c).into(),
    }
}

/// The first number of each field, or 0 where it has none.
fn numbers(parameters: &[u8]) -> Vec<u32> {
    let number = |field: &str| field.split(':').next()?.parse().ok();
    let text = String::from_utf8_lossy(parameters);
    Vec::from_iter(text.split(';').map(|field| number(field).unwrap_or(0)))
}

fn rxvt_arrow(kind: u8, last: u8) -> Option<KeyEvent> {
    let held = match kind {
        b'[' => KeyModifiers::SHIFT,
        _ => KeyModifiers::CONTROL,
    };
    Some(KeyEvent::new(lettered(last.to_ascii_uppercase())?, held))
}

fn special_key(parameters: &[u8], last: u8) -> Option<KeyEvent> {
    const RELEASE: &[u8] = b":3";
    const KITTYS_OWN_KEYS: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

    let second_field = parameters.split(|&byte| byte == b';').nth(1);
    if second_field.is_some_and(|field| field.ends_with(RELEASE)) {
        return None;
    }

    let numbers = numbers(parameters);
    let first = *numbers.first()?;
    let held = match last {
        b'$' => KeyModifiers::SHIFT,
        b'^' => KeyModifiers::CONTROL,
        b'@' => KeyModifiers::SHIFT | KeyModifiers::CONTROL,
        _ => modifiers(numbers.get(1).map_or(0, |bits| bits.saturating_sub(1))),
    };

    let code = match last {
        b'~' | b'$' | b'^' | b'@' => numbered(first)?,
        b'u' => match char::from_u32(first).filter(|c| !KITTYS_OWN_KEYS.contains(c))? {
            '\0' => return None,
            '\t' if held == KeyModifiers::SHIFT => KeyCode::BackTab,
            c if held == KeyModifiers::SHIFT => character(c.to_ascii_uppercase()).code,
            c => character(c).code,
        },
        _ => lettered(last)?,
    };
    Some(KeyEvent::new(code, held))
}

fn modifiers(bits: u32) -> KeyModifiers {
    let by_bit = [
        (1, KeyModifiers::SHIFT),
        (2, KeyModifiers::ALT),
        (4, KeyModifiers::CONTROL),
    ];
    let held = by_bit.into_iter().filter(|(bit, _)| bits & bit != 0);
    held.map(|(_, modifier)| modifier).collect()
}

fn lettered(last: u8) -> Option<KeyCode> {
    Some(match last {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P' => KeyCode::F(1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

fn numbered(number: u32) -> Option<KeyCode> {
    Some(match number {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11 => KeyCode::F(1),
        _ => return None,
    })
}

/// A press of the left button, or a turn of the wheel. The terminal counts cells from 1.
fn mouse(numbers: &[u32]) -> Option<Event> {
    const MODIFIER_BITS: u32 = 0b11100;

    let &[button, column, row] = numbers else {
        return None;
    };
    let kind = match button & !MODIFIER_BITS {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        66 => MouseEventKind::ScrollLeft,
        67 => MouseEventKind::ScrollRight,
        _ => return None,
    };
    let from_zero = |number: u32| u16::try_from(number.checked_sub(1)?).ok();

    Some(Event::Mouse(MouseEvent {
        kind,
        column: from_zero(column)?,
        row: from_zero(row)?,
        modifiers: KeyModifiers::NONE,
    }))
}

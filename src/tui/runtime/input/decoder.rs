//! Finds where each key, click or paste ends in the bytes that a terminal sends.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::sequences::{ESC, SequenceReading, read};

const CTRL_C: u8 = 3;

pub struct Decoder<F> {
    send: F,
    unfinished: Vec<u8>,
    /// An escape came before `unfinished`, which is how terminals send Alt.
    has_prefix: bool,
}

impl<F: FnMut(Event)> Decoder<F> {
    pub fn new(send: F) -> Self {
        Self {
            send,
            unfinished: Vec::new(),
            has_prefix: false,
        }
    }

    /// Takes bytes that came together.
    pub fn take(&mut self, burst: &[u8]) {
        let follows_esc = self.unfinished == [ESC] && !matches!(burst, [b'[' | b'O', ..]);
        // Ctrl-C gets out even of a paste whose end was lost.
        if follows_esc || burst == [CTRL_C] {
            self.stop_waiting();
        }
        for &byte in burst {
            self.push(byte);
        }
    }

    /// Whether the bytes so far are Esc, Alt-[ or Alt-O, unless more come at once.
    pub fn may_hold_a_key(&self) -> bool {
        matches!(self.unfinished[..], [ESC] | [ESC, b'[' | b'O'])
    }

    pub fn stop_waiting(&mut self) {
        if std::mem::take(&mut self.has_prefix) {
            self.send_key(KeyCode::Esc);
        }
        match std::mem::take(&mut self.unfinished)[..] {
            [ESC] => self.send_key(KeyCode::Esc),
            [ESC, c] => self.send_key(KeyEvent::new(KeyCode::Char(c.into()), KeyModifiers::ALT)),
            _ => {}
        }
    }

    fn push(&mut self, byte: u8) {
        if self.unfinished == [ESC] && !matches!(byte, b'[' | b'O') {
            self.unfinished.clear();
            if std::mem::replace(&mut self.has_prefix, true) {
                self.send_key(KeyCode::Esc);
            }
        }

        self.unfinished.push(byte);
        match read(&self.unfinished) {
            SequenceReading::Unfinished => {}
            SequenceReading::Whole(event) => self.finish(event),
            SequenceReading::Interrupted => {
                self.unfinished.pop();
                self.stop_waiting();
                self.push(byte);
            }
        }
    }

    fn finish(&mut self, mut event: Option<Event>) {
        self.unfinished.clear();
        if std::mem::take(&mut self.has_prefix) {
            match &mut event {
                // The Linux console sends Shift-Tab as an escape and a tab.
                Some(Event::Key(key)) if key.code == KeyCode::Tab => key.code = KeyCode::BackTab,
                Some(Event::Key(key)) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
                    key.modifiers |= KeyModifiers::ALT;
                }
                Some(_) => self.send_key(KeyCode::Esc),
                None => {}
            }
        }
        if let Some(event) = event {
            (self.send)(event);
        }
    }

    fn send_key(&mut self, key: impl Into<KeyEvent>) {
        (self.send)(Event::Key(key.into()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn name(event: Event) -> String {
        match event {
            Event::Key(key) => {
                let held = key.modifiers.iter_names().map(|(name, _)| &name[..1]);
                let code = match key.code {
                    KeyCode::Char(c) => c.into(),
                    code => format!("{code:?}"),
                };
                Vec::from_iter(held.chain([&*code])).join("-")
            }
            Event::Mouse(mouse) => format!("{:?}@{},{}", mouse.kind, mouse.column, mouse.row),
            other => format!("{other:?}"),
        }
    }

    /// The events of `bursts`, with a pause after the last.
    fn decoded<'a>(bursts: impl IntoIterator<Item = &'a [u8]>) -> String {
        let mut names = Vec::new();
        let mut decoder = Decoder::new(|event| names.push(name(event)));
        bursts.into_iter().for_each(|burst| decoder.take(burst));
        if decoder.may_hold_a_key() {
            decoder.stop_waiting();
        }
        names.join(" ")
    }

    /// Each is checked with `^` for an escape.
    fn check(cases: &[(&str, &str)], burst_length: usize) {
        for (sent, meant) in cases {
            let bytes = sent.replace('^', "\x1b").into_bytes();
            assert_eq!(decoded(bytes.chunks(burst_length)), *meant, "{sent}");
        }
    }

    #[test]
    fn the_keys_of_common_terminals_read_alike_however_they_are_split() {
        let cases = [
            ("aÉ♠🂡\r\t\x7f\x15", "a É ♠ 🂡 Enter Tab Backspace C-u"),
            ("^[A^OB^[1;5C^[1;3D", "Up Down C-Right A-Left"),
            ("^[H^OH^[1~^[7~", "Home Home Home Home"),
            ("^[F^OF^[4~^[8~", "End End End End"),
            ("^[3~^[5~^[6;2~^[Z", "Delete PageUp S-PageDown BackTab"),
            ("^OP^[11~^[[A", "F(1) F(1) F(1)"),
            ("^[7$q^[a^Od", "S-Home q S-Up C-Left"),
            ("^Oq^Ok^OM", "1 + Enter"),
            ("^[99;5u^[97;2u^[9;2u^[13u", "C-c S-A S-BackTab Enter"),
            ("^[97u^[233u^[97;1:3u^[233;1:3u^[1;1:3A", "a é"),
            ("^[E^[24~^[?1;2c^[I^[57441u^[99999999999~q", "q"),
            ("^[<0;12;9M^[<0;12;9m^[<35;1;1M", "Down(Left)@11,8"),
            ("^[<65;1;1M^[M`!\"^[M#!!", "ScrollDown@0,0 ScrollUp@0,1"),
            ("^[<0;0;0M^[<0;70000;1M^[<Mq", "q"),
            ("^[200~q^[A\r^[201~q", r#"Paste("q\u{1b}[A\r") q"#),
            ("^", "Esc"),
            ("^^", "Esc Esc"),
            ("^^[<0;1;1M", "Esc Down(Left)@0,0"),
        ];
        check(&cases, 1);
        check(&cases, usize::MAX);
    }

    #[test]
    fn an_escape_is_alt_only_in_the_same_burst() {
        check(
            &[
                ("^b^\x7f^^[D", "A-b A-Backspace A-Left"),
                ("^\t", "BackTab"),
                ("^\x03", "Esc C-c"),
            ],
            usize::MAX,
        );
        check(&[("^b", "Esc b")], 1);
    }

    #[test]
    fn what_only_begins_a_sequence_swallows_nothing() {
        let cases = [
            ("^[", "A-["),
            ("^O", "A-O"),
            ("^[q", "A-[ q"),
            ("^[é", "A-[ é"),
            ("^[\x03", "A-[ C-c"),
            ("^[1;\r", "Enter"),
            ("^[^[A", "A-[ Up"),
        ];
        check(&cases, usize::MAX);
        assert_eq!(decoded([&b"\xe9q\xff\xe2\x99+"[..]]), "q +");
        assert_eq!(decoded([&b"\x1b[7^\x1b[8@"[..]]), "C-Home S-C-End");
    }

    const NEAR_SEQUENCES: &str = r"(\x1b[\[O]?|\x1b\[200~|[0-9;:<M]|(?s-u:.)){0,12}";

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn ctrl_c_is_read_after_any_bytes(
            bytes in proptest::string::bytes_regex(NEAR_SEQUENCES).unwrap()
        ) {
            prop_assert!(decoded([&bytes[..], &[CTRL_C]]).ends_with("C-c"));
        }
    }
}

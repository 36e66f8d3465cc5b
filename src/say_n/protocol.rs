//! The player's side of the judge protocol, played perfectly.

use std::io::{BufRead, Read, Write};

use super::{Error, Game};
use crate::text::{Mistake, NumberCause, plain, quoted, whole_number};

/// The most bytes of one line that either side of the protocol holds.
pub(super) const LONGEST_LINE: usize = 4096;

/// What the player sends first to let the judge start.
pub(super) const GO_SECOND: u64 = 0;

/// Plays one game of the judge protocol perfectly, and returns as soon as it reads N or more.
///
/// It reads `N K`, writes its first number or `0` to go second, and then answers each number it reads. Every
/// move is one flushed line. CRLF, a byte order mark, blank lines and stray spaces are accepted.
///
/// # Errors
/// When a line is not what the protocol asks for, a move is illegal, the input ends before the game does, or
/// reading or writing fails.
pub fn bot(input: impl BufRead, mut output: impl Write) -> Result<(), Error> {
    let mut judge = JudgeLines {
        input,
        line: Vec::new(),
        number: 0,
    };
    let game = judge.game()?;
    let mut count = game.winning_move(0).unwrap_or(GO_SECOND);
    let mut reply = Vec::new();
    loop {
        // One write a move, so that an unbuffered output never shows half a line.
        reply.clear();
        reply.extend_from_slice(itoa::Buffer::new().format(count).as_bytes());
        reply.push(b'\n');
        output.write_all(&reply)?;
        output.flush()?;

        let said = judge.next_move()?;
        // A resignation need not be a legal move, so the end is tested first.
        if game.is_over(said) {
            return Ok(());
        }
        game.check_move(count, said)
            .map_err(|illegal| judge.fault(format!("the bot said {count}, and {illegal}")))?;
        // The bot holds a winning number, and the next one is a whole round on whatever was said.
        count += game.round();
    }
}

/// The value of a string of ASCII digits, or `u64::MAX` if it is larger.
pub(super) fn decimal(digits: &[u8]) -> Option<u64> {
    let append = |value: u64, digit: &u8| {
        digit.is_ascii_digit().then(|| {
            value
                .saturating_mul(10)
                .saturating_add((digit - b'0').into())
        })
    };
    if digits.is_empty() {
        None
    } else {
        digits.iter().try_fold(0, append)
    }
}

struct JudgeLines<R> {
    input: R,
    line: Vec<u8>,
    number: u64,
}

impl<R: BufRead> JudgeLines<R> {
    fn game(&mut self) -> Result<Game, Error> {
        let mut numbers = Vec::new();
        loop {
            self.advance(if numbers.is_empty() { "N and K" } else { "K" })?;
            let text = self.text()?;
            for word in text.split_whitespace() {
                numbers.push(whole_number(word).map_err(|error| self.fault(error))?);
            }
            match numbers[..] {
                [] | [_] => {}
                [n, k] => return Game::new(n, k).map_err(|error| self.fault(error)),
                _ => {
                    return Err(self.fault(format!(
                        "expected only N and K, not {}",
                        quoted(text.trim())
                    )));
                }
            }
        }
    }

    /// The next move. One too large to hold is past any N, and is given as `u64::MAX`.
    fn next_move(&mut self) -> Result<u64, Error> {
        loop {
            self.advance("the judge's move")?;
            match decimal(self.line.trim_ascii()) {
                Some(said) if said == u64::MAX || !self.is_cut_short() => return Ok(said),
                _ => {}
            }
            let text = self.text()?;
            let mut words = text.split_whitespace();
            return match (words.next().map(whole_number), words.next()) {
                (None, _) => continue,
                (_, Some(_)) => {
                    Err(self.fault(format!("expected one number, not {}", quoted(text.trim()))))
                }
                (Some(Ok(said)), None) => Ok(said),
                (
                    Some(Err(Mistake {
                        cause: NumberCause::TooLarge(_),
                        ..
                    })),
                    None,
                ) => Ok(u64::MAX),
                (Some(Err(malformed)), None) => Err(self.fault(malformed)),
            };
        }
    }

    fn advance(&mut self, awaited: &'static str) -> Result<(), Error> {
        self.line.clear();
        if self
            .input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut self.line)?
            == 0
        {
            return Err(Error::EndOfInput {
                lines: self.number,
                awaited,
            });
        }
        self.number += 1;
        Ok(())
    }

    fn is_cut_short(&self) -> bool {
        self.line.len() > LONGEST_LINE && !self.line.ends_with(b"\n")
    }

    fn text(&self) -> Result<String, Error> {
        if self.is_cut_short() {
            return Err(self.fault(format!("the line is longer than {LONGEST_LINE} bytes")));
        }
        str::from_utf8(&self.line)
            .map(plain)
            .map_err(|_| self.fault("the line is not valid UTF-8"))
    }

    fn fault(&self, cause: impl ToString) -> Error {
        Error::Protocol {
            line: self.number,
            cause: cause.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};

    use super::*;

    fn play(input: impl AsRef<[u8]>) -> Result<String, String> {
        let mut output = Vec::new();
        bot(input.as_ref(), &mut output).map_err(|error| error.to_string())?;
        Ok(String::from_utf8(output).unwrap().replace('\n', " "))
    }

    #[test]
    fn the_opening_is_right_at_the_corners() {
        for (n, k, opening) in [
            (1, 5, "0 "),
            (2, 5, "1 "),
            (6, 5, "5 "),
            (7, 5, "0 "),
            (8, 5, "1 "),
        ] {
            assert_eq!(play(format!("{n} {k}\n{n}\n")).unwrap(), opening);
        }
    }

    #[test]
    fn untidy_input_plays_the_same_game() {
        for input in [
            "10 3\n2\n8\n10\n",
            "\u{feff}10 3\r\n2\r\n8\r\n10\r\n",
            "\n \n\t10   3 \n\n 2\u{a0}\n\r\n8\n10",
            "1e1\n\n3\n2\n8\n10\nnever read",
        ] {
            assert_eq!(play(input).unwrap(), "1 5 9 ", "{input:?}");
        }
    }

    #[test]
    fn any_number_from_n_up_ends_the_game() {
        for resignation in [
            "21",
            "24",
            "1e30",
            &"9".repeat(30),
            &"9".repeat(3 * LONGEST_LINE),
        ] {
            assert_eq!(play(format!("21 3\n2\n{resignation}\n")).unwrap(), "0 4 ");
        }
    }

    #[test]
    fn the_sample_game_is_refused_where_it_leaves_perfect_play() {
        assert_eq!(
            play("21 3\n2\n5\n8\n12\n17\n19\n22\n").unwrap_err(),
            "line 4: the bot said 8, and 8 is not a legal move after 8: say a number from 9 to 11"
        );
    }

    #[test]
    fn bad_input_is_named_with_its_line() {
        let zeros = format!("21 3\n{}1\n", "0".repeat(LONGEST_LINE + 5));
        for (input, message) in [
            (&b""[..], "the input ended at once, before N and K"),
            (b"21\n", "the input ended after line 1, before K"),
            (
                b"21 3\n2\n",
                "the input ended after line 2, before the judge's move",
            ),
            (b"21 3 2\n", "line 1: expected only N and K, not `21 3 2`"),
            (b"21 0\n", "line 1: the value of K must be"),
            (
                b"99999999999999999999 1\n",
                "line 1: `99999999999999999999` is too large",
            ),
            (
                b"21 3\n\n\x1b[2J\n",
                "line 3: `\\u{1b}[2J` is not a whole number",
            ),
            (b"21 3\n-1\n", "line 2: `-1` is not a whole number"),
            (b"21 3\n2 5\n", "line 2: expected one number, not `2 5`"),
            (b"21 3\n\xff\n", "line 2: the line is not valid UTF-8"),
            (zeros.as_bytes(), "line 2: the line is longer than"),
        ] {
            let error = play(input).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn an_endless_line_and_a_failed_write_end_the_game() {
        let endless = bot(BufReader::new(io::repeat(b'x')), io::sink());
        assert!(matches!(endless, Err(Error::Protocol { line: 1, .. })));
        assert!(matches!(
            bot(&b"21 3\n"[..], &mut [0u8; 0][..]),
            Err(Error::Io(_))
        ));
    }
}

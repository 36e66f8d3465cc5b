//! The judge protocol: the game that it sets, and the player's side of it, played perfectly.

use std::io::{self, BufRead, Read, Write};

use super::error::Error;
use super::rules::{Finish, Variant, check_counting};
use super::solver::{ClosedForm, Solver};
use super::steps::Steps;
use crate::text::{capped_whole_number, plain, quoted, whole_number};

/// The most bytes of one line that either side of the protocol holds.
pub const LONGEST_LINE: usize = 4096;

/// What the player sends first to let the judge start.
pub const GO_SECOND: u64 = 0;

/// Stands for any number that does not fit. It is past every N.
pub const TOO_LARGE: u64 = u64::MAX;

/// The contest's game, as the protocol's first line gives it: a move adds 1 to K, and saying N or
/// more loses. Any other rules make a [`Variant`].
///
/// ```
/// use oddsmith::say_n::{Game, Steps, Variant};
///
/// let game = Game::new(30, 4)?;
/// assert_eq!(Variant::from(game), Variant::new(game.n(), Steps::up_to(game.k()))?);
/// # Ok::<(), oddsmith::say_n::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    n: u64,
    k: u64,
}

impl Game {
    /// The game in the problem's statement.
    #[cfg(feature = "app")]
    pub(crate) const SAMPLE: Self = Self { n: 21, k: 3 };

    /// `None` unless `variant` has the contest's rules.
    #[cfg(feature = "app")]
    pub(crate) fn of(variant: &Variant) -> Option<Self> {
        variant.is_classic().then(|| Self {
            n: variant.n(),
            k: variant.steps().largest(),
        })
    }

    /// The game with this N and K.
    ///
    /// # Errors
    /// When `n` or `k` is outside 1 to 10^18.
    pub fn new(n: u64, k: u64) -> Result<Self, Error> {
        Variant::new(n, Steps::up_to(k))?;
        Ok(Self { n, k })
    }

    /// The number that ends the game.
    pub fn n(self) -> u64 {
        self.n
    }

    /// The most that one move adds.
    pub fn k(self) -> u64 {
        self.k
    }

    /// The number to say after `count` that wins against any defence.
    ///
    /// `None` when every move loses, or the game is over.
    pub fn winning_move(self, count: u64) -> Option<u64> {
        ClosedForm::new(self.n, self.k, Finish::ReachLoses).winning_move(count)
    }

    pub(super) fn solver(self) -> Solver {
        Solver::plain(self.n, self.k)
    }

    /// What the count rises by between one winning number and the next.
    pub(super) fn round(self) -> u64 {
        self.k + 1
    }

    pub(super) fn is_over(self, count: u64) -> bool {
        count >= self.n
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Self {
        Self::plain(game.n, game.k)
    }
}

/// Plays one game of the judge protocol perfectly, and returns as soon as it reads N or more.
///
/// It reads `N K`, writes its first number or `0` to go second, and then answers each number it
/// reads. Every move is one flushed line. CRLF, a byte order mark, blank lines and stray spaces are
/// accepted.
///
/// # Errors
/// When a line is not what the protocol asks for, a move is illegal, the input ends before the game
/// does, or reading or writing fails.
pub fn bot(input: impl BufRead, mut output: impl Write) -> Result<(), Error> {
    let mut judge = JudgeLines::new(input);
    let game = judge.game()?;

    let mut count = game.winning_move(0).unwrap_or(GO_SECOND);
    let mut buffer = Vec::new();
    loop {
        write_move(count, &mut buffer, &mut output)?;

        // A resignation need not be a legal move, so the end is tested first.
        let said = judge.next_move()?;
        if game.is_over(said) {
            return Ok(());
        }
        check_counting(count, said, game.k)
            .map_err(|illegal| judge.fault(format!("the bot said {count}, and {illegal}")))?;

        // The bot holds a winning number, and the next one is a whole round on whatever was said.
        count += game.round();
    }
}

/// One write a move, so that an unbuffered output never shows half a line.
fn write_move(number: u64, buffer: &mut Vec<u8>, output: &mut impl Write) -> io::Result<()> {
    buffer.clear();
    buffer.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    buffer.push(b'\n');

    output.write_all(buffer)?;
    output.flush()
}

/// The value of a string of ASCII digits, or [`TOO_LARGE`].
pub fn decimal(digits: &[u8]) -> Option<u64> {
    if digits.is_empty() {
        return None;
    }

    digits.iter().try_fold(0_u64, |value, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit.into()))
    })
}

/// What the judge sends, a line at a time.
struct JudgeLines<R> {
    input: R,
    /// The latest line, or the start of one that is too long.
    line: Vec<u8>,
    lines_read: u64,
}

impl<R: BufRead> JudgeLines<R> {
    fn new(input: R) -> Self {
        Self {
            input,
            line: Vec::new(),
            lines_read: 0,
        }
    }

    /// Reads N and K, which may be on separate lines.
    fn game(&mut self) -> Result<Game, Error> {
        let mut numbers = Vec::new();
        loop {
            let awaited = if numbers.is_empty() { "N and K" } else { "K" };
            self.advance(awaited)?;

            let text = self.text()?;
            for word in text.split_whitespace() {
                numbers.push(whole_number(word).map_err(|error| self.fault(error))?);
            }

            match numbers[..] {
                [] | [_] => {}
                [n, k] => return Game::new(n, k).map_err(|error| self.fault(error)),
                _ => return Err(self.unexpected("only N and K", &text)),
            }
        }
    }

    /// The next move, which may be [`TOO_LARGE`].
    fn next_move(&mut self) -> Result<u64, Error> {
        loop {
            self.advance("the judge's move")?;
            if let Some(said) = self.bare_number() {
                return Ok(said);
            }

            let text = self.text()?;
            let words: Vec<_> = text.split_whitespace().collect();
            match words[..] {
                [] => {}
                [word] => return self.written_number(word),
                _ => return Err(self.unexpected("one number", &text)),
            }
        }
    }

    /// The usual line, of digits alone, needs no decoding.
    fn bare_number(&self) -> Option<u64> {
        let number = decimal(self.line.trim_ascii())?;

        // More digits cannot change a number that is too large already.
        let is_certain = number == TOO_LARGE || !self.is_cut_short();
        is_certain.then_some(number)
    }

    fn written_number(&self, word: &str) -> Result<u64, Error> {
        capped_whole_number(word).map_err(|mistake| self.fault(mistake))
    }

    /// Reads the next line. `awaited` is for the message if there is none.
    fn advance(&mut self, awaited: &'static str) -> Result<(), Error> {
        self.line.clear();
        let mut bounded = self.input.by_ref().take(LONGEST_LINE as u64 + 1);
        bounded.read_until(b'\n', &mut self.line)?;

        if self.line.is_empty() {
            return Err(Error::EndOfInput {
                lines: self.lines_read,
                awaited,
            });
        }
        self.lines_read += 1;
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

    fn unexpected(&self, expected: &str, text: &str) -> Error {
        self.fault(format!("expected {expected}, not {}", quoted(text.trim())))
    }

    fn fault(&self, cause: impl ToString) -> Error {
        Error::Protocol {
            line: self.lines_read,
            cause: cause.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// The bot's moves, each followed by a space, or else its message.
    fn play(input: impl AsRef<[u8]>) -> Result<String, String> {
        let mut output = Vec::new();
        bot(input.as_ref(), &mut output).map_err(|error| error.to_string())?;
        Ok(String::from_utf8(output).unwrap().replace('\n', " "))
    }

    #[test]
    fn the_opening_is_right_at_the_corners() {
        let opening = |n: u64| play(format!("{n} 5\n{n}\n")).unwrap();

        assert_eq!(opening(1), "0 ");
        assert_eq!(opening(2), "1 ");
        assert_eq!(opening(6), "5 ");
        assert_eq!(opening(7), "0 ");
        assert_eq!(opening(8), "1 ");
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

    #[track_caller]
    fn assert_refused(input: impl AsRef<[u8]>, message_start: &str) {
        let message = play(input).unwrap_err();
        assert!(message.starts_with(message_start), "{message}");
    }

    #[test]
    fn an_early_end_names_what_was_awaited() {
        assert_refused("", "the input ended at once, before N and K");
        assert_refused("21\n", "the input ended after line 1, before K");
        assert_refused(
            "21 3\n2\n",
            "the input ended after line 2, before the judge's move",
        );
    }

    #[test]
    fn bad_input_is_named_with_its_line() {
        assert_refused("21 3 2\n", "line 1: expected only N and K, not `21 3 2`");
        assert_refused("21 0\n", "line 1: the value of K must be");
        assert_refused(
            "99999999999999999999 1\n",
            "line 1: `99999999999999999999` is too large",
        );

        assert_refused(
            "21 3\n\n\x1b[2J\n",
            "line 3: `\\u{1b}[2J` is not a whole number",
        );
        assert_refused("21 3\n-1\n", "line 2: `-1` is not a whole number");
        assert_refused("21 3\n2 5\n", "line 2: expected one number, not `2 5`");
        assert_refused(b"21 3\n\xff\n", "line 2: the line is not valid UTF-8");

        let zeros = "0".repeat(LONGEST_LINE + 5);
        assert_refused(
            format!("21 3\n{zeros}1\n"),
            "line 2: the line is longer than",
        );
    }

    #[test]
    fn an_endless_line_ends_the_game() {
        let outcome = bot(BufReader::new(io::repeat(b'x')), io::sink());
        assert!(matches!(outcome, Err(Error::Protocol { line: 1, .. })));
    }

    #[test]
    fn a_failed_write_ends_the_game() {
        let no_room: &mut [u8] = &mut [];
        let outcome = bot("21 3\n".as_bytes(), no_room);
        assert!(matches!(outcome, Err(Error::Io(_))));
    }
}

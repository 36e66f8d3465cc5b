//! Reading what is typed on this tab: a move, and N and K.

use crate::say_n::{Error, Game};
use crate::text::{Cause, Mistake, NumberCause, span_of, whole_number};

/// The number to say after `count`: itself, or `+2` for a step of two.
pub(super) fn read_move(text: &str, count: u64) -> Result<u64, Mistake<NumberCause>> {
    let number = whole_number(text)?;
    let is_step = text.trim_start().starts_with('+');
    Ok(if is_step {
        count.saturating_add(number)
    } else {
        number
    })
}

const GAME_FORM: &str = "type N, a space and K, such as 30 4";

#[derive(Debug, thiserror::Error)]
pub(super) enum GameCause {
    #[error(transparent)]
    Number(NumberCause),
    #[error(transparent)]
    OutOfRange(Error),
    #[error("{GAME_FORM}")]
    TooManyNumbers,
    #[error("{GAME_FORM}")]
    Unfinished,
}

impl Cause for GameCause {
    fn is_unfinished(&self) -> bool {
        match self {
            Self::Number(cause) => cause.is_unfinished(),
            Self::OutOfRange(_) | Self::TooManyNumbers => false,
            Self::Unfinished => true,
        }
    }
}

/// `current` with a new N, and a new K if one is given.
pub(super) fn read_game(text: &str, current: Game) -> Result<Game, Mistake<GameCause>> {
    let number = |word: &str| {
        whole_number(word.trim_end_matches(',')).map_err(|mistake| {
            mistake
                .map(GameCause::Number)
                .shifted(span_of(word, text).start)
        })
    };
    let numbers: Vec<_> = text
        .split_whitespace()
        .map(number)
        .collect::<Result<_, _>>()?;

    let game = match numbers[..] {
        [] => Err(GameCause::Unfinished),
        [n] => Game::new(n, current.k()).map_err(GameCause::OutOfRange),
        [n, k] => Game::new(n, k).map_err(GameCause::OutOfRange),
        _ => Err(GameCause::TooManyNumbers),
    };
    game.map(|game| game.with_ending(current.ending()))
        .map_err(|cause| Mistake::new(cause, 0..text.len()))
}

//! Reading what is typed on this tab: a move, or one of the rules.

use super::action::Action;
use crate::say_n::{Draft, Error, Game, Steps, StepsCause, Variant};
use crate::text::{Cause, Caused, NumberCause, span_of, whole_number};

/// A number to say, or `+2` for a step of two.
pub(super) fn read_move(text: &str) -> Result<Action, Caused<NumberCause>> {
    let number = whole_number(text)?;
    let is_step = text.trim_start().starts_with('+');
    Ok(if is_step {
        Action::Add(number)
    } else {
        Action::Say(number)
    })
}

/// The rules that are typed.
#[derive(Clone, Copy)]
pub(in crate::tui) enum Rule {
    NAndK,
    N,
    Steps,
    Cards,
}

const GAME_FORM: &str = "type N, a space and K, such as 30 4";

#[derive(Debug, thiserror::Error)]
pub(super) enum GameCause {
    #[error(transparent)]
    Number(NumberCause),
    #[error(transparent)]
    Steps(StepsCause),
    #[error(transparent)]
    OutOfRange(Error),
    #[error("that is too many cards")]
    TooManyCards,
    #[error("{GAME_FORM}")]
    TooManyNumbers,
    #[error("{GAME_FORM}")]
    Unfinished,
}

impl Cause for GameCause {
    fn is_unfinished(&self) -> bool {
        match self {
            Self::Number(cause) => cause.is_unfinished(),
            Self::Steps(cause) => cause.is_unfinished(),
            Self::OutOfRange(_) | Self::TooManyCards | Self::TooManyNumbers => false,
            Self::Unfinished => true,
        }
    }
}

/// `current` with `rule` as it is typed in `text`.
pub(super) fn read_rule(
    rule: Rule,
    text: &str,
    current: &Variant,
) -> Result<Variant, Caused<GameCause>> {
    let as_a_whole = |cause| Caused::new(cause, 0..text.len());
    let number = || whole_number(text).map_err(|mistake| mistake.map(GameCause::Number));

    let changed = match rule {
        Rule::NAndK => return read_n_and_k(text, current),
        Rule::N => {
            let n = number()?;
            Draft::changed(current, |draft| draft.n = n)
        }
        Rule::Steps => {
            let steps = Steps::read(text).map_err(|mistake| mistake.map(GameCause::Steps))?;
            Draft::changed(current, |draft| draft.steps = steps)
        }
        Rule::Cards => {
            let each = u32::try_from(number()?).map_err(|_| as_a_whole(GameCause::TooManyCards))?;
            Draft::changed(current, |draft| draft.cards = (each > 0).then_some(each))
        }
    };
    changed.map_err(|error| as_a_whole(GameCause::OutOfRange(error)))
}

/// N alone keeps the other rules. With K it is the plain game, and keeps only the finish.
fn read_n_and_k(text: &str, current: &Variant) -> Result<Variant, Caused<GameCause>> {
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

    let plain = |n, k| Ok(Variant::from(Game::new(n, k)?).with_finish(current.finish()));
    let variant = match numbers[..] {
        [] => Err(GameCause::Unfinished),
        [n] => Draft::changed(current, |draft| draft.n = n).map_err(GameCause::OutOfRange),
        [n, k] => plain(n, k).map_err(GameCause::OutOfRange),
        _ => Err(GameCause::TooManyNumbers),
    };
    variant.map_err(|cause| Caused::new(cause, 0..text.len()))
}

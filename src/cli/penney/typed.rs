//! Patterns and cards, with how they were typed.

use std::str::FromStr;

use crate::cli::failure::Failure;
use crate::penney::{Alphabet, Colour, Letters, Pattern, Spelling};
use crate::text::{Mistake, quoted};

#[derive(Clone)]
pub(super) struct TypedPattern {
    pub pattern: Pattern,
    pub text: String,
    /// The patterns that it may also be meant as.
    as_several: Option<Vec<Pattern>>,
}

impl FromStr for TypedPattern {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Self, Mistake> {
        let spelling = Spelling::read(text)?;
        Ok(Self {
            pattern: spelling.pattern().map_err(Mistake::refusal)?,
            text: text.into(),
            as_several: spelling.as_several(),
        })
    }
}

impl TypedPattern {
    /// `pattern` as one word, in the letters that this one was typed in.
    fn respell(&self, pattern: Pattern) -> String {
        match Letters::of([&self.text]) {
            Letters::Tosses => Alphabet::Coin.spell(pattern),
            _ => Alphabet::Cards.spell(pattern),
        }
    }

    /// The pattern, in a place where several might stand.
    pub fn alone(&self) -> Result<Pattern, Failure> {
        let Some(several) = &self.as_several else {
            return Ok(self.pattern);
        };

        let several: Vec<_> = several.iter().map(|&part| self.respell(part)).collect();
        Err(Failure::BadInput(format!(
            "{} may be one pattern or several: write {} for one, or {} with no quotes",
            quoted(&self.text),
            self.respell(self.pattern),
            several.join(" ")
        )))
    }
}

/// The patterns of a list of arguments. `R R B` is one, as nobody asks about R twice.
pub fn listed_patterns(typed: &[TypedPattern]) -> Result<Vec<Pattern>, Failure> {
    if typed.len() < 2 || typed.iter().any(|typed| typed.pattern.k() > 1) {
        return typed.iter().map(TypedPattern::alone).collect();
    }

    let letters: String = typed.iter().map(|it| it.respell(it.pattern)).collect();
    match typed {
        [first, second] if first.pattern != second.pattern => Err(Failure::BadInput(format!(
            "these may be one pattern or two: write {letters} for one, or `-k 1` for the replies \
             to both"
        ))),
        _ => Ok(vec![letters.parse()?]),
    }
}

/// Cards in the order in which they fell.
#[derive(Clone)]
pub(super) struct TypedCards {
    pub cards: Vec<Colour>,
    pub text: String,
}

impl FromStr for TypedCards {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Self, Mistake> {
        let spelling = Spelling::read(text).map_err(|Mistake { span, .. }| {
            let cause = "is not a row of cards: use R and B, H and T, or red and black";
            Mistake::new(format!("{} {cause}", quoted(&text[span.clone()])), span)
        })?;

        let cards = spelling.colours();
        if cards.is_empty() {
            return Err(Mistake::refusal("there are no cards: list them as in RBBR"));
        }
        let text = text.into();
        Ok(Self { cards, text })
    }
}

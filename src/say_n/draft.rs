//! A game's rules taken apart, to be given or changed one by one.

use super::{Error, Finish, Steps, Variant};

pub(crate) struct Draft {
    pub(crate) n: u64,
    pub(crate) steps: Steps,
    pub(crate) finish: Finish,
    pub(crate) no_repeat: bool,
    pub(crate) cards: Option<u32>,
}

impl Draft {
    /// `variant` after `change`, if that is a game.
    pub(crate) fn changed(
        variant: &Variant,
        change: impl FnOnce(&mut Self),
    ) -> Result<Variant, Error> {
        let mut draft = Self {
            n: variant.n(),
            steps: variant.steps().clone(),
            finish: variant.finish(),
            no_repeat: variant.no_repeat(),
            cards: variant.cards(),
        };
        change(&mut draft);
        draft.build()
    }

    pub(crate) fn build(self) -> Result<Variant, Error> {
        let mut variant = Variant::new(self.n, self.steps)?.with_finish(self.finish);
        if self.no_repeat {
            variant = variant.with_no_repeat();
        }

        match self.cards {
            Some(each) => variant.with_cards(each),
            None => Ok(variant),
        }
    }
}

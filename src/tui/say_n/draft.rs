//! A game's rules taken apart, so that one of them can be changed.

use crate::say_n::{Error, Finish, Steps, Variant};

pub(super) struct Draft {
    pub(super) n: u64,
    pub(super) steps: Steps,
    pub(super) finish: Finish,
    pub(super) no_repeat: bool,
    pub(super) cards: Option<u32>,
}

impl Draft {
    /// `variant` after `change`, if that is a game.
    pub(super) fn changed(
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

    fn build(self) -> Result<Variant, Error> {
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

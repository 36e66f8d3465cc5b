//! Changing the race: by a choice from a list, or by typing, which the view follows key by key.

use std::cmp::Ordering;

use super::action::RaceField;
use super::setup::{Setup, is_half_typed};
use super::supply::{Kind, Supply};
use super::{RaceView, Row};
use crate::penney::Coin;
use crate::penney::race::Ending;
use crate::text::{Mistake, whole_number};
use crate::tui::penney::coin::nudged;
use crate::tui::shell::Effects;

/// What there was when the prompt opened. Each text is applied to this, and Esc returns to it.
#[derive(Clone)]
pub(super) struct Before {
    pub(super) setup: Setup,
    pub(super) row: Row,
}

impl Before {
    /// The place in the list of what is typed.
    fn place(&self) -> usize {
        match self.row {
            Row::Pattern(at) => at,
            Row::Draw | Row::Add => self.setup.patterns.len(),
        }
    }
}

impl RaceView {
    pub(super) fn start_typing(&mut self) {
        self.before = Before {
            setup: self.setup.clone(),
            row: self.row,
        };
    }

    pub(in crate::tui::penney) fn typing(
        &mut self,
        field: RaceField,
        text: &str,
    ) -> Result<(), Mistake> {
        if text.trim().is_empty() {
            self.cancel_typing();
            return Ok(());
        }
        if field == RaceField::Pattern && is_half_typed(text) {
            return Ok(());
        }
        self.apply(field, text)
    }

    pub(in crate::tui::penney) fn nudge_coin(&mut self, side: Ordering, effects: &mut Effects) {
        let supply = &self.setup.supply;
        let coin = Coin::read(&supply.text).ok();
        let Some(coin) = coin.filter(|_| supply.kind == Kind::Coin) else {
            return effects.tell("Only a coin can be bent: press s and choose one.");
        };
        let Some(next) = nudged(coin, side) else {
            return effects.tell("To bend the coin further, press s and type a chance.");
        };

        self.start_typing();
        if let Err(mistake) = self.apply(RaceField::Source(Kind::Coin), &next.to_string()) {
            effects.refuse(mistake.message);
        }
    }

    pub(in crate::tui::penney) fn submit(
        &mut self,
        field: RaceField,
        text: &str,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        self.apply(field, text)?;
        self.tell_of_new_patterns(effects);
        Ok(())
    }

    pub(in crate::tui::penney) fn cancel_typing(&mut self) {
        self.setup = self.before.setup.clone();
        self.row = self.before.row;
    }

    fn apply(&mut self, field: RaceField, text: &str) -> Result<(), Mistake> {
        let before = &self.before.setup;
        let length = || whole_number(text).map(|n| usize::try_from(n).unwrap_or(usize::MAX));

        self.setup = match field {
            RaceField::Pattern => before.with_typed(self.before.place(), text)?,
            RaceField::Source(kind) => before.with_supply(Supply::read(kind, text)?)?,
            RaceField::Within => before.with_ending(Ending::Within(length()?))?,
            RaceField::MostIn => before.with_ending(Ending::MostIn(length()?))?,
        };
        if field == RaceField::Pattern {
            self.row = Row::Pattern(self.before.place());
        }
        Ok(())
    }

    fn tell_of_new_patterns(&self, effects: &mut Effects) {
        if !self.before.setup.is_spelled_by(&self.setup.supply) {
            effects.tell("This source cannot spell the old patterns, so here are new ones.");
        }
    }
}

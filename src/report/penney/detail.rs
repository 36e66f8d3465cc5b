//! The win, loss and draw that a row of pairs may add to its chance.

use serde::Serialize;

use crate::Probability;
use crate::penney::{Error, Outcome, Pair, Solver};
use crate::probability::rounded;
use crate::report::column::{AsField, Field};
use crate::report::json::Decimal;
use crate::report::{Chance, Columns};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    ChanceOnly,
    /// Yvonne's win, loss and draw.
    Endings,
    /// The same with Zara's odds, and for people in her order.
    ZarasSide,
}

impl Detail {
    /// The outcome of each of these legal pairs, or none at all if they are not wanted.
    pub(super) fn outcomes(
        self,
        pairs: impl Iterator<Item = Pair>,
        solver: &Solver,
    ) -> Result<Vec<Outcome>, Error> {
        if self == Self::ChanceOnly {
            return Ok(Vec::new());
        }
        let pairs: Vec<_> = pairs.collect();
        solver.progress().lengthen(pairs.len() as u64);
        Ok(solver.outcomes(&pairs)?.into_iter().flatten().collect())
    }

    /// Adds the columns of a row's [`Endings`].
    pub(super) fn columns_after<R: AsRef<Endings>>(self, columns: Columns<R>) -> Columns<R> {
        if self == Self::ChanceOnly {
            return columns;
        }

        let columns = columns
            .percent("win", None, |row| &row.as_ref().win)
            .percent("loss", None, |row| &row.as_ref().loss)
            .percent("draw", None, |row| &row.as_ref().draw);
        if self == Self::Endings {
            return columns
                .percent(None, "Yvonne wins", |row| &row.as_ref().win)
                .percent(None, "Zara wins", |row| &row.as_ref().loss)
                .percent(None, "draw", |row| &row.as_ref().draw);
        }

        columns
            .without_chance_for_people()
            .number("zara_odds", None, |row| &row.as_ref().zara_odds)
            .percent(None, "Zara wins", |row| &row.as_ref().loss)
            .percent(None, "Yvonne wins", |row| &row.as_ref().win)
            .percent(None, "draw", |row| &row.as_ref().draw)
            .number(None, "Zara's odds", |row| &row.as_ref().odds_in_words)
    }
}

/// Only the fields that were asked for are there.
#[derive(Default, Serialize)]
pub(super) struct Endings {
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<Chance>,
    /// Zara's wins for each of Yvonne's. It is `null` if Yvonne never wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    zara_odds: Option<Option<Decimal>>,
    #[serde(skip)]
    odds_in_words: Option<String>,
}

impl Endings {
    pub(super) fn new(outcome: Option<Outcome>, detail: Detail) -> Self {
        const PLACES_FOR_SCRIPTS: usize = 10;

        let Some(outcome) = outcome else {
            return Self::default();
        };
        let has_odds = detail == Detail::ZarasSide;
        let in_words = || zaras_odds(&outcome, 2).map_or("-".into(), |odds| format!("{odds} to 1"));
        Self {
            zara_odds: has_odds.then(|| zaras_odds(&outcome, PLACES_FOR_SCRIPTS).map(Decimal)),
            odds_in_words: has_odds.then(in_words),
            win: Some(Chance(outcome.win)),
            loss: Some(Chance(outcome.loss)),
            draw: Some(Chance(outcome.draw)),
        }
    }
}

/// The x of "x to 1", to `places` decimals or to as many more as tell it from 0 and from 1.
pub(super) fn zaras_odds(outcome: &Outcome, places: usize) -> Option<String> {
    if outcome.win == Probability::ZERO {
        return None;
    }

    let odds = outcome.loss.to_ratio() / outcome.win.to_ratio();
    let landmarks = [Probability::ZERO, Probability::ONE].map(|landmark| landmark.to_ratio());
    let is_truthful = |&places: &usize| {
        landmarks.iter().all(|landmark| {
            *landmark == odds || rounded(landmark, places) != rounded(&odds, places)
        })
    };
    (places..)
        .find(is_truthful)
        .map(|places| rounded(&odds, places))
}

impl AsField for Decimal {
    fn as_field(&self) -> Field<'_> {
        Field::Text(&self.0)
    }
}

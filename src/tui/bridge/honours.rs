//! The Cards view's state: where the missing honours lie, and which of them is chosen.

use crate::bridge::{Card, Error, Facts, Place, Seat, Solver};
use crate::tui::shell::{AnyTask, Lane, Motion, Task};
use crate::{Probability, Progress};

/// As they sit from declarer's left.
const SEATS: [Seat; 4] = [Seat::West, Seat::North, Seat::East, Seat::South];
const CARDS_IN_A_PAGE: usize = 5;

/// Each missing honour's chance by seat.
pub(super) struct Whereabouts {
    pub(super) facts: Facts,
    pub(super) places: Vec<Place>,
}

impl Whereabouts {
    pub(super) fn of(facts: Facts, progress: &Progress) -> Result<Self, Error> {
        let places = Solver::with_progress(&facts, progress).places(&facts.missing_honours())?;
        Ok(Self { facts, places })
    }

    /// The seats that have room for another card.
    pub(super) fn open_seats(&self) -> Vec<Seat> {
        let is_open = |seat: &Seat| !self.facts.hand(*seat).is_full();
        SEATS.into_iter().filter(is_open).collect()
    }
}

/// The seats that are likeliest to hold a card, and the chance that each of them has.
pub(super) fn favourites(place: &Place) -> (Vec<Seat>, Probability) {
    let chances = SEATS.map(|seat| place.chance(seat));
    let best = chances.into_iter().fold(Probability::ZERO, Ord::max);

    let seats = SEATS.into_iter().filter(|&seat| place.chance(seat) == best);
    (seats.collect(), best)
}

pub(super) struct Honours {
    pub(super) task: Task<Facts, Whereabouts>,
    /// The last that could be computed.
    pub(super) shown: Option<Whereabouts>,
    /// A card and not a row, so that the cursor stays on it while the facts change.
    chosen: Option<Card>,
}

impl Honours {
    pub(super) fn new() -> Self {
        Self {
            task: Task::new(Lane::Visible),
            shown: None,
            chosen: None,
        }
    }

    /// What is shown, unless it is left over from other facts.
    pub(super) fn finished(&self) -> Option<&Whereabouts> {
        let is_finished = self.task.error().is_none() && self.task.progress().is_none();
        self.shown.as_ref().filter(|_| is_finished)
    }

    fn places(&self) -> &[Place] {
        self.shown.as_ref().map_or(&[], |shown| &shown.places)
    }

    pub(super) fn cursor(&self) -> usize {
        let is_chosen = |place: &Place| Some(place.card()) == self.chosen;
        self.places().iter().position(is_chosen).unwrap_or(0)
    }

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        let to = motion.apply(self.cursor(), self.places().len(), CARDS_IN_A_PAGE);
        self.chosen = self.places().get(to).map(Place::card);
    }
}

//! What a tab held before each change, and after each change that was undone.

use std::any::Any;
use std::collections::VecDeque;

const MOST_STEPS: usize = 1000;

/// A screen's entries at some moment.
pub struct UndoStep {
    /// The screen's place in its tab.
    pub screen: usize,
    pub entries: Box<dyn Any>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Default)]
pub struct History {
    earlier: VecDeque<UndoStep>,
    later: VecDeque<UndoStep>,
}

impl History {
    /// Keeps what there was `before` a new change.
    pub fn record(&mut self, before: UndoStep) {
        if self.earlier.len() == MOST_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.later.clear();
    }

    /// The screen of the next step in `direction`, if there is one.
    pub fn next_screen(&self, direction: Direction) -> Option<usize> {
        let steps = match direction {
            Direction::Back => &self.earlier,
            Direction::Forward => &self.later,
        };
        Some(steps.back()?.screen)
    }

    /// Takes that step, and keeps what there is `now` for the way back.
    pub fn step(&mut self, direction: Direction, now: UndoStep) -> Option<UndoStep> {
        let (from, to) = match direction {
            Direction::Back => (&mut self.earlier, &mut self.later),
            Direction::Forward => (&mut self.later, &mut self.earlier),
        };
        let step = from.pop_back()?;
        to.push_back(now);
        Some(step)
    }
}

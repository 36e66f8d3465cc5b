//! What a click means where.

use ratatui::layout::{Position, Rect};

struct Target<A> {
    area: Rect,
    action: A,
}

/// Later targets lie on top.
pub(in crate::tui) struct Targets<A>(Vec<Target<A>>);

impl<A> Default for Targets<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A> Targets<A> {
    pub(super) fn add(&mut self, area: Rect, action: A) {
        self.0.push(Target { area, action });
    }

    pub(super) fn add_all<B>(&mut self, others: Targets<B>, wrap: impl Fn(B) -> A) {
        for target in others.0 {
            self.add(target.area, wrap(target.action));
        }
    }

    pub(super) fn remove_under(&mut self, area: Rect) {
        self.0.retain(|target| !target.area.intersects(area));
    }
}

impl<A: Clone> Targets<A> {
    pub(in crate::tui) fn at(&self, point: Position) -> Option<A> {
        let target = self.0.iter().rfind(|target| target.area.contains(point))?;
        Some(target.action.clone())
    }
}

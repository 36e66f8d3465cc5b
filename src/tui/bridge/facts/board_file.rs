//! The boards of the file that the app was opened with.

use rustc_hash::FxHashMap;

use crate::bridge::{Boards, Seat};
use crate::text::grouped;
use crate::tui::shell::Menu;

/// A longer list would be slow to search, and take more memory than the file.
const MOST_LISTED: usize = 100_000;

#[derive(Default)]
pub struct BoardFile {
    pub boards: Boards,
    /// The index of the board on the table.
    pub chosen: Option<usize>,
    /// The seats whose cards are put on the table.
    pub seen: Vec<Seat>,
}

impl BoardFile {
    pub fn has_a_choice(&self) -> bool {
        self.boards.count() > 1
    }

    /// The label of the board on the table, if there are others to choose.
    pub fn chosen_name(&self) -> Option<String> {
        let index = self.chosen.filter(|_| self.has_a_choice())?;
        Some(match self.boards.label(index) {
            Some(label) => format!("board {label}"),
            None => format!("deal {}", index + 1),
        })
    }

    /// A board whose label does not single it out shows its place too, as `--nth` takes it.
    pub(super) fn menu<A>(&self, choose: fn(usize) -> A) -> Menu<A> {
        let count = self.boards.count();
        let first = self.chosen.unwrap_or(0) / MOST_LISTED * MOST_LISTED;
        let listed = first..count.min(first + MOST_LISTED);
        let labels = Vec::from_iter(listed.clone().map(|index| self.boards.label(index)));

        let mut uses = FxHashMap::from_iter(labels.iter().map(|label| (label.clone(), 0_usize)));
        for label in self.boards.labels() {
            if let Some(uses) = uses.get_mut(&label) {
                *uses += 1;
            }
        }

        let title = if listed.len() == count {
            "The file's boards".into()
        } else {
            let [first, last, count] = [first + 1, listed.end, count].map(grouped);
            format!("Deals {first} to {last} of {count}: --nth opens any other")
        };
        let mut menu = Menu::new(title).searchable();
        for (index, label) in listed.zip(&labels) {
            let place = index + 1;
            let (name, about) = match label {
                Some(own) if uses[label] == 1 => (format!("Board {own}"), String::new()),
                Some(own) => (format!("Board {own}"), format!("deal {place} of the file")),
                None => (format!("Deal {place}"), "no label".into()),
            };
            menu.add(name, about, choose(index), self.chosen == Some(index));
        }
        menu
    }
}

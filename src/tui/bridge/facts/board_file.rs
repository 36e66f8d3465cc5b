//! The boards of the file that the app was opened with.

use rustc_hash::FxHashMap;

use crate::bridge::{Board, Seat};
use crate::tui::shell::Menu;

#[derive(Default)]
pub struct BoardFile {
    pub boards: Vec<Board>,
    /// The index of the board on the table.
    pub chosen: Option<usize>,
    /// The seats whose cards are put on the table.
    pub seen: Vec<Seat>,
}

impl BoardFile {
    pub fn has_a_choice(&self) -> bool {
        self.boards.len() > 1
    }

    /// The label of the board on the table, if there are others to choose.
    pub fn chosen_name(&self) -> Option<String> {
        let index = self.chosen.filter(|_| self.has_a_choice())?;
        Some(match &self.boards[index].label {
            Some(label) => format!("board {label}"),
            None => format!("deal {}", index + 1),
        })
    }

    /// A board whose label does not single it out shows its place too, as `--nth` takes it.
    pub(super) fn menu<A>(&self, choose: fn(usize) -> A) -> Menu<A> {
        let mut uses = FxHashMap::<_, usize>::default();
        for board in &self.boards {
            *uses.entry(&board.label).or_default() += 1;
        }

        let mut menu = Menu::new("The file's boards").searchable();
        for (index, Board { label, .. }) in self.boards.iter().enumerate() {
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

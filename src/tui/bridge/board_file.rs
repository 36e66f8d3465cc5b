//! The boards of the file that the app was opened with.

use rustc_hash::FxHashMap;

use super::action::Action;
use super::form::Form;
use super::state::BridgeTab;
use crate::bridge::{Board, Facts, Seat};
use crate::text::Mistake;
use crate::tui::shell::Menu;

#[derive(Default)]
pub(crate) struct BoardFile {
    pub(crate) boards: Vec<Board>,
    /// The index of the board on the table.
    pub(crate) chosen: Option<usize>,
    /// The seats whose cards are put on the table.
    pub(crate) seen: Vec<Seat>,
}

impl BoardFile {
    pub(super) fn has_a_choice(&self) -> bool {
        self.boards.len() > 1
    }

    /// The label of the board on the table, if there are others to choose.
    pub(super) fn chosen_name(&self) -> Option<String> {
        let index = self.chosen.filter(|_| self.has_a_choice())?;
        Some(match &self.boards[index].label {
            Some(label) => format!("board {label}"),
            None => format!("deal {}", index + 1),
        })
    }

    /// A board whose label does not single it out shows its place too, as `--nth` takes it.
    pub(super) fn menu(&self) -> Menu<Action> {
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
            menu.add(
                name,
                about,
                Action::UseBoard(index),
                self.chosen == Some(index),
            );
        }
        menu
    }
}

impl BridgeTab {
    /// Facts go with the board that they were given for. So the first board joins what is on the
    /// table, and a later one replaces it.
    pub(super) fn use_board(&mut self, index: usize) -> Result<(), Mistake> {
        let file = &self.board_file;
        let Some(board) = file.boards.get(index) else {
            return Ok(());
        };

        let mut facts = Facts::default();
        facts.read_hand(Seat::South, &board.text)?;
        facts.keep_only(&file.seen);
        facts.set_scale(self.question.facts.scale());

        if file.chosen.is_none() {
            for (seat, _) in self.question.facts.known_hands() {
                facts.read_hand(seat, &self.question.facts.spelled_hand(seat))?;
            }
            for claim in self.question.facts.claims() {
                facts.add_claim(claim.clone());
            }
        }

        self.use_form(Form::of(&facts), self.field)?;
        self.board_file.chosen = Some(index);
        Ok(())
    }
}

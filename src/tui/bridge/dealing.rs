//! The Deals view's state: the boards dealt so far, and the set that is exported or copied.

use super::action::Action;
use super::dialogs::Typed;
use super::state::BridgeTab;
use crate::Progress;
use crate::bridge::{Error, Facts, NumberedDeal, Solver};
use crate::report::bridge::DealFormat;
use crate::text::{Mistake, counted, whole_number};
use crate::tui::shell::{Lane, Menu, Motion, Prompt, Task, legacy::Dialog};

/// The app keeps every board that it deals. The command streams many more.
const MOST_BOARDS: usize = 1000;
/// The most boards that a window shows. They are dealt before the cursor gets to them.
pub(super) const MOST_IN_VIEW: usize = 16;
const FIRST_PACK: usize = 64;
/// One round of dealers and vulnerabilities.
const ROUND: usize = 16;

const SET_SIZES: [(usize, &str); 5] = [
    (1, "The first board alone"),
    (4, "Each seat deals once"),
    (ROUND, "Every dealer at every vulnerability"),
    (24, "A club evening"),
    (32, "A full set"),
];

const FORMATS: [(DealFormat, &str); 4] = [
    (
        DealFormat::Pbn,
        "For dealing machines and most bridge programs",
    ),
    (DealFormat::Lin, "For Bridge Base Online"),
    (DealFormat::Table, "Plain text, to print"),
    (DealFormat::Csv, "A row a board, for a spreadsheet"),
];

pub(super) fn format_name(format: DealFormat) -> &'static str {
    match format {
        DealFormat::Pbn => "PBN",
        DealFormat::Lin => "LIN",
        DealFormat::Table => "diagrams",
        DealFormat::Csv => "CSV",
        DealFormat::Json => "JSON",
    }
}

/// Which boards to deal.
#[derive(Clone, PartialEq)]
pub(super) struct Order {
    pub(super) facts: Facts,
    seed: u64,
    count: usize,
}

/// The first boards of a seed.
pub(super) struct Pack {
    pub(super) order: Order,
    pub(super) boards: Vec<NumberedDeal>,
}

impl Pack {
    pub(super) fn of(order: Order, progress: &Progress) -> Result<Self, Error> {
        let solver = Solver::with_progress(&order.facts, progress);
        let deals = solver.deals(order.seed, order.count as u64)?;

        let numbered = (1..).zip(deals).map(|(number, deal)| {
            Ok(NumberedDeal {
                number,
                deal: deal?,
                fixed_dealer: None,
            })
        });
        let boards = numbered.collect::<Result<_, Error>>()?;
        Ok(Self { order, boards })
    }
}

pub(super) struct DealsView {
    pub(super) task: Task<Order, Pack>,
    /// The last that could be dealt.
    pub(super) shown: Option<Pack>,
    pub(super) seed: u64,
    /// The chosen board, from 0.
    pub(super) cursor: usize,
    /// How many boards, from the first, are exported or copied.
    pub(super) set_size: usize,
    pub(super) format: DealFormat,
}

impl DealsView {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            task: Task::new(Lane::Visible),
            shown: None,
            seed,
            cursor: 0,
            set_size: ROUND,
            format: DealFormat::Pbn,
        }
    }

    /// What is shown, if it was dealt from these facts and the present seed.
    pub(super) fn pack_for(&self, facts: &Facts) -> Option<&Pack> {
        let shown = self.shown.as_ref();
        shown.filter(|pack| pack.order.facts == *facts && pack.order.seed == self.seed)
    }

    /// Each order costs a count of the facts, so orders grow by doubling and do not shrink.
    pub(super) fn order(&self, facts: &Facts) -> Order {
        let needed = (self.cursor + MOST_IN_VIEW)
            .max(self.set_size)
            .next_power_of_two();
        let dealt = self
            .pack_for(facts)
            .map_or(FIRST_PACK, |pack| pack.order.count);

        Order {
            facts: facts.clone(),
            seed: self.seed,
            count: needed.max(dealt).min(MOST_BOARDS),
        }
    }

    /// The boards to export or copy, once they are dealt.
    pub(super) fn set(&self, facts: &Facts) -> Option<&[NumberedDeal]> {
        self.pack_for(facts)?.boards.get(..self.set_size)
    }

    pub(super) fn use_seed(&mut self, seed: u64) {
        self.seed = seed;
        self.cursor = 0;
    }

    pub(super) fn move_cursor(&mut self, motion: Motion) {
        let boards = if motion == Motion::Last {
            self.set_size
        } else {
            MOST_BOARDS
        };
        self.cursor = motion.apply(self.cursor, boards, ROUND);
    }

    /// A number that no board has leaves the cursor from `before` the typing.
    pub(super) fn type_board_number(&mut self, text: &str, before: usize) -> Result<(), Mistake> {
        self.cursor = before;
        self.cursor = number_of_boards(text)? - 1;
        Ok(())
    }

    pub(super) fn type_set_size(&mut self, text: &str) -> Result<(), Mistake> {
        self.set_size = number_of_boards(text)?;
        Ok(())
    }

    pub(super) fn type_seed(&mut self, text: &str) -> Result<(), Mistake> {
        self.use_seed(whole_number(text)?);
        Ok(())
    }

    pub(super) fn dialog_for(&self, action: Action) -> Option<Dialog<BridgeTab>> {
        Some(match action {
            Action::TypeBoardNumber => Dialog::Prompt(Prompt::for_number(
                Typed::BoardNumber(self.cursor),
                "Board",
                MOST_BOARDS as u64,
            )),
            Action::TypeSeed => Dialog::Prompt(Prompt::new(
                Typed::Seed,
                "Seed",
                "A whole number. The same seed and facts always give the same boards.",
            )),
            Action::TypeSetSize => Dialog::Prompt(Prompt::new(
                Typed::SetSize,
                "Boards",
                format!("How many to export or copy, up to {MOST_BOARDS}."),
            )),
            Action::ListSetSizes => Dialog::Menu(self.set_sizes_menu()),
            Action::ListFormats => Dialog::Menu(self.formats_menu()),
            _ => return None,
        })
    }

    fn set_sizes_menu(&self) -> Menu<Action> {
        let mut menu =
            Menu::new("What e exports and y copies").typing_digits_into(Action::TypeSetSize);
        for (size, about) in SET_SIZES {
            menu.add(
                counted(size as u64, "board"),
                about,
                Action::SetSetSize(size),
                size == self.set_size,
            );
        }
        menu.add_other(
            &format!("Any number up to {MOST_BOARDS}"),
            Action::TypeSetSize,
        );
        menu
    }

    fn formats_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("How e and y write the boards");
        for (format, about) in FORMATS {
            menu.add(
                format_name(format),
                about,
                Action::SetFormat(format),
                format == self.format,
            );
        }
        menu
    }
}

fn number_of_boards(text: &str) -> Result<usize, Mistake> {
    let number = usize::try_from(whole_number(text)?).ok();
    number
        .filter(|number| (1..=MOST_BOARDS).contains(number))
        .ok_or_else(|| {
            Mistake::refusal(format!(
                "the app deals boards 1 to {MOST_BOARDS}; `oddsmith bridge deal` deals more"
            ))
        })
}

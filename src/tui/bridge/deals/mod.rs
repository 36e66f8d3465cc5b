//! Boards that fit the facts, and the set of them that is exported or copied.

mod board;

use std::io::{self, Write};

use rand::Rng;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::export::{figure_of, file_name};
use super::facts::panel::{self, Notes};
use super::facts::{self, CHOOSE_A_FIELD, Entries};
use super::readout::{command_key, draw_command, draw_error};
use super::tab::BridgeTab;
use crate::Progress;
use crate::bridge::{Error, Facts, NumberedDeal, Scale, Seat, Solver};
use crate::report::bridge::{DealFormat, DealSheet, Dealing};
use crate::text::{Mistake, counted, whole_number};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Lane, Menu, Motion, Prompt, Screen, Section,
    Task, Typed, keys,
};
use crate::tui::widgets::{Canvas, Theme, span};
use board::{MOST_IN_VIEW, draw_table, places, sheet, title};

/// The app keeps every board that it deals. The command streams many more.
const MOST_BOARDS: usize = 1000;
/// Seeds below this are short enough to read off the screen.
const SHORT_SEEDS: u64 = 1_000_000;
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

#[derive(Clone, Copy)]
pub enum Action {
    Facts(facts::Action),
    MoveCursor(Motion),
    /// With the cursor to go back to.
    TypeBoardNumber(usize),
    NewSeed,
    TypeSeed,
    ListSetSizes,
    SetSetSize(usize),
    TypeSetSize,
    ListFormats,
    SetFormat(DealFormat),
    ListDealers,
    SetDealer(Option<Seat>),
    CopyCommand,
}

/// Which boards to deal.
#[derive(Clone, PartialEq)]
struct DealOrder {
    facts: Facts,
    seed: u64,
    count: usize,
    dealer: Option<Seat>,
}

/// The first boards of a seed.
struct Pack {
    order: DealOrder,
    boards: Vec<NumberedDeal>,
}

impl Pack {
    fn of(order: DealOrder, progress: &Progress) -> Result<Self, Error> {
        let solver = Solver::with_progress(&order.facts, progress);
        let deals = solver.deals(order.seed, order.count as u64)?;

        let numbered = (1..).zip(deals).map(|(number, deal)| {
            Ok(NumberedDeal {
                number,
                deal: deal?,
                fixed_dealer: order.dealer.or(order.facts.dealer()),
            })
        });
        let boards = numbered.collect::<Result<_, Error>>()?;
        Ok(Self { order, boards })
    }
}

pub struct DealsScreen {
    task: Task<DealOrder, Pack>,
    seed: u64,
    /// The chosen board, from 0.
    cursor: usize,
    /// How many boards, from the first, are exported or copied.
    set_size: usize,
    format: DealFormat,
    /// `None` for the seat that opens, or else for each in turn.
    dealer: Option<Seat>,
}

impl DealsScreen {
    pub fn new(seed: u64) -> Self {
        Self {
            task: Task::with_stand_in(Lane::Visible),
            seed,
            cursor: 0,
            set_size: ROUND,
            format: DealFormat::Pbn,
            dealer: None,
        }
    }

    /// What is shown, if it was dealt from these facts and the present seed and dealer.
    fn pack_for(&self, facts: &Facts) -> Option<&Pack> {
        let shown = self.task.shown();
        shown.filter(|pack| {
            pack.order.facts == *facts
                && pack.order.seed == self.seed
                && pack.order.dealer == self.dealer
        })
    }

    /// Each order costs a count of the facts, so orders grow by doubling and do not shrink.
    fn order(&self, facts: &Facts) -> DealOrder {
        let needed = (self.cursor + MOST_IN_VIEW)
            .max(self.set_size)
            .next_power_of_two();
        let dealt = self
            .pack_for(facts)
            .map_or(FIRST_PACK, |pack| pack.order.count);

        DealOrder {
            facts: facts.clone(),
            seed: self.seed,
            dealer: self.dealer,
            count: needed.max(dealt).min(MOST_BOARDS),
        }
    }

    /// The boards to export or copy, once they are dealt.
    fn set(&self, facts: &Facts) -> Option<&[NumberedDeal]> {
        self.pack_for(facts)?.boards.get(..self.set_size)
    }

    fn view_name(&self) -> String {
        format!("deals-seed{}", self.seed)
    }

    fn use_seed(&mut self, seed: u64) {
        self.seed = seed;
        self.cursor = 0;
    }

    fn move_cursor(&mut self, motion: Motion) {
        let boards = if motion == Motion::Last {
            self.set_size
        } else {
            MOST_BOARDS
        };
        self.cursor = motion.apply(self.cursor, boards, ROUND);
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Action>> {
        Some(match action {
            Action::TypeBoardNumber(_) => {
                Dialog::Prompt(Prompt::for_number(action, "Board", MOST_BOARDS as u64))
            }
            Action::TypeSeed => Dialog::Prompt(Prompt::new(
                action,
                "Seed",
                "A whole number. The same seed and facts always give the same boards.",
            )),
            Action::TypeSetSize => Dialog::Prompt(Prompt::new(
                action,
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

    fn dealers_menu(&self, facts: &Facts) -> Menu<Action> {
        let mut menu = Menu::new("Who deals");
        let (name, about) = match facts.dealer() {
            Some(seat) => (
                "The first to call",
                format!("{}, by the facts", seat.name()),
            ),
            None => (
                "In turn",
                "As on duplicate boards, until a call is given".into(),
            ),
        };
        menu.add(name, about, Action::SetDealer(None), self.dealer.is_none());
        for seat in Seat::ALL {
            let dealer = Some(seat);
            menu.add(
                seat.name(),
                "On every board",
                Action::SetDealer(dealer),
                dealer == self.dealer,
            );
        }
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

    fn command(&self, facts: &Facts) -> Option<String> {
        let dealing = Dealing {
            seed: self.seed,
            count: self.set(facts)?.len() as u64,
        };

        let command = dealing.command_line(facts).options("--dealer", self.dealer);
        Some(match self.format {
            DealFormat::Table => command.to_string(),
            format => format!("{command} --format {}", extension(format)),
        })
    }

    fn draw_deals(&self, facts: &Facts, canvas: &mut Canvas<Action>, area: Rect) {
        let command_rows = if area.height >= 30 { 3 } else { 0 };
        let [boards, note, command] =
            Layout::vertical([Fill(1), Length(1), Length(command_rows)]).areas(area);
        self.draw_boards(facts, canvas, boards);

        if let Some(error) = self.task.error() {
            return draw_error(canvas, note, error);
        }

        let theme = canvas.theme;
        let keys = Line::from_iter([
            span('e', theme.key()),
            span(" saves and ", theme.muted()),
            span('y', theme.key()),
            span(" copies", theme.muted()),
        ]);
        let setting = |text: String| Line::from(span(format!("{text} ▾"), theme.accent()));
        let size = setting(counted(self.set_size as u64, "board"));
        let format = setting(format!("as {}", format_name(self.format)));
        let parts = vec![
            (keys, Action::ListSetSizes),
            (size, Action::ListSetSizes),
            (format, Action::ListFormats),
        ];
        canvas.buttons(parts, 1, note);
        draw_command(canvas, command, self.command(facts), Action::CopyCommand);
    }

    fn draw_boards(&self, facts: &Facts, canvas: &mut Canvas<Action>, area: Rect) {
        let is_figure = canvas.theme.is_figure;
        let places = if is_figure {
            sheet(self.set_size).1
        } else {
            places(area)
        };
        let first = if is_figure {
            0
        } else {
            self.cursor - self.cursor % places.len()
        };

        let Some(pack) = self.task.shown().filter(|pack| first < pack.boards.len()) else {
            if self.task.error().is_none() {
                canvas.pending(area, None);
            }
            return;
        };

        let is_stale = self.pack_for(facts).is_none();
        for ((index, board), &place) in pack.boards.iter().enumerate().skip(first).zip(&places) {
            let is_chosen = canvas.theme.marks(index == self.cursor && places.len() > 1);
            let [title_row, table] = Layout::vertical([Length(1), Fill(1)]).areas(place);

            canvas.render(title(board, is_chosen, is_stale, canvas.theme), title_row);
            draw_table(board, pack.order.facts.scale(), canvas, table);
            canvas.on_click(place, Action::MoveCursor(Motion::To(index)));
        }
    }
}

impl Screen for DealsScreen {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = (Entries, u64);

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let own = Section::new("Deals")
            .left_right(Action::MoveCursor, "The board before or after")
            .footer("board")
            .pages(Action::MoveCursor)
            .bind(
                keys::DIGITS,
                Action::TypeBoardNumber(self.cursor),
                "Type a board's number",
            )
            .up_down(
                |motion| Action::Facts(facts::Action::MoveInFields(motion)),
                CHOOSE_A_FIELD,
            )
            .footer("seat")
            .bind('n', Action::NewSeed, "Deal new boards, from a new seed")
            .footer("new")
            .bind('d', Action::ListDealers, "Choose the dealer")
            .bind([], Action::TypeSeed, "Type the seed of the boards")
            .bind(
                [],
                Action::ListSetSizes,
                "Choose how many boards to export or copy",
            )
            .bind(
                [],
                Action::ListFormats,
                "Choose the boards' format: PBN, LIN, diagrams or CSV",
            );
        vec![
            own,
            tab.table.keys(false).map(Action::Facts),
            command_key(Action::CopyCommand).when(self.set(tab.facts()).is_some()),
        ]
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Facts(action) => return Some(tab.act(action, effects)?.map(Action::Facts)),
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::NewSeed => self.use_seed(tab.generator.random_range(0..SHORT_SEEDS)),
            Action::SetSetSize(size) => self.set_size = size,
            Action::ListDealers => return Some(Dialog::Menu(self.dealers_menu(tab.facts()))),
            Action::SetDealer(dealer) => self.dealer = dealer,
            Action::SetFormat(format) => self.format = format,
            Action::CopyCommand => effects.copy(self.command(tab.facts())?),
            Action::TypeBoardNumber(_)
            | Action::TypeSeed
            | Action::ListSetSizes
            | Action::TypeSetSize
            | Action::ListFormats => {}
        }
        self.dialog(action)
    }

    fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        typed: Typed,
        _: &mut Effects,
    ) -> Result<(), Mistake> {
        match (action, typed) {
            (Action::Facts(action), _) => tab.table.typed(action, typed)?,
            (Action::TypeBoardNumber(before), _) => {
                // A number that no board has leaves the cursor where it was.
                self.cursor = before;
                if let Typed::SoFar(text) | Typed::Accepted(text) = typed {
                    self.cursor = number_of_boards(text.trim_end())? - 1;
                }
            }
            (Action::TypeSeed, Typed::Accepted(text)) => {
                self.use_seed(whole_number(text.trim_end())?)
            }
            (Action::TypeSetSize, Typed::Accepted(text)) => {
                self.set_size = number_of_boards(text.trim_end())?
            }
            _ => {}
        }
        Ok(())
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        let order = self.order(tab.facts());
        self.task
            .want(Some(order), effects, |order, progress, send| {
                send(Pack::of(order, progress)?);
                Ok(())
            });
        tab.table.plan(&self.task, effects);
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(tab.enter()?.map(Action::Facts))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task]
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        let what = if tab.facts().is_empty() {
            "Random boards"
        } else {
            "Random boards that fit the facts"
        };
        let dealer = match self.dealer.or(tab.facts().dealer()) {
            Some(seat) => format!("{seat} deals"),
            None => "in turn".into(),
        };
        Heading::new(format!("{what}, from seed {}", self.seed)).setting(
            "d",
            dealer,
            Action::ListDealers,
        )
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        if canvas.theme.is_figure {
            return self.draw_boards(tab.facts(), canvas, area);
        }

        let notes = Notes::default();
        let area = panel::draw_around(&tab.table, notes, &self.task, canvas, area, Action::Facts);
        self.draw_deals(tab.facts(), canvas, area);
    }

    /// The seed is among them, since nothing else brings its boards back.
    fn entries(&self, tab: &BridgeTab) -> Option<Self::Entries> {
        Some((tab.entries(), self.seed))
    }

    fn restore(&mut self, tab: &mut BridgeTab, (entries, seed): Self::Entries) {
        tab.restore(entries);
        self.seed = seed;
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["practice", "practise", "generate"]
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        let facts = tab.facts();
        let mut text = Vec::new();
        write_boards(self.set(facts)?, self.format, facts.scale(), &mut text).ok()?;
        String::from_utf8(text).ok()
    }

    fn export(&self, tab: &BridgeTab) -> Option<Export> {
        let boards = self.set(tab.facts())?.to_vec();
        let format = self.format;
        let scale = tab.facts().scale();

        let name = file_name(tab, &self.view_name());
        let count = counted(boards.len() as u64, "board");
        let what = format!("{count} as {}", format_name(format));
        let export = Export::new(name, what, move |out| {
            Ok(write_boards(&boards, format, scale, out)?)
        });
        Some(export.with_extension(extension(format)))
    }

    fn figure(&self, tab: &BridgeTab, theme: Theme) -> Option<Figure> {
        let (size, _) = sheet(self.set(tab.facts())?.len());
        let figure = figure_of(tab, &self.view_name(), size);
        Some(
            figure
                .key("hcp", "high-card points")
                .key(span("N", theme.error()), "a seat in red is vulnerable"),
        )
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

fn format_name(format: DealFormat) -> &'static str {
    match format {
        DealFormat::Pbn => "PBN",
        DealFormat::Lin => "LIN",
        DealFormat::Table => "diagrams",
        DealFormat::Csv => "CSV",
        DealFormat::Json => "JSON",
    }
}

fn write_boards(
    boards: &[NumberedDeal],
    format: DealFormat,
    scale: Scale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut sheet = DealSheet::new(format, scale, out)?;
    for board in boards {
        sheet.push(board)?;
    }
    sheet.finish()
}

/// Also the format's name on the command line, but for the diagrams, which need none there.
fn extension(format: DealFormat) -> &'static str {
    match format {
        DealFormat::Table => "txt",
        DealFormat::Csv => "csv",
        DealFormat::Json => "json",
        DealFormat::Pbn => "pbn",
        DealFormat::Lin => "lin",
    }
}

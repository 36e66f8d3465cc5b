//! How often a seat makes each opening call.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::export::{figure_of, file_name};
use super::facts::panel::{self, Notes};
use super::facts::{self, CHOOSE_A_FIELD, Entries};
use super::readout::{command_key, draw_command, draw_error, odds};
use super::tab::BridgeTab;
use crate::Probability;
use crate::bridge::{Call, Facts, Preset, Seat, Solver, System};
use crate::report::Format;
use crate::report::bridge::{Finding, Query};
use crate::text::{Mistake, counted, escaped};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Lane, Menu, Motion, Screen, Section, Task,
    Typed, keys,
};
use crate::tui::widgets::{
    ARROWS, Canvas, Ink, Prose, Scroll, Theme, bar, percent, shortened, span,
};

/// Your own hand first, and then partner's.
const SEATS: [Seat; 4] = [Seat::South, Seat::North, Seat::West, Seat::East];
const CALLS_IN_A_PAGE: usize = 10;

const PERCENT_WIDTH: u16 = 7;
/// A list this wide has room to say what each call shows.
const WIDE: u16 = 70;
const READOUT_ROWS: u16 = 2;
const COMMAND_ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub enum Action {
    Facts(facts::Action),
    MoveCursor(Motion),
    MoveInFields(Motion),
    MakeFact,
    ListSeats,
    ChooseSeat(Seat),
    ListSystems,
    /// By its place in the list.
    ChooseSystem(usize),
    CopyCommand,
}

/// The chance of each call from one seat.
struct Tally {
    seat: Seat,
    system: System,
    calls: Vec<(Call, Probability)>,
}

pub struct Calls {
    task: Task<(Facts, Seat), Tally>,
    /// `None` until the user chooses, for the first seat whose cards are not all known.
    seat: Option<Seat>,
    /// A call and not a row, so that the cursor stays on it in another system.
    chosen: Option<Call>,
    /// Whether Enter is for the chosen field, and not for the chosen call.
    is_on_facts: bool,
    /// Each with a line about it: the embedded ones, and the file that the app was opened with.
    systems: Vec<(System, String)>,
}

impl Calls {
    pub fn new(tab: &BridgeTab) -> Self {
        let mut systems = Vec::from(System::embedded().map(|(it, about)| (it, about.to_string())));
        let own = tab.facts().system();
        if systems.iter().all(|(system, _)| system != own) {
            let calls = counted(own.calls().len() as u64 - 1, "call");
            systems.push((own.clone(), format!("Your file, with {calls}")));
        }

        Self {
            task: Task::with_stand_in(Lane::Visible),
            seat: tab.who.seat(),
            chosen: None,
            is_on_facts: false,
            systems,
        }
    }

    fn seat(&self, facts: &Facts) -> Seat {
        let open = SEATS.into_iter().find(|&seat| !facts.hand(seat).is_full());
        self.seat.or(open).unwrap_or(Seat::South)
    }

    /// With no facts the panel is one line about Enter, which here may be for the call.
    fn shows_panel(&self, tab: &BridgeTab) -> bool {
        self.is_on_facts || tab.table.is_in_use()
    }

    fn calls(&self) -> &[(Call, Probability)] {
        self.task.shown().map_or(&[], |shown| &shown.calls)
    }

    fn cursor(&self) -> usize {
        let mut calls = self.calls().iter();
        let place = calls.position(|&(call, _)| Some(call) == self.chosen);
        place.unwrap_or(0)
    }

    fn move_cursor(&mut self, motion: Motion) {
        let to = motion.apply(self.cursor(), self.calls().len(), CALLS_IN_A_PAGE);
        self.chosen = self.calls().get(to).map(|&(call, _)| call);
        self.is_on_facts = false;
    }

    fn command(&self, tab: &BridgeTab) -> Option<String> {
        let query = Query::Calls(self.task.finished()?.seat);
        Some(query.command_line_with_chance(tab.facts(), &tab.table.question.asked))
    }

    fn view_name(&self, facts: &Facts) -> String {
        format!(
            "calls-{}-of-{}",
            system_name(facts),
            self.seat(facts).name()
        )
    }

    fn seats_menu(&self, facts: &Facts) -> Menu<Action> {
        let mut menu = Menu::new("Whose calls");
        for seat in SEATS {
            let about = format!("{} known", counted(facts.hand(seat).len() as u64, "card"));
            menu.add(
                seat.name(),
                about,
                Action::ChooseSeat(seat),
                seat == self.seat(facts),
            );
        }
        menu
    }

    fn systems_menu(&self, facts: &Facts) -> Menu<Action> {
        let mut menu = Menu::new("The system; --system FILE opens your own");
        for (place, (system, about)) in self.systems.iter().enumerate() {
            let is_current = system == facts.system();
            menu.add(
                escaped(system.name()),
                about,
                Action::ChooseSystem(place),
                is_current,
            );
        }
        menu
    }

    fn draw_calls(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        let air = u16::from(area.height >= 30);
        let [list, _, readout, command] = Layout::vertical([
            Fill(1),
            Length(air),
            Length(READOUT_ROWS + air),
            Length(air * COMMAND_ROWS),
        ])
        .areas(area);

        let error = self.task.error();
        match self.task.shown() {
            Some(shown) => self.draw_list(shown, canvas, list),
            None if error.is_none() => canvas.pending(list, None),
            None => {}
        }
        if let Some(error) = error {
            return draw_error(canvas, readout, error);
        }

        if let Some(shown) = self.task.finished()
            && let Some((call, chance)) = shown.calls.get(self.cursor())
        {
            let reading = format!(
                "{} {}: {}. {call} is {}.",
                shown.seat.name(),
                call.term(),
                odds(chance),
                shown.system.description(*call)
            );
            let mut prose = Prose::new(readout.width).with(&reading, Style::new().bold());
            if readout.height > prose.height() {
                prose.add(&format!("Exactly {chance}"), canvas.theme.accent());
            }
            canvas.render(prose.at_most(readout.height), readout);
        }
        draw_command(canvas, command, self.command(tab), Action::CopyCommand);
    }

    fn draw_list(&self, shown: &Tally, canvas: &mut Canvas<Action>, area: Rect) {
        let theme = canvas.theme;
        let calls = &shown.calls;
        let name_widths = calls.iter().map(|(call, _)| call.to_string().width());
        let name_width = name_widths.max().unwrap_or(0) as u16 + 2;

        // Most hands pass, and a bar for that would leave the others too short to compare.
        let bids = calls.iter().filter(|(call, _)| *call != Call::PASS);
        let peak = bids.map(|(_, chance)| chance.to_f64()).fold(0.0, f64::max);

        let height = usize::from(area.height);
        let step = if 2 * calls.len() <= height + 1 { 2 } else { 1 };
        let cursor = self.cursor();
        let scroll = Scroll::above_note(calls.len(), height).showing(cursor);

        let in_view = scroll.rows().zip(&calls[scroll.rows()]);
        for ((place, (call, chance)), row) in in_view.zip(area.rows().step_by(step)) {
            let [name, figure, length, about] = Layout::horizontal([
                Length(name_width),
                Length(PERCENT_WIDTH),
                Fill(1),
                Fill(u16::from(area.width >= WIDE && !theme.is_figure)),
            ])
            .spacing(1)
            .areas(row);

            let label = match (theme.marks(place == cursor), self.is_on_facts) {
                (true, false) => span(format!("▸{call} "), theme.selected()),
                (true, true) => span(format!("▸{call}"), Style::new().bold()),
                (false, _) => span(format!(" {call}"), Style::new().bold()),
            };
            canvas.render(label, name);
            canvas.render(
                Line::from(percent(chance, PERCENT_WIDTH)).right_aligned(),
                figure,
            );

            let ink = match self.task.finished() {
                None => Ink::GREY,
                Some(_) if theme.marks(place == cursor) => Ink::ORANGE,
                Some(_) => Ink::BLUE,
            };
            if *call != Call::PASS && peak > 0.0 {
                let bar = bar(chance.to_f64() / peak, length.width);
                canvas.render(span(bar, theme.text(ink)), length);
            }
            let summary = shortened(&shown.system.summary(*call), about.width);
            canvas.render(span(summary, theme.muted()), about);
            canvas.on_click(row, Action::MoveCursor(Motion::To(place)));
        }
        scroll.draw_more(ARROWS, canvas, area);
    }
}

impl Screen for Calls {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let own = Section::new("Calls")
            .up_down(Action::MoveCursor, "Choose a call")
            .footer("call")
            .pages(Action::MoveCursor)
            .bind(keys::ENTER, Action::MakeFact, "Make the chosen call a fact")
            .footer("make it a fact")
            .when(!self.is_on_facts && self.task.shown().is_some())
            .left_right(Action::MoveInFields, CHOOSE_A_FIELD)
            .footer("seat")
            .bind('o', Action::ListSeats, "Choose whose calls they are")
            .bind('b', Action::ListSystems, "Choose the bidding system")
            .found_by(["acol", "notrump", "majors"]);
        vec![
            own,
            tab.table
                .keys_of_panel(self.shows_panel(tab), false)
                .map(Action::Facts),
            command_key(Action::CopyCommand),
        ]
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Facts(action) => {
                self.is_on_facts &= !matches!(action, facts::Action::ClosePanel);
                return Some(tab.act(action, effects)?.map(Action::Facts));
            }
            Action::MoveCursor(motion) => self.move_cursor(motion),
            Action::MoveInFields(motion) if self.is_on_facts => {
                tab.act(facts::Action::MoveInFields(motion), effects);
            }
            Action::MoveInFields(_) => self.is_on_facts = true,
            Action::MakeFact => {
                let (call, chance) = self.calls().get(self.cursor())?;
                let seat = self.seat(tab.facts());
                let opening = Preset {
                    terms: call.term(),
                    ..Preset::opening(tab.facts().system(), *call)
                };
                if *chance == Probability::ZERO {
                    effects.refuse(format!(
                        "On these facts {} never {}.",
                        seat.name(),
                        call.term()
                    ));
                } else if let Err(mistake) = tab.table.add_call(seat, opening) {
                    effects.refuse(mistake);
                }
            }
            Action::ListSeats => return Some(Dialog::Menu(self.seats_menu(tab.facts()))),
            Action::ChooseSeat(seat) => self.seat = Some(seat),
            Action::ListSystems => return Some(Dialog::Menu(self.systems_menu(tab.facts()))),
            Action::ChooseSystem(place) => {
                let (system, _) = self.systems.get(place)?;
                if let Err(mistake) = tab.table.use_system(system.clone()) {
                    effects.refuse(mistake);
                }
            }
            Action::CopyCommand => effects.copy(self.command(tab)?),
        }
        None
    }

    fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        typed: Typed,
        _: &mut Effects,
    ) -> Result<(), Mistake> {
        match action {
            Action::Facts(action) => tab.table.typed(action, typed),
            _ => Ok(()),
        }
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        let wanted = Some((tab.facts().clone(), self.seat(tab.facts())));
        self.task
            .want(wanted, effects, |(facts, seat), progress, send| {
                send(Tally {
                    seat,
                    system: facts.system().clone(),
                    calls: Solver::with_progress(&facts, progress).calls(seat)?,
                });
                Ok(())
            });
        tab.table.plan(&self.task, effects);
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        self.is_on_facts = false;
        Some(tab.enter()?.map(Action::Facts))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.task]
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        let seat = self.seat(tab.facts());

        Heading::new(Query::Calls(seat).heading(true))
            .setting("o", seat.name(), Action::ListSeats)
            .setting("b", escaped(system_name(tab.facts())), Action::ListSystems)
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, mut area: Rect) {
        if let Some(shown) = self.task.finished().filter(|_| canvas.theme.is_figure) {
            return self.draw_list(shown, canvas, area);
        }

        if self.shows_panel(tab) {
            let notes = Notes {
                key_to_north: '←',
                ..Notes::default()
            };
            area = panel::draw_around(&tab.table, notes, &self.task, canvas, area, Action::Facts);
        }
        self.draw_calls(tab, canvas, area);
    }

    fn entries(&self, tab: &BridgeTab) -> Option<Entries> {
        Some(tab.entries())
    }

    fn restore(&mut self, tab: &mut BridgeTab, entries: Entries) {
        tab.restore(entries);
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["system", "bids", "opens", "passes", "frequency"]
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        let row = self
            .task
            .finished()
            .and_then(|it| it.calls.get(self.cursor()));
        tab.table.answer_or(row.map(|(_, chance)| chance))
    }

    fn figure(&self, tab: &BridgeTab, _: Theme) -> Option<Figure> {
        let Tally { system, calls, .. } = self.task.finished()?;
        let body = Size::new(Figure::WIDTH, calls.len() as u16);
        let figure = figure_of(tab, &self.view_name(tab.facts()), body)
            .note(format!("The system is {}:", system_name(tab.facts())));

        let explained = |figure: Figure, &(call, _): &(Call, Probability)| {
            figure.key(call.to_string(), system.summary(call))
        };
        Some(calls.iter().fold(figure, explained))
    }

    fn export(&self, tab: &BridgeTab) -> Option<Export> {
        let finding = Finding::Calls(self.task.finished()?.calls.clone());
        Some(Export::new(
            file_name(tab, &self.view_name(tab.facts())),
            "each call's chance as CSV",
            move |out| Ok(finding.write_rows(Format::Csv, out)?),
        ))
    }
}

/// A file goes by its name alone.
fn system_name(facts: &Facts) -> &str {
    let name = facts.system().name();
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

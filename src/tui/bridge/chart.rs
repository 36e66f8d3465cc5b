//! The chart of a seat's or a side's points, or of another measure, and the puzzle's answers.

use ratatui::layout::Rect;

use super::bars::{self, Bars, Plot};
use super::facts::{self, Entries, Field, Question};
use super::measure::ChartMeasure;
use super::puzzle::{self, Puzzle};
use super::tab::BridgeTab;
use crate::Progress;
use crate::bridge::{Error, Scale, Seat, Solver, Suit, Who};
use crate::report::bridge::{Finding, Query};
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Menu, Screen, Section, Typed,
};
use crate::tui::widgets::{Canvas, Theme};

const USUAL_SCALE: &str = "4-3-2-1";
/// Each as it is typed, and what it is for.
const OTHER_SCALES: [(&str, &str); 2] = [
    ("6-4-2-1", "Points with more weight on aces and kings"),
    ("1-1-1-1-1", "The number of honours, tens too"),
];

#[derive(Clone, Copy)]
pub enum Action {
    Bars(bars::Action),
    Puzzle(puzzle::Action),
    ListMeasures,
    ChartMeasure(ChartMeasure),
    /// On the scale that is typed so.
    ChartPoints(&'static str),
    ListWhose,
    ChartWho(Who),
    ListSuits,
    ChartSuit(Suit),
}

impl From<facts::Action> for Action {
    fn from(action: facts::Action) -> Self {
        Self::Bars(bars::Action::Facts(action))
    }
}

pub struct Chart {
    bars: Bars<ChartSubject>,
    puzzle: Puzzle,
}

impl Chart {
    pub fn new() -> Self {
        Self {
            bars: Bars::new(),
            puzzle: Puzzle::new(),
        }
    }

    fn charted_who(&self, tab: &BridgeTab) -> Who {
        self.bars
            .current_plot()
            .and_then(Plot::who)
            .unwrap_or(tab.who)
    }

    fn use_measure(&mut self, tab: &mut BridgeTab, measure: ChartMeasure) {
        tab.measure = measure;
        self.bars.cursor = None;
    }

    fn whose_menu(&self, tab: &BridgeTab) -> Menu<Action> {
        let mut menu = Menu::new("Whose chart");
        let sides = [Who::NORTH_SOUTH, Who::EAST_WEST]
            .into_iter()
            .filter(|_| tab.measure != ChartMeasure::Shapes);

        for who in sides.chain(Seat::ALL.map(Who::from)) {
            let about = if who.seat().is_some() {
                "One hand"
            } else {
                "Both hands together"
            };
            menu.add(
                who.name(),
                about,
                Action::ChartWho(who),
                who == self.charted_who(tab),
            );
        }
        menu
    }
}

impl Screen for Chart {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let mut own = Section::new("Chart")
            .bind(
                'm',
                Action::ListMeasures,
                "Choose the measure, or a point scale",
            )
            .bind('o', Action::ListWhose, "Choose whose chart it is")
            .bind('s', Action::ListSuits, "Choose the suit")
            .when(tab.measure == ChartMeasure::Length);
        for measure in ChartMeasure::ALL {
            own = own
                .bind([], choice_of(measure), measure.about())
                .when(!is_charted(tab, measure));
        }

        let bars = self.bars.keys(tab).into_iter();
        let mut sections = vec![own];
        sections.extend(bars.map(|it| it.map(Action::Bars)));
        for binding in sections.iter_mut().flat_map(|it| &mut it.bindings) {
            binding.is_live &= !self.puzzle.is_open();
        }
        sections.push(self.puzzle.keys().map(Action::Puzzle));
        sections
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Bars(action) => {
                let label = tab.measure.cursor_label();
                let dialog = self.bars.act(tab, action, label, effects);
                return Some(dialog?.map(Action::Bars));
            }
            Action::Puzzle(action) => self.puzzle.act(action),
            Action::ListMeasures => return Some(Dialog::Menu(measures_menu(tab))),
            Action::ChartMeasure(measure) => self.use_measure(tab, measure),
            Action::ChartPoints(scale) => {
                // The usual scale is no entry, so choosing it leaves nothing to undo.
                let text = if scale == USUAL_SCALE { "" } else { scale };
                tab.act(facts::Action::Fill(Field::Scale, text), effects);
                self.use_measure(tab, ChartMeasure::Points);
            }
            Action::ListWhose => return Some(Dialog::Menu(self.whose_menu(tab))),
            Action::ChartWho(who) => {
                tab.who = who;
                tab.who_chosen_under = Some(tab.facts().clone());
                self.bars.cursor = None;
            }
            Action::ListSuits => return Some(Dialog::Menu(tab.suits_menu(Action::ChartSuit))),
            Action::ChartSuit(suit) => tab.suit = suit,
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
        let Action::Bars(action) = action else {
            return Ok(());
        };
        self.bars.typed(tab, action, typed)?;

        // Whoever settles on a point scale wants to see points on it.
        if let bars::Action::Facts(facts::Action::EditField(Field::Scale)) = action
            && let Typed::Accepted(_) = typed
        {
            self.use_measure(tab, ChartMeasure::Points);
        }
        Ok(())
    }

    fn entries(&self, tab: &BridgeTab) -> Option<Entries> {
        Some(tab.entries())
    }

    fn restore(&mut self, tab: &mut BridgeTab, entries: Entries) {
        self.puzzle.act(puzzle::Action::Close);
        tab.restore(entries);
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["points", "hcp", "histogram", "distribution", "patterns"]
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        tab.who_chosen_under
            .take_if(|facts| *facts != tab.table.question.facts);

        let subject = ChartSubject {
            who: tab.who,
            may_turn: tab.who_chosen_under.is_none(),
            measure: tab.measure,
            suit: tab.suit,
        };
        self.bars.plan(tab, subject, plot, effects);
        self.puzzle.plan(effects);
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        if self.puzzle.is_open() {
            return Heading::new(puzzle::SUMMARY);
        }

        let mut heading = Heading::new(self.bars.task.shown().map(summary).unwrap_or_default());
        let who = self.charted_who(tab);
        heading = match tab.table.board_file.chosen_name() {
            Some(board) => heading
                .setting("f", board, facts::Action::ListBoards.into())
                .setting("o", Field::About(who).name(), Action::ListWhose),
            None => heading.setting("o", who.name(), Action::ListWhose),
        };

        let measure = match tab.facts().unusual_scale() {
            Some(scale) if tab.measure == ChartMeasure::Points => scale.dashed(),
            _ => tab.measure.name().into(),
        };
        heading = heading.setting("m", measure, Action::ListMeasures);
        if tab.measure == ChartMeasure::Length {
            heading = heading.setting("s", tab.suit.symbol(), Action::ListSuits);
        }
        heading
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(self.bars.enter(tab)?.map(Action::Bars))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.bars.task, self.puzzle.task()]
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        if self.puzzle.is_open() {
            canvas.nested(Action::Puzzle, |canvas| self.puzzle.draw(canvas, area));
        } else {
            canvas.nested(Action::Bars, |canvas| self.bars.draw(tab, canvas, area));
        }
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        if self.puzzle.is_open() {
            self.puzzle.exact_value()
        } else {
            self.bars.exact_value(tab)
        }
    }

    fn figure(&self, tab: &BridgeTab, _: Theme) -> Option<Figure> {
        if self.puzzle.is_open() {
            self.puzzle.figure()
        } else {
            self.bars.figure(tab)
        }
    }

    fn export(&self, tab: &BridgeTab) -> Option<Export> {
        if self.puzzle.is_open() {
            self.puzzle.export()
        } else {
            self.bars.export(tab)
        }
    }
}

/// Plain "points" are always on the usual scale.
fn choice_of(measure: ChartMeasure) -> Action {
    match measure {
        ChartMeasure::Points => Action::ChartPoints(USUAL_SCALE),
        _ => Action::ChartMeasure(measure),
    }
}

fn is_charted(tab: &BridgeTab, measure: ChartMeasure) -> bool {
    tab.measure == measure
        && (measure != ChartMeasure::Points || tab.facts().unusual_scale().is_none())
}

fn measures_menu(tab: &BridgeTab) -> Menu<Action> {
    let other = facts::Action::EditField(Field::Scale).into();
    let mut menu = Menu::new("What to chart").typing_digits_into(other);
    for measure in ChartMeasure::ALL {
        let is_current = is_charted(tab, measure);
        menu.add(
            measure.name(),
            measure.about(),
            choice_of(measure),
            is_current,
        );
    }
    for (text, about) in OTHER_SCALES {
        let is_current = tab.measure == ChartMeasure::Points
            && Scale::read(text).is_ok_and(|scale| scale == tab.facts().scale());
        menu.add(text, about, Action::ChartPoints(text), is_current);
    }
    menu.add_other("Points with any whole values for A, K, Q, J and 10", other);

    let (name, about) = if tab.style.is_cumulative {
        ("exactly", "Draw the chance of each value alone")
    } else {
        ("cumulative", "Draw the chance of at least each value")
    };
    menu.add(
        name,
        about,
        Action::Bars(bars::Action::ToggleCumulative),
        false,
    );

    let (name, about) = if tab.style.is_logarithmic {
        ("linear", "Draw each bar as tall as its chance")
    } else {
        ("logarithmic", "Draw the rare values large enough to see")
    };
    menu.add(
        name,
        about,
        Action::Bars(bars::Action::ToggleLogarithmic),
        false,
    );
    menu
}

fn summary(plot: &Plot) -> String {
    let has_usual_scale = plot.question.facts.unusual_scale().is_none();
    let what = plot.query.heading(has_usual_scale);

    match plot.settled {
        None => what,
        Some(who) => format!("{what} ({} is settled)", who.name()),
    }
}

/// What the user wants charted.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ChartSubject {
    who: Who,
    /// Whether to turn to someone else if the facts settle the chart of `who`.
    may_turn: bool,
    measure: ChartMeasure,
    suit: Suit,
}

fn plot(question: Question, subject: ChartSubject, progress: &Progress) -> Result<Plot, Error> {
    let solver = Solver::with_progress(&question.facts, progress);
    let Charted {
        query,
        finding,
        settled,
    } = chart(&question, subject, &solver)?;
    Ok(Plot {
        settled,
        ..Plot::of(question, query, finding, progress)?
    })
}

struct Charted {
    query: Query,
    finding: Finding,
    settled: Option<Who>,
}

impl Charted {
    fn of(query: Query, solver: &Solver) -> Result<Self, Error> {
        let finding = Finding::of(&query, solver)?;
        Ok(Self {
            query,
            finding,
            settled: None,
        })
    }

    /// Whether there is only one bar.
    fn is_settled(&self) -> bool {
        match &self.finding {
            Finding::Shapes(shapes) => shapes.len() == 1,
            finding => finding
                .counts()
                .is_some_and(|counts| counts.values().count() == 1),
        }
    }
}

/// The subject's chart, or if that is settled, the first that is still open.
fn chart(question: &Question, subject: ChartSubject, solver: &Solver) -> Result<Charted, Error> {
    let chart_of = |who: Who| {
        let query = match subject.measure {
            ChartMeasure::Points => Query::Points(who),
            ChartMeasure::Length => Query::Length(who, subject.suit),
            ChartMeasure::Shapes => Query::Shapes(who.seat().unwrap_or(Seat::North)),
            ChartMeasure::Controls => Query::Controls(who),
            ChartMeasure::Losers => Query::Losers(who),
        };
        Charted::of(query, solver)
    };

    // A side has no shape, so one of its seats stands for it.
    let wanted = match subject.who {
        Who::NORTH_SOUTH if subject.measure == ChartMeasure::Shapes => Seat::North.into(),
        Who::EAST_WEST if subject.measure == ChartMeasure::Shapes => Seat::West.into(),
        who => who,
    };
    let first = chart_of(wanted)?;
    if !subject.may_turn || !first.is_settled() {
        return Ok(first);
    }

    let seats = [Seat::North, Seat::West, Seat::East, Seat::South].map(Who::from);
    let side = (subject.measure != ChartMeasure::Shapes).then_some(Who::NORTH_SOUTH);
    let is_open = |who: &Who| {
        who.seat()
            .is_none_or(|seat| !question.facts.hand(seat).is_full())
    };
    let others = side.into_iter().chain(seats).filter(|&who| who != wanted);

    for other in others.filter(is_open) {
        match chart_of(other) {
            Ok(chart) if !chart.is_settled() => {
                return Ok(Charted {
                    settled: Some(wanted),
                    ..chart
                });
            }
            // Nobody asked for this one, so its refusal is no news.
            Ok(_) | Err(Error::OutOfReach(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(first)
}

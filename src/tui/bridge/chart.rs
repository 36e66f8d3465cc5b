//! The chart of a seat's or a side's points, suit length or shape.

use ratatui::layout::Rect;

use super::bars::{self, Bars, Plot};
use super::facts::{self, Field, Question, Strength};
use super::tab::BridgeTab;
use crate::Progress;
use crate::bridge::{Error, Seat, Solver, Suit, Who};
use crate::report::bridge::{Finding, Query};
use crate::text::Mistake;
use crate::tui::shell::{AnyTask, Dialog, Effects, Export, Heading, Menu, Screen, Section, Typed};
use crate::tui::widgets::{Canvas, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Points,
    Length,
    Shapes,
}

#[derive(Clone, Copy)]
pub enum Action {
    Bars(bars::Action),
    /// Does nothing more than bring the list of commands here.
    Show,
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
    kind: Kind,
    bars: Bars<Subject>,
    /// The measure that the cursor's value is in.
    measure: Strength,
}

impl Chart {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            bars: Bars::new(),
            measure: Strength::Points,
        }
    }

    fn charted_who(&self, tab: &BridgeTab) -> Who {
        self.bars
            .current_plot()
            .and_then(Plot::who)
            .unwrap_or(tab.who)
    }

    fn cursor_label(&self) -> &'static str {
        match (self.kind, self.measure) {
            (Kind::Points, Strength::Points) => "Points",
            (Kind::Points, Strength::Controls) => "Controls",
            (Kind::Points, Strength::Losers) => "Losers",
            (Kind::Length, _) => "Cards",
            (Kind::Shapes, _) => "Rank of the shape",
        }
    }

    fn whose_menu(&self, tab: &BridgeTab) -> Menu<Action> {
        let mut menu = Menu::new("Whose chart");
        let sides = [Who::NORTH_SOUTH, Who::EAST_WEST]
            .into_iter()
            .filter(|_| self.kind != Kind::Shapes);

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
    type Entries = ();

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let about = match self.kind {
            Kind::Points => "Points: high-card points, controls or losers",
            Kind::Length => "Length: the cards in one suit",
            Kind::Shapes => "Shapes: the hand patterns",
        };
        let own = Section::new("Points, Length and Shapes")
            .bind('o', Action::ListWhose, "Choose whose chart it is")
            .footer("whose")
            .bind('s', Action::ListSuits, "Choose the suit")
            .when(self.kind == Kind::Length)
            .bind([], Action::Show, about);

        let shared = self.bars.keys(tab).into_iter();
        shared.map(|it| it.map(Action::Bars)).chain([own]).collect()
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Bars(action) => {
                let dialog = self.bars.act(tab, action, self.cursor_label(), effects);
                return Some(dialog?.map(Action::Bars));
            }
            Action::Show => {}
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

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        if self.measure != tab.table.measure {
            self.measure = tab.table.measure;
            self.bars.cursor = None;
        }
        tab.who_chosen_under
            .take_if(|facts| *facts != tab.table.question.facts);

        let subject = Subject {
            kind: self.kind,
            who: tab.who,
            may_turn: tab.who_chosen_under.is_none(),
            measure: self.measure,
            suit: tab.suit,
        };
        self.bars.plan(tab, subject, plot, effects);
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        let mut heading = Heading::new(self.bars.plot.as_ref().map(summary).unwrap_or_default());
        let who = self.charted_who(tab);

        heading = match tab.table.board_file.chosen_name() {
            Some(board) => heading
                .setting("", board, facts::Action::ListBoards.into())
                .setting("", Field::About(who).name(), Action::ListWhose),
            None => heading.setting("", who.name(), Action::ListWhose),
        };
        match self.kind {
            Kind::Points => {
                let scale = match self.measure {
                    Strength::Points => tab.facts().scale().dashed(),
                    measure => measure.name().into(),
                };
                heading.setting("", scale, facts::Action::ListScales.into())
            }
            Kind::Length => heading.setting(
                "",
                format!("{} {}", tab.suit.symbol(), tab.suit),
                Action::ListSuits,
            ),
            Kind::Shapes => heading,
        }
    }

    fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        typed: Typed,
        _: &mut Effects,
    ) -> Result<(), Mistake> {
        match action {
            Action::Bars(action) => self.bars.typed(tab, action, typed),
            _ => Ok(()),
        }
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(self.bars.enter(tab)?.map(Action::Bars))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.bars.task]
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        canvas.nested(Action::Bars, |canvas| self.bars.draw(tab, canvas, area));
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        self.bars.exact_value(tab)
    }

    fn export(&self, _: &BridgeTab) -> Option<Export> {
        self.bars.export()
    }
}

/// `North holds`, `North and South hold together`.
fn holds(who: Who) -> String {
    match who {
        Who::NORTH_SOUTH => "North and South hold together".into(),
        Who::EAST_WEST => "East and West hold together".into(),
        seat => format!("{} holds", seat.name()),
    }
}

fn summary(plot: &Plot) -> String {
    let what = match plot.query {
        Query::Points(who) if plot.question.facts.unusual_scale().is_some() => {
            format!("How many points {}", holds(who))
        }
        Query::Points(who) => format!("How many high-card points {}", holds(who)),
        Query::Controls(who) => format!("How many controls {}", holds(who)),
        Query::Losers(who) => format!("How many losers {}", holds(who)),
        Query::Length(who, suit) => format!("How many {suit} {}", holds(who)),
        Query::Shapes(seat) => format!("{}'s suit lengths, likeliest first", seat.name()),
        _ => String::new(),
    };

    match plot.settled {
        None => what,
        Some(who) => format!("{what} ({who} is settled)"),
    }
}

/// What the user wants charted.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Subject {
    kind: Kind,
    who: Who,
    /// Whether to turn to someone else if the facts settle the chart of `who`.
    may_turn: bool,
    measure: Strength,
    suit: Suit,
}

fn plot(question: Question, subject: Subject, progress: &Progress) -> Result<Plot, Error> {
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
fn chart(question: &Question, subject: Subject, solver: &Solver) -> Result<Charted, Error> {
    let chart_of = |who: Who| {
        let query = match (subject.kind, who.seat()) {
            (Kind::Shapes, seat) => Query::Shapes(seat.unwrap_or(Seat::North)),
            (Kind::Length, _) => Query::Length(who, subject.suit),
            (Kind::Points, _) => match subject.measure {
                Strength::Points => Query::Points(who),
                Strength::Controls => Query::Controls(who),
                Strength::Losers => Query::Losers(who),
            },
        };
        Charted::of(query, solver)
    };

    // A side has no shape, so one of its seats stands for it.
    let wanted = match subject.who {
        Who::NORTH_SOUTH if subject.kind == Kind::Shapes => Seat::North.into(),
        Who::EAST_WEST if subject.kind == Kind::Shapes => Seat::West.into(),
        who => who,
    };
    let first = chart_of(wanted)?;
    if !subject.may_turn || !first.is_settled() {
        return Ok(first);
    }

    let seats = [Seat::North, Seat::West, Seat::East, Seat::South].map(Who::from);
    let side = (subject.kind != Kind::Shapes).then_some(Who::NORTH_SOUTH);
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

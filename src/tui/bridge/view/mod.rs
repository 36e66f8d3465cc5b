//! Drawing the Bridge tab, one file a panel.

mod cards;
mod chart;
mod deals;
mod fields;
mod hand;
mod puzzle;
mod reading;
mod readout;
mod seats;
mod values;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::action::{Action, View};
use super::dealing::format_name;
use super::form::Field;
use super::plot::{Measure, Plot};
use super::state::BridgeTab;
use crate::bridge::{VacantPlaces, Who};
use crate::report::bridge::{Query, SplitBasis};
use crate::text::counted;
use crate::tui::shell::Heading;
use crate::tui::widgets::Canvas;

const GAP: u16 = 2;

pub(super) fn heading(tab: &BridgeTab) -> Heading<Action> {
    let summary = match (tab.puzzle_row, &tab.plot) {
        (Some(_), _) => "The puzzle's six questions, a to f, on 4-3-2-1 points".into(),
        _ if tab.view == View::Cards => {
            "Who has each missing honour; the likeliest seat stands out".into()
        }
        _ if tab.view == View::Deals => deals::summary(tab),
        (None, Some(plot)) => summary(plot),
        (None, None) => String::new(),
    };

    let mut heading = Heading::new(summary);
    for view in View::ALL {
        let is_open = view == tab.view && tab.puzzle_row.is_none();
        heading = heading.view(view.name(), is_open, Action::OpenView(view));
    }
    if tab.puzzle_row.is_some() {
        return heading;
    }

    // Splits and Deals have settings of their own that fill the row.
    let board = tab
        .board_file
        .chosen_name()
        .filter(|_| !matches!(tab.view, View::Splits | View::Deals));
    if let Some(name) = &board {
        heading = heading.setting(name, Action::ListBoards);
    }

    let who = match board {
        Some(_) => Field::About(tab.charted_who()).name(),
        None => tab.charted_who().name(),
    };
    let suit = format!("{} {}", tab.suit.symbol(), tab.suit);
    let scale = match tab.measure {
        Measure::Points => tab.question.facts.scale().dashed(),
        measure => measure.name().into(),
    };
    match tab.view {
        View::Points => heading
            .setting(who, Action::ListWhose)
            .setting(scale, Action::ListScales),
        View::Length => heading
            .setting(who, Action::ListWhose)
            .setting(suit, Action::ListSuits),
        View::Shapes => heading.setting(who, Action::ListWhose),
        View::Cards => heading,
        View::Deals => heading
            .setting(
                counted(tab.dealing.set_size as u64, "board"),
                Action::ListSetSizes,
            )
            .setting(format_name(tab.dealing.format), Action::ListFormats),
        View::Splits => {
            let basis = match tab.question.vacant {
                Some(VacantPlaces { west, east }) => format!("vacant {west},{east}"),
                None => "by the facts".into(),
            };
            let missing = tab
                .charted_missing()
                .map_or("…".into(), |missing| missing.to_string());
            heading
                .setting(format!("{missing} missing"), Action::ListMissing)
                .setting(tab.suit.symbol(), Action::ListSuits)
                .setting(basis, Action::ListSplitBases)
        }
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
        Query::Split { missing, basis } => {
            let cards = match basis {
                SplitBasis::Facts(suit) => suit.to_string(),
                SplitBasis::Vacant(_) => "cards".into(),
            };
            format!("How {missing} missing {cards} divide between West and East")
        }
        _ => String::new(),
    };

    match plot.settled {
        None => what,
        Some(who) => format!("{what} ({who} is settled)"),
    }
}

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    if let Some(row) = tab.puzzle_row {
        return puzzle::draw(tab, canvas, area, row);
    }

    let area = reading::draw(tab, canvas, area);
    let draw_view = match tab.view {
        View::Cards => cards::draw,
        View::Deals => deals::draw,
        _ => return draw_with_chart(tab, canvas, area),
    };

    let seats_width = (area.width * 3 / 10).clamp(seats::LEAST_WIDTH + 2, seats::WIDEST);
    let [left, right] = Layout::horizontal([Fill(1), Length(seats_width)])
        .spacing(GAP)
        .areas(area);
    draw_view(tab, canvas, left);
    seats::draw(tab, canvas, right);
}

fn draw_with_chart(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    // The chart takes the widest bars that leave room for the seats and, in a wide window, for its
    // values. What whole bars cannot fill goes to those two.
    let has_values = area.width >= 48 + seats::LEAST_WIDTH + values::LEAST_WIDTH + 2 * GAP;
    let values_room = if has_values {
        values::LEAST_WIDTH + GAP
    } else {
        0
    };
    let room = area.width - seats::LEAST_WIDTH - GAP - values_room;
    let chart_width = tab
        .plot
        .as_ref()
        .map_or(room, |plot| chart::filling_width(plot, room));

    let [left, rest] = Layout::horizontal([Length(chart_width), Fill(1)])
        .spacing(GAP)
        .areas(area);
    let spare = (room - chart_width) / 2;
    let [middle, right] = Layout::horizontal([
        Length(if has_values { values_room + spare } else { 0 }),
        Fill(1),
    ])
    .areas(rest);

    let [top, bottom] = Layout::vertical([Fill(1), Length(readout::height(area))]).areas(left);
    chart::draw(tab, canvas, top);
    readout::draw(tab, canvas, bottom);
    values::draw(
        tab,
        canvas,
        Rect {
            width: middle.width.saturating_sub(GAP),
            ..middle
        },
    );
    seats::draw(tab, canvas, right);
}

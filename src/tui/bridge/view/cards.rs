//! The Cards view: each missing honour's chance by seat.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::hand::symbol;
use super::readout::{draw_command, draw_error};
use crate::Probability;
use crate::bridge::{Place, Seat};
use crate::tui::bridge::action::Action;
use crate::tui::bridge::honours::{Whereabouts, favourites};
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::{AnyTask, Motion, scrolled};
use crate::tui::widgets::{Canvas, Column, Grid, Ink, Prose, Theme, bar, percent, span};

const CARD_WIDTH: u16 = 4;
const PERCENT_WIDTH: u16 = 6;
/// For the sentence and the fraction.
const READOUT_ROWS: u16 = 4;
const COMMAND_ROWS: u16 = 3;

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let is_tall = area.height >= 30;
    let air = u16::from(is_tall);
    let [list, _, readout, command] = Layout::vertical([
        Fill(1),
        Length(air),
        Length(READOUT_ROWS),
        Length(air * COMMAND_ROWS),
    ])
    .areas(area);

    let error = tab.honours.task.error();
    match &tab.honours.shown {
        Some(shown) if shown.places.is_empty() => {
            let note = "Every ace, king, queen, jack and ten is placed.";
            canvas.render(Prose::new(list.width).with(note, Style::new()), list);
        }
        Some(shown) => draw_list(tab, shown, canvas, list),
        None if error.is_none() => canvas.pending(list, None),
        None => {}
    }

    if let Some(error) = error {
        return draw_error(canvas, readout, error);
    }
    if let Some(shown) = tab.honours.finished()
        && let Some(place) = shown.places.get(tab.honours.cursor())
    {
        let prose = reading(place, shown, readout.width, canvas.theme);
        canvas.render(prose.at_most(readout.height), readout);
    }
    draw_command(tab, canvas, command);
}

/// The rows of the list, each the index of a place. Suits stand apart where there is room.
fn rows(places: &[Place], room: usize) -> Vec<Option<usize>> {
    let mut rows = Vec::new();
    for (index, place) in places.iter().enumerate() {
        if index > 0 && places[index - 1].card().suit != place.card().suit {
            rows.push(None);
        }
        rows.push(Some(index));
    }

    if rows.len() > room {
        rows.retain(Option::is_some);
    }
    rows
}

fn draw_list(tab: &BridgeTab, shown: &Whereabouts, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let seats = shown.open_seats();
    let seat_width =
        (area.width.saturating_sub(CARD_WIDTH) / seats.len().max(1) as u16).saturating_sub(1);
    let bar_width = seat_width.saturating_sub(PERCENT_WIDTH + 1);

    let capacity = Grid::<Action>::capacity(area);
    let rows = rows(&shown.places, capacity);
    let overflows = rows.len() > capacity;
    let room = capacity.saturating_sub(overflows.into());
    let cursor = tab.honours.cursor();
    let top = scrolled(0, cursor, room, rows.len());

    let title = |seat: &Seat| {
        Column::left(
            format!("{:>1$}", seat.name(), PERCENT_WIDTH.into()),
            seat_width,
        )
    };
    let columns = std::iter::once(Column::left("", CARD_WIDTH)).chain(seats.iter().map(title));
    let row_height = if 2 * rows.len() <= capacity { 2 } else { 1 };
    let mut grid = Grid::new(columns.collect::<Vec<_>>()).with_row_height(row_height);

    let is_stale = tab.honours.finished().is_none();
    for &row in rows.iter().skip(top).take(room) {
        let Some(index) = row else {
            grid.push([], Action::MoveInHonours(Motion::To(cursor)));
            continue;
        };
        let place = &shown.places[index];
        let (likeliest, _) = favourites(place);

        let mut cells = vec![card_cell(place, index == cursor, theme)];
        cells.extend(seats.iter().map(|seat| {
            let standing = match likeliest.contains(seat) {
                true if !is_stale && likeliest.len() == seats.len() => Standing::Level,
                true if !is_stale => Standing::Ahead,
                _ => Standing::Behind,
            };
            chance_cell(&place.chance(*seat), standing, bar_width, theme)
        }));
        grid.push(cells, Action::MoveInHonours(Motion::To(index)));
    }
    grid.draw(canvas, area);

    if overflows {
        let hidden = [('↑', top), ('↓', rows.len().saturating_sub(top + room))];
        let notes = hidden.into_iter().filter(|&(_, count)| count > 0);
        let note: String = notes
            .map(|(arrow, count)| format!(" {arrow} {count} more "))
            .collect();
        canvas.render(
            span(note, theme.muted()),
            area.rows().next_back().unwrap_or_default(),
        );
    }
}

fn card_cell(place: &Place, is_chosen: bool, theme: Theme) -> Line<'static> {
    let card = place.card();
    if is_chosen {
        return span(format!("▸{card} "), theme.selected()).into();
    }
    Line::from(vec![
        " ".into(),
        symbol(card.suit, theme),
        span(card.rank, Style::new().bold()),
    ])
}

/// How a seat's chance of a card compares with the others'.
#[derive(Clone, Copy)]
enum Standing {
    Ahead,
    Level,
    Behind,
}

/// A figure, and a bar that would fill `bar_width` if the card were certain.
fn chance_cell(
    chance: &Probability,
    standing: Standing,
    bar_width: u16,
    theme: Theme,
) -> Line<'static> {
    let (style, ink) = match standing {
        Standing::Ahead => (Style::new().bold(), Ink::ORANGE),
        Standing::Level => (Style::new(), Ink::BLUE),
        Standing::Behind => (theme.muted(), Ink::GREY),
    };
    let figure = format!(
        "{:>1$} ",
        percent(chance, PERCENT_WIDTH),
        PERCENT_WIDTH.into()
    );
    span(figure, style) + span(bar(chance.to_f64(), bar_width), theme.text(ink))
}

fn reading(place: &Place, shown: &Whereabouts, width: u16, theme: Theme) -> Prose {
    let (seats, chance) = favourites(place);
    let whose = match seats[..] {
        [seat] => seat.name(),
        _ => "Each",
    };

    let mut prose = Prose::new(width);
    prose.add(&sentence(place, &shown.open_seats()), Style::new().bold());
    prose.add(&format!("{whose}: exactly {chance}"), theme.accent());
    if shown.facts.claims().is_empty() && seats.len() > 1 {
        prose.add("What a seat has called (p) tilts the odds.", theme.muted());
    }
    prose
}

fn sentence(place: &Place, open_seats: &[Seat]) -> String {
    let card = place.card();
    let (seats, chance) = favourites(place);
    let figure = percent(&chance, 9);

    let names: Vec<_> = seats.iter().map(|seat| seat.name()).collect();
    match names[..] {
        [name] if chance == Probability::ONE => format!("{name} must have the {card}."),
        [name] if open_seats.len() == 2 => {
            format!("{name} is likelier to have the {card}: {figure}.")
        }
        [name] => format!("{name} is likeliest to have the {card}: {figure}."),
        [ref others @ .., last] if names.len() < Seat::ALL.len() => {
            format!(
                "{} and {last} are equally likely to have the {card}: {figure} each.",
                others.join(", ")
            )
        }
        _ => format!("All four are equally likely to have the {card}: {figure} each."),
    }
}

//! The facts, round a table as bridge is always drawn, and under them what is asked.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::form::Field;
use super::table::{Action, FactsTable};
use crate::bridge::{Claim, Facts, Hand, Seat, Suit, Who};
use crate::text::escaped;
use crate::tui::bridge::hand::{in_a_row, suit_line};
use crate::tui::bridge::readout::odds;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Big, Canvas, Ink, Prose, Theme, one_cell, percent, span};

/// At 80 columns this leaves the chart one for each number of points.
const LEAST_WIDTH: u16 = 28;
const WIDEST: u16 = 48;
/// Between a view and the panel.
pub const GAP: u16 = 2;
/// The most that the line on how to enter a fact may take.
pub const INVITATION_WIDTH: u16 = 78;

/// What the panel says that depends on the screen beside it.
#[derive(Clone, Copy)]
pub struct Notes {
    /// The arrow that leads from South's field to North's.
    pub key_to_north: char,
    /// Whether to say what the outline on the chart is.
    pub explains_outline: bool,
}

impl Default for Notes {
    fn default() -> Self {
        Self {
            key_to_north: '↑',
            explains_outline: false,
        }
    }
}

/// How the suits of a hand lie.
#[derive(Clone, Copy)]
enum Diagram {
    Column,
    Row,
}

/// Draws the facts beside a view, or while there are none a line on how to enter one. Returns the
/// room that is left for the view, whose own work is `view`.
pub fn draw_around<A>(
    table: &FactsTable,
    notes: Notes,
    view: &dyn AnyTask,
    canvas: &mut Canvas<A>,
    area: Rect,
    wrap: fn(Action) -> A,
) -> Rect {
    if !table.is_in_use() {
        let [rest, line] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        canvas.nested(wrap, |canvas| draw_invitation(canvas, line));
        return rest;
    }

    let [rest, panel] = beside(draw_words(table, view, canvas, area, wrap));
    canvas.nested(wrap, |canvas| draw(table, notes, canvas, panel));
    rest
}

fn draw_invitation(canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let offer = |key: &str, text: &str| span(key, theme.key()) + span(text, theme.muted());
    let offers = vec![
        (
            offer("Enter", " types your hand, such as AQ852.K4.973.T62"),
            Action::EditChosenField,
        ),
        (offer("p", " adds a call, such as 1NT"), Action::ListPresets),
    ];
    canvas.buttons(offers, 3, area);
}

/// The places of a view that can take any width, and of the panel beside it.
pub fn beside(area: Rect) -> [Rect; 2] {
    let width = (area.width * 3 / 10).clamp(LEAST_WIDTH, WIDEST);
    Layout::horizontal([Fill(1), Length(width)])
        .spacing(GAP)
        .areas(area)
}

pub fn draw(table: &FactsTable, notes: Notes, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let area = Rect {
        width: area.width.min(WIDEST),
        ..area
    };

    // Ask is always in view, so it takes its rows first, with the fields next to it.
    let most_rows = if area.height >= 36 { 4 } else { 2 };
    let ask = ask(table, notes, area.width, most_rows, theme);
    let lower = lower_fields(table, area.width, most_rows, theme);
    let lower_rows: u16 = lower.iter().map(|(_, prose)| prose.height()).sum();
    let answer_rows = if area.height >= 36 && table.answer().is_some() {
        5
    } else {
        0
    };
    let rest_rows = lower_rows + ask.height() + answer_rows;

    let table_rows = area.height.saturating_sub(rest_rows).min(24);
    let air = (area.height - table_rows).saturating_sub(rest_rows).min(1);
    let [seats, mut place, _, asked, large] =
        Layout::vertical([table_rows, lower_rows, air, ask.height(), answer_rows].map(Length))
            .areas(area);
    round_the_table(table, notes, canvas, seats);

    for (field, prose) in lower {
        place.height = prose.height();
        canvas.render(prose, place);
        canvas.on_click(place, Action::EditField(field));
        place.y += place.height;
    }
    canvas.render(ask, asked);
    canvas.on_click(asked, Action::EditField(Field::Ask));

    let figure = table.answer().map(|chance| {
        Big::fitting(
            percent(chance, 7),
            theme.text(Ink::TEAL),
            large.as_size(),
            theme,
        )
    });
    canvas.render(figure.filter(|figure| figure.size().height > 1), large);
}

fn round_the_table(table: &FactsTable, notes: Notes, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let half = area.width / 2;
    let flank = if area.width >= 40 { half - 5 } else { half };
    let [west, east] = [Seat::West, Seat::East]
        .map(|seat| seat_lines(table, notes, seat, Diagram::Column, flank - 1, theme));
    let middle_rows = west.height().max(east.height()).max(3);

    // North and South have the width to give up rows, before anything is cut.
    let ends = |diagram| {
        [Seat::North, Seat::South]
            .map(|seat| seat_lines(table, notes, seat, diagram, area.width, theme))
    };
    let in_columns = ends(Diagram::Column);
    let fits = in_columns.iter().map(Prose::height).sum::<u16>() + middle_rows <= area.height;
    let [north, south] = if fits { in_columns } else { ends(Diagram::Row) };

    // Each row of seats gets what it needs, and an equal part of what is left.
    let needed = [north.height(), middle_rows, south.height()];
    let spare = area.height.saturating_sub(needed.iter().sum()) / 3;
    let rows = trimmed(needed, area.height);
    let [top, middle, bottom] = Layout::vertical(rows.map(|rows| Length(rows + spare))).areas(area);
    let [left, centre, right] =
        Layout::horizontal([Length(flank), Fill(1), Length(flank)]).areas(middle);

    // The table itself shows wherever West and East leave room for it.
    let widest = west.widest().max(east.widest());
    let felt_width = area
        .width
        .saturating_sub(2 * (widest + 2))
        .min(centre.width.max(8));
    if felt_width >= 6 {
        let felt = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.text(Ink::GREEN));
        let place = middle.centered(
            Length(felt_width),
            Length(middle.height.min(felt_width / 2)),
        );
        canvas.render(felt, place);
        canvas.on_click(place, Action::EditField(Field::Deal));
    }

    let inward = if felt_width >= 6 {
        (area.width - felt_width) / 2 - 1
    } else {
        flank
    };
    let left = Rect {
        width: inward.min(left.width),
        ..left
    };
    let right = Rect {
        x: right.right() - left.width,
        width: left.width,
        ..right
    };
    let places = [
        (Seat::North, north, top),
        (Seat::West, west, left),
        (Seat::East, east, right),
        (Seat::South, south, bottom),
    ];
    for (seat, prose, room) in places {
        let prose = prose.at_most(room.height);
        let place = room.centered(Length(prose.widest()), Length(prose.height()));
        canvas.render(prose, place);
        canvas.on_click(room, Action::EditField(Field::About(seat.into())));
    }
}

/// Takes rows from the tallest until all fit in `room`.
fn trimmed(mut rows: [u16; 3], room: u16) -> [u16; 3] {
    for _ in room..rows.iter().sum() {
        if let Some(tallest) = rows.iter_mut().max() {
            *tallest -= 1;
        }
    }
    rows
}

fn seat_lines(
    table: &FactsTable,
    notes: Notes,
    seat: Seat,
    diagram: Diagram,
    width: u16,
    theme: Theme,
) -> Prose {
    let facts = &table.question.facts;
    let field = Field::About(seat.into());
    let hand = facts.hand(seat);
    let terms = terms(table, seat.into());

    let mut name = Line::from(field_name(table, field, theme));
    if !hand.is_empty() {
        name.push_span(span(
            format!(" {} hcp", hand.points(facts.scale())),
            theme.muted(),
        ));
    }

    let mut prose = Prose::new(width);
    let is_bare = hand.is_empty() && terms.is_empty();
    prose.add_line(if hand.is_empty() {
        name.centered()
    } else {
        name
    });
    match diagram {
        _ if hand.is_empty() => {}
        Diagram::Column => {
            for line in suit_lines(facts, seat, theme) {
                prose.add_line(line);
            }
        }
        Diagram::Row => prose.add_line(in_a_row(suit_lines(facts, seat, theme))),
    }
    if !hand.is_empty() && !hand.is_full() {
        prose.add(
            &format!("{} of {} cards", hand.len(), Hand::FULL),
            theme.muted(),
        );
    }
    if !terms.is_empty() {
        prose.add_list(&terms, theme.accent());
    }
    if is_bare && field == table.field && matches!(seat, Seat::North | Seat::South) {
        let invitation = if seat == Seat::South {
            "Enter: type your hand"
        } else {
            "Enter: what is known"
        };
        prose.add(invitation, theme.muted());
    } else if is_bare && seat == Seat::North && facts.hand(Seat::South).is_full() {
        let key = notes.key_to_north;
        prose.add(&format!("{key} to add dummy or facts"), theme.muted());
    }
    prose
}

/// A line a suit. Of a hand that is known only in part, the suits with no known card are left out.
fn suit_lines(facts: &Facts, seat: Seat, theme: Theme) -> Vec<Line<'static>> {
    let is_full = facts.hand(seat).is_full();
    let spelled = facts.spelled_hand(seat);

    let line = |(suit, holding): (Suit, &str)| match holding {
        _ if is_full => Some(suit_line(suit, holding, theme)),
        "" => None,
        _ if facts.has_spots(seat, suit) => Some(suit_line(suit, holding, theme)),
        _ => Some(suit_line(suit, &format!("{holding}…"), theme)),
    };
    Suit::ALL
        .into_iter()
        .zip(spelled.split('.'))
        .filter_map(line)
        .collect()
}

fn field_name(table: &FactsTable, field: Field, theme: Theme) -> Span<'static> {
    if field == table.field {
        span(format!("▸{} ", field.name()), theme.selected())
    } else {
        span(format!(" {} ", field.name()), Style::new().bold())
    }
}

/// The claims about `who`, as they were understood. A chosen call keeps its name.
fn terms(table: &FactsTable, who: Who) -> String {
    let text = |claim: &Claim| match claim.about() {
        Some(own) if own == who => table
            .call_name(Field::About(who), claim)
            .map_or_else(|| claim.terms_text(), String::from),
        _ => claim.to_string(),
    };
    // A hand that is drawn with an `x` shows its own lengths.
    let is_news = |&claim: &&Claim| {
        table
            .question
            .facts
            .claims_beyond_hands()
            .any(|it| it == claim)
    };
    table
        .said_in(Field::About(who))
        .filter(is_news)
        .map(text)
        .collect::<Vec<_>>()
        .join(", ")
}

/// The sides, and the whole deal once it is chosen or something is said of it.
fn lower_fields(
    table: &FactsTable,
    width: u16,
    most_rows: u16,
    theme: Theme,
) -> Vec<(Field, Prose)> {
    let sides =
        [Who::NORTH_SOUTH, Who::EAST_WEST].map(|side| (Field::About(side), terms(table, side)));
    let deal = Some((Field::Deal, typed(table, Field::Deal)))
        .filter(|(field, text)| *field == table.field || !text.is_empty());

    let fields = sides.into_iter().chain(deal);
    fields
        .map(|(field, text)| {
            (
                field,
                labelled(table, field, &text, width, theme).at_most(most_rows),
            )
        })
        .collect()
}

fn typed(table: &FactsTable, field: Field) -> String {
    table.text(field).trim().chars().map(one_cell).collect()
}

/// A field's name, with `text` wrapped beside it, or an example if the field needs one.
fn labelled(table: &FactsTable, field: Field, text: &str, width: u16, theme: Theme) -> Prose {
    let (text, style) = match (field, text) {
        (Field::Ask, "") => ("such as NS: 25+", theme.muted()),
        (Field::Deal, "") => ("such as any: void", theme.muted()),
        _ => (text, theme.accent()),
    };
    let name = field_name(table, field, theme);
    let indent = Span::from(" ".repeat(name.width()));
    let mut wrapped = Prose::new(width.saturating_sub(name.width() as u16 + 1));
    wrapped.add_list(text, style);

    let mut prose = Prose::new(width);
    let heads = std::iter::once(name).chain(std::iter::repeat(indent));
    for (head, line) in heads.zip(wrapped.into_lines()) {
        prose.add_line(Line::from_iter([head, " ".into()].into_iter().chain(line)));
    }
    prose
}

fn ask(table: &FactsTable, notes: Notes, width: u16, most_rows: u16, theme: Theme) -> Prose {
    let asked = typed(table, Field::Ask);
    let mut prose = labelled(table, Field::Ask, &asked, width, theme).at_most(most_rows);

    if let Some(chance) = table.answer() {
        prose.add(
            &format!(" {}, {}", percent(chance, 9), odds(chance)),
            Style::new().bold(),
        );
    } else if table.asking.progress().is_some() {
        prose.add(" working…", theme.muted());
    }
    if let Some(likelihood) = table.likelihood() {
        prose.add(
            &format!(" facts fit {} of deals", percent(likelihood, 8)),
            theme.muted(),
        );
    }
    if notes.explains_outline {
        prose.add_line(Span::from(" ⠒⠒") + span(" the chart with no facts", theme.muted()));
    }
    prose
}

/// Says in plain words what was asked and what the chosen field means, at the foot of `area`, and
/// returns the room that is left. `view` is the open screen's own work.
pub fn draw_words<A>(
    table: &FactsTable,
    view: &dyn AnyTask,
    canvas: &mut Canvas<A>,
    mut area: Rect,
    wrap: fn(Action) -> A,
) -> Rect {
    let theme = canvas.theme;
    let most_rows = (area.height / 6).max(2);
    let asked = match refusal(table, view) {
        Some(text) => Some((text, theme.error())),
        None => in_words(table, Field::Ask)
            .map(|words| (format!("The chance that {words}."), theme.muted())),
    };
    let chosen = in_words(table, table.field).filter(|_| table.field != Field::Ask);
    let chosen = chosen.map(|words| (format!("Given that {words}."), theme.muted()));

    for (field, line) in [(Field::Ask, asked), (table.field, chosen)] {
        let Some((text, style)) = line else { continue };
        let prose = Prose::new(area.width)
            .with(&escaped(&text), style)
            .at_most(most_rows);

        let [rest, place] = Layout::vertical([Fill(1), Length(prose.height())]).areas(area);
        canvas.render(prose, place);
        canvas.on_click(place, wrap(Action::EditField(field)));
        area = rest;
    }
    area
}

fn in_words(table: &FactsTable, field: Field) -> Option<String> {
    let words = |claim: &Claim| match field {
        Field::Ask => claim.in_words(),
        _ => table.fact_in_words(claim),
    };
    let claims: Vec<_> = table.said_in(field).map(words).collect();
    (!claims.is_empty()).then(|| claims.join("; "))
}

/// Why Ask has no answer, unless the view says the same.
fn refusal(table: &FactsTable, view: &dyn AnyTask) -> Option<String> {
    let error = table.asking.error()?;
    (view.error() != Some(error)).then(|| format!("! Ask: {error}."))
}

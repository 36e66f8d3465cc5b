//! The table as it is drawn: the patterns, the cards dealt, the chance and the score.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::charts;
use super::table::PlayTable;
use crate::Probability;
use crate::penney::{Colour, FollowedGame, Matchup, Player, Playout, favourite};
use crate::text::grouped;
use crate::tui::penney::figures::{NAME_WIDTH, cards, live_chance, name};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::shell::Figure;
use crate::tui::widgets::{Canvas, CardSize, Ink, Prose, Theme, first_in_view, percent, span};

/// From this height on, the patterns are drawn larger.
const TALL: u16 = 36;
/// With fewer rows than this, the cards leave none to the chart.
const LEAST_SHARED_ROWS: u16 = 8;
/// Room for "26 of 26" and a score.
const STANDING_WIDTH: u16 = 24;

/// Each row of the smallest cards takes two, and the cards may get only a third of the room.
pub fn figure_size(table: &PlayTable) -> Size {
    let further_rows = (table.shown / usize::from(Figure::WIDTH)) as u16;
    Size::new(Figure::WIDTH, TALL - 1 + 6 * further_rows)
}

pub fn draw<A>(tab: &PenneyTab, table: &PlayTable, canvas: &mut Canvas<A>, area: Rect) {
    if let Some(refusal) = table.refusal() {
        let text = format!("No random game: {refusal}. You can still enter a real one.");
        return canvas.render(Prose::new(area.width).with(&text, Style::new()), area);
    }
    let (Some(matchup), Some(playout)) = (tab.matchup(), table.playout.as_ref()) else {
        return match tab.objection("Press b for Zara's best reply") {
            Some(text) => canvas.render(Prose::new(area.width).with(&text, Style::new()), area),
            None => canvas.pending(area, None),
        };
    };

    let rest = patterns(tab, table, canvas, area);
    let is_tall = area.height >= TALL;
    // With the odds hidden, the score has the room of their chart.
    let large_rows = if table.shows_odds { 4 } else { 8 };
    let [rest, deck, status, _, score] = Layout::vertical([
        Fill(1),
        Length(matchup.deck().is_some().into()),
        Length(1),
        Length(is_tall.into()),
        Length(if is_tall { large_rows } else { 2 }),
    ])
    .areas(rest);
    table
        .scores()
        .draw(tab, matchup, table.shows_odds, canvas, score);

    let dealt = FollowedGame::of(matchup, &playout.cards(table.shown));
    if let Some(left) = dealt.ok().and_then(|deal| deal.left()) {
        let text = format!(
            "Left in the deck: {} red and {} black.",
            left.red(),
            left.black()
        );
        canvas.render(span(text, canvas.theme.muted()), deck);
    }
    canvas.render(
        status_line(tab, table, playout, status.width, canvas.theme),
        status,
    );

    // The cards come first, and the charts get what they leave.
    let most_rows = if table.shown_tallies().is_empty() {
        rest.height
    } else {
        (rest.height / 3).max(2)
    };
    let spread = Spread::fitting(
        tab,
        table,
        &matchup,
        Rect {
            height: most_rows,
            ..rest
        },
    );
    let [felt, charts] = Layout::vertical([Length(spread.height()), Fill(1)]).areas(rest);
    spread.draw(tab, table, canvas, playout, felt);
    charts::draw(tab, table, canvas, playout, charts);
}

/// Each pattern, with its matched cards face up. Returns the room under them.
fn patterns<A>(tab: &PenneyTab, table: &PlayTable, canvas: &mut Canvas<A>, area: Rect) -> Rect {
    let theme = canvas.theme;
    let cards = cards(tab, theme);
    let step = table.step();

    // Short patterns lie side by side, which leaves room to draw them larger.
    let tallest = if area.height >= TALL { 5 } else { 3 };
    let beside = CardSize::fitting(
        tab.k,
        (area.width / 2).saturating_sub(NAME_WIDTH + 4),
        tallest,
    );
    let is_beside = beside.height > 1;
    let size = if is_beside {
        beside
    } else {
        CardSize::fitting(tab.k, area.width - NAME_WIDTH - STANDING_WIDTH, 1)
    };

    let rows = if is_beside { size.height } else { 2 };
    let [top, _, rest] =
        Layout::vertical([Length(rows), Length(u16::from(!is_beside)), Fill(1)]).areas(area);
    let places: [Rect; 2] = if is_beside {
        Layout::horizontal([Fill(1); 2])
    } else {
        Layout::vertical([Length(1); 2])
    }
    .areas(top);

    for (player, place) in Player::ALL.into_iter().zip(places) {
        let label_width = if is_beside {
            NAME_WIDTH + 3
        } else {
            NAME_WIDTH
        };
        let [label, row, after] = Layout::horizontal([
            Length(label_width),
            Length(size.width_of(tab.k) + 2),
            Fill(1),
        ])
        .areas(place);
        let label = label.centered_vertically(Length(2));
        canvas.render(name(player, theme), label);

        let matched = step.map_or(0, |step| step.matched[player]);
        for (index, colour) in tab.pair[player].colours().enumerate() {
            if index < matched {
                cards.draw(canvas, colour, size.place(index, row));
            } else {
                cards.draw_awaited(canvas, colour, size.place(index, row));
            }
        }

        let standing = if tab.game.scoring().keeps_score() {
            format!(
                "{}: {}",
                tab.game.rules(),
                step.map_or(0, |step| step.score[player])
            )
        } else {
            format!("{matched} of {}", tab.k)
        };
        let under_name = Rect {
            y: label.y + 1,
            ..label
        };
        canvas.render(
            span(standing, theme.player(player)),
            if is_beside { under_name } else { after },
        );
    }
    rest
}

/// How the dealt cards lie on the table. Each row of them has a line under it for the matches.
struct Spread {
    size: CardSize,
    across: usize,
    rows: usize,
    /// The cards there are to deal, or `None` for a coin.
    deck: Option<usize>,
}

impl Spread {
    /// The largest cards at which the whole game stays in view: the whole deck if it will all be
    /// dealt, and else the cards so far.
    fn fitting(tab: &PenneyTab, table: &PlayTable, matchup: &Matchup, room: Rect) -> Self {
        let deck = matchup.deck().map(|deck| deck.cards());
        let keeps_score = tab.game.scoring().keeps_score();
        let wanted = deck.filter(|_| keeps_score).unwrap_or(table.shown).max(1);
        // A game to the first match leaves part of the room to its chart.
        let height = if keeps_score || !table.shows_odds || room.height < LEAST_SHARED_ROWS {
            room.height
        } else {
            room.height * 3 / 5
        };

        let spread = |size: CardSize| {
            let across = usize::from((room.width + size.pitch - size.width) / size.pitch).max(1);
            Self {
                size,
                across,
                rows: wanted.div_ceil(across),
                deck,
            }
        };
        let mut spreads = CardSize::ALL.into_iter().map(spread);
        spreads
            .find(|spread| spread.height() <= height)
            .unwrap_or_else(|| Self {
                rows: usize::from(height / 2).max(1),
                ..spread(CardSize::SMALLEST)
            })
    }

    fn height(&self) -> u16 {
        self.rows as u16 * (self.size.height + 1)
    }

    fn draw<A>(
        &self,
        tab: &PenneyTab,
        table: &PlayTable,
        canvas: &mut Canvas<A>,
        playout: &Playout,
        area: Rect,
    ) {
        let dealt = &playout.steps[..table.shown];
        let first = first_in_view(dealt.len(), self.across, self.rows);
        let slots = first..(first + self.rows * self.across).min(self.deck.unwrap_or(usize::MAX));

        let place = |index: usize| {
            let y = area.y + ((index - first) / self.across) as u16 * (self.size.height + 1);
            self.size.place(index % self.across, Rect { y, ..area })
        };
        for index in slots.skip(dealt.len() - first) {
            cards(tab, canvas.theme).draw_face_down(canvas, place(index));
        }
        for (index, step) in dealt.iter().enumerate().skip(first) {
            cards(tab, canvas.theme).draw(canvas, step.card, place(index));

            if let Some(player) = step.completes {
                let matching = (index + 1).saturating_sub(tab.k).max(first)..=index;
                underline(canvas, player, matching.map(&place));
            }
        }
    }
}

/// Marks the cards of a match, and ends with the initial of the player who made it.
fn underline<A>(canvas: &mut Canvas<A>, player: Player, cards: impl Iterator<Item = Rect>) {
    let style = canvas.theme.player(player).bold();
    let mut end = Position::ORIGIN;
    for card in cards {
        for x in card.left()..card.right() {
            end = Position::new(x, card.bottom());
            canvas.paint(end, '━', style);
        }
    }
    canvas.paint(end, player.name().chars().next().unwrap_or(' '), style);
}

fn status_line(
    tab: &PenneyTab,
    table: &PlayTable,
    playout: &Playout,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    let unit = tab.game.alphabet().noun();
    let [red, black] = [Colour::Red, Colour::Black].map(|card| tab.game.alphabet().letter(card));
    let mut line = Line::from(match table.shown {
        _ if playout.steps.is_empty() => "No cards are left. ".into(),
        0 if theme.is_figure => String::new(),
        0 if table.is_following() => format!("Type the first {unit}, {red} or {black}. "),
        0 if tab.game.deck().is_some() => {
            format!("Space deals; {red} or {black} enters a real {unit}. ")
        }
        0 => format!("Space deals; capital {red} or {black} enters a real {unit}. "),
        shown => format!("After {unit} {}. ", grouped(playout.skipped + shown)),
    });

    if table.is_over() {
        let result = match (playout.winner, playout.flip) {
            (Some(winner), _) => format!(" {} wins. ", winner.name()),
            (None, Some(lucky)) => format!(" No match. {} wins by lot. ", lucky.name()),
            (None, None) if playout.keeps_score => " A tie. ".into(),
            (None, None) => " No match. ".into(),
        };
        let winner = playout.winner.or(playout.flip);
        let style = winner.map_or(Style::new(), |winner| theme.filled(Ink::of(winner)));
        line.push_span(span(result, style.bold()));
        return line;
    }

    if let Some(step) = table.step().filter(|_| playout.keeps_score) {
        let score = step.score;
        line.push_span(format!(
            "Yvonne has {}, Zara {}. ",
            score.yvonne, score.zara
        ));
    }

    let yvonnes = match table.step() {
        Some(step) => step.chance.as_ref(),
        None => tab.outcome().map(|outcome| &outcome.chance),
    };
    if let Some(yvonnes) = yvonnes.filter(|_| table.shows_odds) {
        let chance = live_chance(tab.side, yvonnes);
        let text = format!("{}'s chance: {}", tab.side.name(), percent(&chance, 14));
        line.push_span(span(text, theme.player(favourite(yvonnes)).bold()));

        let fraction = format!(" = {chance}");
        let is_settled = [Probability::ZERO, Probability::ONE].contains(&chance);
        if !is_settled && line.width() + fraction.len() <= width.into() {
            line.push_span(span(fraction, theme.accent()));
        }
    }
    line
}

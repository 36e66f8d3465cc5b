//! Drawing the Don't Say N tab.

mod board;
mod message;
mod protocol;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::action::Action;
use super::side::Side;
use super::state::SayNTab;
use crate::text::grouped;
use crate::tui::widgets::{Big, Canvas, Ink, Prose, Theme, span};

struct Parts {
    /// The count, and what is said about it.
    top: Rect,
    board: Rect,
    protocol: Rect,
    rule: Rect,
}

fn layout(tab: &SayNTab, area: Rect) -> Parts {
    let top_rows = if area.height >= 34 { 9 } else { 6 };
    let rule_rows = rule(tab, area.width, Style::new()).height();
    let [top, middle, rule] =
        Layout::vertical([Length(top_rows), Fill(1), Length(rule_rows)]).areas(area);

    let protocol_width = if tab.shows_protocol {
        protocol::width(tab) + 2
    } else {
        0
    };
    let [board, protocol] = Layout::horizontal([Fill(1), Length(protocol_width)]).areas(middle);
    Parts {
        top,
        board,
        protocol,
        rule,
    }
}

/// How many lines of the protocol show at once.
pub(super) fn protocol_rows(tab: &SayNTab, area: Rect) -> usize {
    layout(tab, area).protocol.height.saturating_sub(1).into()
}

pub(super) fn score(tab: &SayNTab, theme: Theme) -> Line<'static> {
    let names = tab.names();
    let score = tab.score();
    Line::from(vec![
        span(
            format!("{} {}", names.user.label, score.user),
            theme.text(Side::User.ink()).bold(),
        ),
        " : ".into(),
        span(
            format!("{} {}", score.opponent, names.opponent.label),
            theme.text(Side::Opponent.ink()).bold(),
        ),
    ])
}

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let parts = layout(tab, area);

    count_and_message(tab, canvas, parts.top);
    board::draw(tab, canvas, parts.board);
    protocol::draw(tab, canvas, parts.protocol);
    canvas.render(rule(tab, area.width, theme.text(Ink::GREEN)), parts.rule);
}

fn count_and_message(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let count = tab.shown_count();
    let speaker = tab.round.speaker_of(count).filter(|_| count > 0);
    let style = speaker.map_or(theme.muted(), |side| theme.text(side.ink()));

    // Sized for N, so that nothing moves as the count grows.
    let digits = tab.round.game.n().max(count).to_string().len();
    let room = Size::new(area.width / 3, area.height - 1);
    let widest = Big::fitting("0".repeat(digits), style, room, theme).size();
    let (text, width) = match widest.height {
        1 => (
            grouped(count),
            grouped(10u64.pow(digits as u32 - 1)).len() as u16,
        ),
        _ => (count.to_string(), widest.width),
    };

    let indent = area.width.saturating_sub(width + 70) / 2;
    let [_, left, _, right] =
        Layout::horizontal([Length(indent), Length(width + 2), Length(2), Fill(1)]).areas(area);
    canvas.render(Big::sized_for(digits, text, style, room, theme), left);
    message::draw(tab, canvas, right);
}

/// The secret, if it is shown.
fn rule(tab: &SayNTab, width: u16, style: Style) -> Prose {
    let prose = Prose::new(width);
    if !tab.shows_rule {
        return prose;
    }

    let round = grouped(tab.round.game.round());
    let which = match tab.round.game.residue() {
        0 => format!("are the multiples of {round}"),
        residue => format!("leave {} when divided by {round}", grouped(residue)),
    };
    let text = format!(
        "◆ The winning numbers {which}. Once on one, make each pair of moves add up to {round}."
    );
    prose.with(&text, style)
}

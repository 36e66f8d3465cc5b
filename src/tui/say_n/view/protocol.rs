//! The game as a judge and a solution would write it.

use ratatui::layout::Rect;
use ratatui::widgets::List;

use crate::say_n::Finish;
use crate::tui::say_n::action::Action;
use crate::tui::say_n::playthrough::ProtocolLine;
use crate::tui::say_n::side::Side;
use crate::tui::say_n::state::SayNTab;
use crate::tui::widgets::{Canvas, span};

const SPEAKER_WIDTH: usize = 11;
const LEAST_WIDTH: usize = 24;

pub(super) fn width(tab: &SayNTab) -> u16 {
    let longest = tab.play.protocol().iter().map(|line| line.text.len()).max();
    (SPEAKER_WIDTH + longest.unwrap_or(0)).max(LEAST_WIDTH) as u16
}

pub(super) fn draw(tab: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
    if area.is_empty() {
        return;
    }

    let theme = canvas.theme;
    let mut lines = tab.play.protocol();
    if tab.is_bot_speaking() {
        lines.pop();
    }
    let rows = usize::from(area.height - 1);
    let first = lines.len().saturating_sub(rows + tab.scrolled_back);

    let title = match tab.setup.variant.finish() {
        Finish::ReachWins => "Protocol (of N loses)",
        _ if lines.len() > rows => "Protocol, ↑↓ scroll",
        _ => "Protocol",
    };
    let inner = canvas.section(
        Rect {
            x: area.x + 2,
            width: area.width - 2,
            ..area
        },
        title,
    );

    let line = |ProtocolLine { from, text }| {
        let speaker = if from == Side::User {
            "solution → "
        } else {
            "judge → "
        };
        span(format!("{speaker:>SPEAKER_WIDTH$}"), theme.text(from.ink())) + text.into()
    };
    canvas.render(List::new(lines.into_iter().skip(first).map(line)), inner);
}

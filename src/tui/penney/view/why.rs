//! Why the selected pair ends as it does: the overlap, the timeline, Zara's choices and the ring.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{card_step, cards};
use crate::Probability;
use crate::penney::Pair;
use crate::penney::Player;
use crate::tui::penney::action::Action;
use crate::tui::penney::{PenneyTab, layout};
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Axis, Bar, Canvas, Chart, columns, height, rows, width};

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let layout = layout::why(tab, area);
    overlap(tab, canvas, layout.overlap);
    timeline(tab, canvas, layout.timeline);
    super::ranking::draw(tab, canvas, layout.ranking);
    if !layout.cycle.is_empty() {
        cycle(tab, canvas, layout.cycle);
    }
}

fn overlap(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let chance = tab.outcome().map_or(String::new(), |outcome| {
        format!(": Yvonne has {}", outcome.chance.percent_within(10))
    });
    let inner = canvas.panel(area, &format!("The overlap{chance}"));
    let inner = columns(inner, 1, width(inner).saturating_sub(2));
    if tab.matchup().is_none() {
        return super::no_result(tab, canvas, inner, None);
    }
    let [hers, zaras] = [
        tab.pair.yvonne.longest_overlap(tab.pair.zara),
        tab.pair.zara.longest_overlap(tab.pair.yvonne),
    ];
    let mut order = [
        (Player::Zara, tab.pair.zara),
        (Player::Yvonne, tab.pair.yvonne),
    ];
    if hers > zaras {
        order.reverse();
    }
    let (shared, other) = (hers.max(zaras), hers.min(zaras));
    // Where the two do not fit end to end, the leader's first cards are left out.
    let room = width(inner).saturating_sub(7);
    let (step, hidden) = (
        card_step(2 * tab.k - shared, room),
        (2 * tab.k - shared)
            .saturating_sub(room)
            .min(tab.k - shared),
    );
    for (y, (player, pattern)) in order.into_iter().enumerate() {
        canvas.put(
            inner,
            0,
            y,
            player.name(),
            canvas.theme.player(Some(player)).bold(),
        );
        let (skip, indent) = if y == 0 {
            (hidden, 0)
        } else {
            (0, tab.k - shared - hidden)
        };
        cards(
            tab,
            canvas,
            inner,
            (7 + indent * step, y),
            step,
            pattern.colours().skip(skip),
        );
    }
    if hidden > 0 {
        canvas.put(inner, 6, 0, "…", Style::new());
    }
    let [first, second] = order.map(|(player, _)| player.name());
    let text = match shared {
        0 => "Neither pattern ends as the other starts, so neither can cut the other off.".into(),
        _ if shared == other => {
            format!("Each ends with the other's first {shared}, so each can cut the other off.")
        }
        _ => format!(
            "{first}'s last {shared} of {} are {second}'s first, so {first} often wins just as {second} gets going. The other way round they share {other}.",
            tab.k
        ),
    };
    canvas.paragraph(rows(inner, 2, usize::MAX), &text, Style::new());
}

/// Two charts on one scale, so that the winner is told by place as well as by colour.
fn timeline(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let unit = if tab.game.deck().is_none() {
        "toss"
    } else {
        "card"
    };
    let event = if tab.game.scoring().keeps_score() {
        "the first match"
    } else {
        "the win"
    };
    let inner = canvas.panel(area, &format!("Which {unit} brings {event}"));
    let Some(timeline) = tab.work.timeline.latest() else {
        return tab
            .matchup()
            .into_iter()
            .for_each(|_| canvas.pending(inner, tab.work.timeline.error()));
    };
    let mut ends: Vec<[f64; 2]> = timeline
        .ends
        .iter()
        .map(|ends| [&ends.yvonne, &ends.zara].map(Probability::to_f64))
        .collect();
    let highest = ends.iter().flatten().fold(0.0, |a: f64, &b| a.max(b));
    if highest == 0.0 {
        return canvas.paragraph(
            columns(inner, 1, width(inner).saturating_sub(2)),
            "Neither pattern can come up in the cards that remain.",
            Style::new(),
        );
    }
    canvas.caption(
        area,
        &format!(
            "no match by {unit} {}: {}",
            ends.len(),
            timeline.no_match.percent_within(12)
        ),
    );
    ends.truncate(
        ends.iter()
            .rposition(|end| end[0].max(end[1]) > highest / 200.0)
            .unwrap_or(0)
            + 1,
    );
    let each = ends.len().div_ceil(Chart::capacity(inner));
    let sums: Vec<_> = ends
        .chunks(each)
        .map(|chunk| [0, 1].map(|player| chunk.iter().map(|end| end[player]).sum::<f64>()))
        .collect();
    let peak = sums.iter().flatten().fold(0.0, |a: f64, &b| a.max(b));
    // The upper chart has no labels under it, so the lower one starts in that row.
    let half = height(inner).div_ceil(2);
    let (upper, lower) = (
        rows(inner, 0, half),
        rows(inner, half.saturating_sub(1), half),
    );
    for (player, half) in [(Player::Yvonne, upper), (Player::Zara, lower)] {
        let style = canvas.theme.player(Some(player));
        let bar = |(index, sum): (usize, &[f64; 2])| Bar {
            chance: sum[player as usize],
            style,
            label: if player == Player::Zara && index % 5 == 4 {
                ((index + 1) * each).to_string()
            } else {
                String::new()
            },
            ..Bar::default()
        };
        let bars: Vec<_> = sums.iter().enumerate().map(bar).collect();
        Chart {
            bars: &bars,
            axis: Axis::Linear { peak },
            cursor: None,
        }
        .draw(canvas, half);
        canvas.put_right(half, 0, &format!(" {} ", player.name()), style.bold());
    }
}

fn cycle(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let inner = canvas.panel(area, "A ring with no best pattern");
    let Some(ring) = tab.work.cycle.latest() else {
        return canvas.pending(inner, tab.work.cycle.error());
    };
    let text_area = columns(inner, 1, width(inner).saturating_sub(2));
    if ring.is_empty() {
        canvas.paragraph(
            text_area,
            "There is none here: no chain of winners leads back to its start.",
            Style::new(),
        );
    } else if ring.len() > height(inner) {
        let names: Vec<_> = ring
            .iter()
            .rev()
            .map(|link| tab.game.spell(link.zara))
            .collect();
        canvas.paragraph(
            text_area,
            &format!("Each beats the next: {} → {}", names.join(" → "), names[0]),
            Style::new(),
        );
    } else {
        for (y, link) in ring.iter().rev().enumerate() {
            let [winner, loser] = [link.zara, link.yvonne].map(|pattern| tab.game.spell(pattern));
            let line = Line::from(format!(
                " {winner} beats {loser}, {}",
                link.chance.complement().percent_within(8)
            ));
            let is_selected = (link.yvonne, link.zara) == (tab.pair.yvonne, tab.pair.zara);
            canvas.list_row(
                inner,
                y,
                &line,
                is_selected,
                Action::SelectPair(Pair {
                    yvonne: link.yvonne,
                    zara: link.zara,
                }),
            );
        }
    }
}

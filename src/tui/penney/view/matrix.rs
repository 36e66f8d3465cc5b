//! The heat map of Yvonne's chance for every pair in view.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::Probability;
use crate::penney::Pair;
use crate::tui::penney::PenneyTab;
use crate::tui::penney::action::Action;
use crate::tui::penney::layout::{LEGEND_ROWS, MatrixLayout};
use crate::tui::penney::work::{Valued, Window};
use crate::tui::widgets::HEAT_LEVELS;
use crate::tui::widgets::{Canvas, columns, height, rows, tail};

/// How the cells in view are shaded and written.
struct Scale {
    /// The distance from 1/2 that gets the strongest shade.
    reach: f64,
    /// When all is near 50%, cells give the distance from it, in units of this decimal place.
    places: Option<usize>,
}

impl Scale {
    fn fitting<'a>(cells: impl Iterator<Item = &'a Valued>) -> Self {
        let widest = cells.map(|cell| cell.lead.abs()).fold(0.0, f64::max);
        if widest == 0.0 {
            return Self {
                reach: 0.5,
                places: None,
            };
        }
        let decade = 10f64.powf(widest.log10().floor());
        let reach = (widest / decade).ceil() * decade;
        Self {
            reach,
            places: (widest < 0.05).then(|| (99.0 / widest).log10().floor() as usize),
        }
    }

    fn level(&self, cell: &Valued) -> i8 {
        let strength =
            ((cell.lead.abs() / self.reach).sqrt() * f64::from(HEAT_LEVELS)).ceil() as i8;
        strength.clamp(1, HEAT_LEVELS) * cell.chance.cmp(&Probability::HALF) as i8
    }

    fn number(&self, cell: &Valued, room: usize) -> String {
        let Some(places) = self.places else {
            return cell.chance.percent_fixed(room.saturating_sub(4).min(2));
        };
        let units = cell.chance.beyond_half(places);
        match cell.chance.cmp(&Probability::HALF) {
            _ if units != num_bigint::BigInt::ZERO => format!("{units:+}"),
            Ordering::Less => "<0".into(),
            Ordering::Equal => "=".into(),
            Ordering::Greater => ">0".into(),
        }
    }

    fn end(&self, sign: f64) -> String {
        let places = (-(self.reach * 100.0).log10() - 0.01).ceil().max(0.0) as usize;
        format!("{:.places$}%", 50.0 + sign * self.reach * 100.0)
    }
}

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (layout, window, theme) = (MatrixLayout::of(tab, area), tab.window(area), canvas.theme);
    let inner = canvas.panel(layout.panel, "Yvonne ↓  Zara →");
    let cell_at = |yvonne, zara| tab.work.cells.get(&Pair { yvonne, zara });
    let scale = Scale::fitting(
        window
            .rows
            .iter()
            .flat_map(|&y| window.columns.iter().filter_map(move |&z| cell_at(y, z))),
    );
    let grid = columns(inner, layout.label, usize::MAX);
    heads(tab, canvas, grid, &layout, &window);
    // A small matrix in a tall window gets tall cells.
    let tall = (layout.rows / window.rows.len().max(1)).clamp(1, if tab.is_dense { 1 } else { 3 });
    for (row, &yvonne) in window.rows.iter().enumerate() {
        let (top, middle) = (layout.head_rows + row * tall, (tall - 1) / 2);
        if tab.is_optimal(yvonne) {
            canvas.put(inner, 0, top + middle, "★", theme.side(0).bold());
        }
        let label = tail(&tab.game.spell(yvonne), layout.label - 3);
        let style = if yvonne == tab.pair.yvonne {
            theme.selected()
        } else {
            Style::new()
        };
        canvas.button(
            inner,
            2,
            top + middle,
            &label,
            style,
            Action::SelectPair(Pair {
                yvonne,
                zara: tab.pair.zara,
            }),
        );
        let best = tab.best_reply(yvonne).map(|reply| &reply.chance);
        for (column, &zara) in window.columns.iter().enumerate() {
            let (mut text, mut style) = match cell_at(yvonne, zara) {
                Some(cell) => (
                    face(tab, &scale, cell, best == Some(&cell.chance), layout.cell),
                    theme.heat(scale.level(cell)),
                ),
                None if yvonne == zara => ("·".into(), theme.muted()),
                None if !tab.game.is_legal(Pair { yvonne, zara }) => ("×".into(), theme.muted()),
                None => ("…".into(), theme.muted()),
            };
            let spare = layout.cell.saturating_sub(text.chars().count()) / 2;
            text = format!("{text:>0$}{1:2$}", layout.cell - spare, "", spare);
            if (yvonne, zara) == (tab.pair.yvonne, tab.pair.zara) {
                style = theme.selected();
                text = text
                    .strip_prefix(' ')
                    .map_or(text.clone(), |rest| format!("▸{rest}"));
            }
            let (x, blank) = (column * layout.cell, " ".repeat(layout.cell));
            (0..tall).for_each(|line| {
                _ = canvas.put(
                    grid,
                    x,
                    top + line,
                    if line == middle { &text } else { &blank },
                    style,
                )
            });
            canvas.target(
                grid,
                x..x + layout.cell,
                top..top + tall,
                Action::SelectPair(Pair { yvonne, zara }),
            );
        }
    }
    legend(
        tab,
        canvas,
        rows(
            inner,
            height(inner).saturating_sub(LEGEND_ROWS),
            LEGEND_ROWS,
        ),
        &scale,
    );
    let count = tab.playable.len();
    if window.rows.len().min(window.columns.len()) < count {
        let [row, column] =
            [tab.pair.yvonne, tab.pair.zara].map(|pattern| tab.playable.position(pattern) + 1);
        canvas.caption(
            layout.panel,
            &format!("row {}, column {} of {}", row, column, count),
        );
    }
}

/// What is written in a cell. Every reply that ties for best is marked.
fn face(tab: &PenneyTab, scale: &Scale, cell: &Valued, is_best: bool, width: usize) -> String {
    if !tab.is_dense {
        let number = scale.number(cell, width - 2);
        return if is_best {
            format!("[{number:>2}]")
        } else {
            format!(" {number:>2} ")
        };
    }
    let signs = ["--", "--", "- ", "- ", "= ", "+ ", "+ ", "++", "++"];
    if is_best {
        "[]"
    } else {
        signs[(scale.level(cell) + HEAT_LEVELS) as usize]
    }
    .into()
}

/// Each column is headed by its pattern's last cards. The cards before them are written once for each run of
/// columns that shares them.
fn heads(
    tab: &PenneyTab,
    canvas: &mut Canvas<Action>,
    grid: Rect,
    layout: &MatrixLayout,
    window: &Window,
) {
    let (theme, shared, mut x) = (canvas.theme, tab.k - layout.ending, 0);
    for run in window
        .columns
        .chunk_by(|a, b| a.colours().take(shared).eq(b.colours().take(shared)))
    {
        if shared > 0 {
            let start = format!("{}…", &tab.game.spell(run[0])[..shared]);
            let style = if run.contains(&tab.pair.zara) {
                theme.side(1).bold()
            } else {
                theme.muted()
            };
            canvas.put(grid, x, 0, "│", theme.muted());
            canvas.put(
                grid,
                x + 1,
                0,
                &tail(&start, run.len() * layout.cell - 1),
                style,
            );
        }
        for &zara in run {
            let (ending, top) = (&tab.game.spell(zara)[shared..], usize::from(shared > 0));
            let style = if zara == tab.pair.zara {
                theme.selected()
            } else {
                Style::new()
            };
            if tab.is_dense {
                (0..ending.len())
                    .for_each(|at| _ = canvas.put(grid, x, top + at, &ending[at..=at], style));
            } else {
                canvas.put(
                    grid,
                    x + (layout.cell - ending.len()).div_ceil(2),
                    top,
                    ending,
                    style,
                );
            }
            canvas.target(
                grid,
                x..x + layout.cell,
                0..layout.head_rows,
                Action::SelectPair(Pair {
                    yvonne: tab.pair.yvonne,
                    zara,
                }),
            );
            x += layout.cell;
        }
    }
}

fn legend(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect, scale: &Scale) {
    let theme = canvas.theme;
    let mut x = canvas.put(area, 1, 0, &format!("{} ", scale.end(-1.0)), theme.side(1));
    for level in -HEAT_LEVELS..=HEAT_LEVELS {
        x = canvas.put(
            area,
            x,
            0,
            ["-", "=", "+"][(level.signum() + 1) as usize],
            theme.heat(level),
        );
    }
    x = canvas.put(area, x, 0, &format!(" {}", scale.end(1.0)), theme.side(0));
    let unit = match scale.places {
        _ if tab.is_dense => "+ Yvonne ahead".into(),
        Some(places) => format!("+1 means 50.{:0>1$}%", 1, places - 2),
        None => "Yvonne's chance, %".into(),
    };
    canvas.put(area, x + 2, 0, &unit, Style::new());
    canvas.put(
        area,
        1,
        1,
        "[ ] best reply  ★ optimal  × not in the deck",
        Style::new(),
    );
}

//! Drawing that the tabs share.

mod ascii;
mod axis;
mod canvas;
mod chart;
mod targets;
mod theme;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthChar;

pub(super) use axis::Axis;
pub(super) use canvas::Canvas;
pub(super) use chart::{Bar, Chart};
pub(super) use targets::Targets;
pub(crate) use theme::Depth;
pub(super) use theme::{HEAT_LEVELS, Theme};

fn clamped(value: usize, most: u16) -> u16 {
    value.min(most.into()) as u16
}

/// Up to `count` rows of `area`, from row `first`.
pub(super) fn rows(area: Rect, first: usize, count: usize) -> Rect {
    let first = clamped(first, area.height);
    Rect {
        y: area.y + first,
        height: clamped(count, area.height - first),
        ..area
    }
}

/// Up to `count` columns of `area`, from column `first`.
pub(super) fn columns(area: Rect, first: usize, count: usize) -> Rect {
    let first = clamped(first, area.width);
    Rect {
        x: area.x + first,
        width: clamped(count, area.width - first),
        ..area
    }
}

/// `area` cut into its first `count` rows and the rest.
pub(super) fn split_rows(area: Rect, count: usize) -> (Rect, Rect) {
    (rows(area, 0, count), rows(area, count, usize::MAX))
}

/// `area` cut into the rest and its last `count` columns.
pub(super) fn split_off_right(area: Rect, count: usize) -> (Rect, Rect) {
    let left = width(area).saturating_sub(count);
    (columns(area, 0, left), columns(area, left, count))
}

/// What a panel's border leaves of `area`.
pub(super) fn inside(area: Rect) -> Rect {
    rows(
        columns(area, 1, width(area).saturating_sub(2)),
        1,
        height(area).saturating_sub(2),
    )
}

pub(super) fn width(area: Rect) -> usize {
    area.width.into()
}

pub(super) fn height(area: Rect) -> usize {
    area.height.into()
}

pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(Into::into)
        .collect()
}

/// The end of `text`, marked as cut if it is longer than `width`.
pub(super) fn tail(text: &str, width: usize) -> String {
    match text.chars().count().checked_sub(width) {
        None | Some(0) => text.into(),
        Some(over) => std::iter::once('…')
            .chain(text.chars().skip(over + 1))
            .collect(),
    }
}

/// The start of `text`, marked as cut if it is longer than `width`.
pub(super) fn head(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        text.into()
    } else {
        text.chars()
            .take(width.saturating_sub(1))
            .chain(['…'])
            .collect()
    }
}

/// A typed character as it may be shown: control characters become visible stand-ins.
pub(super) fn one_cell(c: char) -> char {
    match c {
        '\n' => '¶',
        c if c.width().is_none() => '\u{fffd}',
        c => c,
    }
}

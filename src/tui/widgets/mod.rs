//! Drawing that the tabs share.

mod ascii;
mod axis;
mod bars;
mod big_text;
mod canvas;
mod cards;
mod heat;
mod histogram;
mod percent;
mod pixels;
mod table;
mod targets;
mod text;
mod theme;
mod tile;

pub(super) use axis::Axis;
pub(super) use bars::{bar, split_bar};
pub(super) use big_text::Big;
pub(super) use canvas::Canvas;
pub(super) use cards::{CardSize, Cards, first_in_view, widest_card};
pub(super) use histogram::{Band, Bar, Histogram};
pub(super) use percent::percent;
pub(super) use pixels::{Pixel, Pixels};
pub(super) use table::{Column, Grid};
pub(super) use targets::Targets;
pub(super) use text::{Prose, one_cell, shortened, span};
pub(crate) use theme::{Background, Depth};
pub(super) use theme::{Ink, Theme};
pub(super) use tile::{Face, Tile};

//! Drawing that the tabs share.

mod bars;
mod big_text;
mod canvas;
mod cards;
mod histogram;
mod pixels;
mod scroll;
mod svg;
mod table;
mod text;
mod theme;
mod tile;

pub use bars::{bar, split_bar};
pub use big_text::Big;
pub use canvas::{Canvas, Targets};
pub use cards::{CardPainter, CardSize, first_in_view, widest_card};
pub use histogram::{Axis, Bracket, Histogram, HistogramBar};
pub use pixels::{Pixel, Pixels};
pub use scroll::{ARROWS, Scroll};
pub use svg::svg;
pub use table::{Grid, GridColumn};
pub use text::{Prose, one_cell, percent, shortened, span};
pub use theme::{Background, Depth, Ink, Theme};
pub use tile::{Face, Tile};

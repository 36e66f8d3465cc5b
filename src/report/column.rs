//! One column: its name, how it looks, and its value in a row.

use super::json::Chance;
use crate::Probability;

/// The value of one column in one row.
#[derive(Clone, Copy)]
pub enum CellValue<'a> {
    Missing,
    Flag(bool),
    Whole(u64),
    Text(&'a str),
    Lines(&'a [String]),
    Chance(&'a Probability),
}

pub trait AsField {
    fn as_field(&self) -> CellValue<'_>;
}

macro_rules! as_field {
    ($($kind:ty: |$value:ident| $field:expr;)*) => {$(
        impl AsField for $kind {
            fn as_field(&self) -> CellValue<'_> {
                let $value = self;
                $field
            }
        }
    )*};
}

as_field! {
    bool: |flag| CellValue::Flag(*flag);
    u32: |whole| CellValue::Whole((*whole).into());
    u64: |whole| CellValue::Whole(*whole);
    usize: |whole| CellValue::Whole(*whole as u64);
    &str: |text| CellValue::Text(text);
    String: |text| CellValue::Text(text);
    Vec<String>: |lines| CellValue::Lines(lines);
    Chance: |chance| CellValue::Chance(&chance.0);
}

impl<T: AsField> AsField for Option<T> {
    fn as_field(&self) -> CellValue<'_> {
        self.as_ref().map_or(CellValue::Missing, T::as_field)
    }
}

/// How a column looks to people. CSV gives every chance in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnLook {
    Text,
    Number,
    /// A chance as a percentage.
    Percent,
    /// A percentage, and the fraction at the end of the line.
    Exact,
    /// As `Exact`, with "1 in n".
    Odds,
}

impl ColumnLook {
    pub fn is_chance(self) -> bool {
        matches!(self, Self::Percent | Self::Exact | Self::Odds)
    }

    pub fn has_fraction(self) -> bool {
        matches!(self, Self::Exact | Self::Odds)
    }
}

pub type CellReader<R> = fn(&R) -> &dyn AsField;

pub struct Column<R> {
    pub name: &'static str,
    pub look: ColumnLook,
    pub read: CellReader<R>,
}

impl<R> Column<R> {
    pub fn of<'a>(&self, row: &'a R) -> CellValue<'a> {
        (self.read)(row).as_field()
    }
}

impl<R> Clone for Column<R> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

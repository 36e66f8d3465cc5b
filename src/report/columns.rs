//! Which fields of a row are columns, and what they are called.

use super::json::Chance;
use crate::Probability;

/// The value of one column in one row.
#[derive(Clone, Copy)]
pub(crate) enum Field<'a> {
    Missing,
    Flag(bool),
    Whole(u64),
    Text(&'a str),
    Lines(&'a [String]),
    Chance(&'a Probability),
}

pub(crate) trait AsField {
    fn as_field(&self) -> Field<'_>;
}

macro_rules! as_field {
    ($($kind:ty: |$value:ident| $field:expr;)*) => {$(
        impl AsField for $kind {
            fn as_field(&self) -> Field<'_> {
                let $value = self;
                $field
            }
        }
    )*};
}

as_field! {
    bool: |flag| Field::Flag(*flag);
    u32: |whole| Field::Whole((*whole).into());
    u64: |whole| Field::Whole(*whole);
    usize: |whole| Field::Whole(*whole as u64);
    &str: |text| Field::Text(text);
    String: |text| Field::Text(text);
    Vec<String>: |lines| Field::Lines(lines);
    Chance: |chance| Field::Chance(&chance.0);
}

impl<T: AsField> AsField for Option<T> {
    fn as_field(&self) -> Field<'_> {
        self.as_ref().map_or(Field::Missing, T::as_field)
    }
}

/// How a column looks to people. CSV gives every chance in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Text,
    Number,
    /// A chance as a percentage.
    Percent,
    /// A percentage, and the fraction at the end of the line.
    Exact,
    /// As `Exact`, with "1 in n".
    Odds,
}

impl Look {
    pub(super) fn is_chance(self) -> bool {
        matches!(self, Self::Percent | Self::Exact | Self::Odds)
    }

    pub(super) fn has_fraction(self) -> bool {
        matches!(self, Self::Exact | Self::Odds)
    }
}

type Reader<R> = fn(&R) -> &dyn AsField;

pub(super) struct Column<R> {
    pub(super) name: &'static str,
    pub(super) look: Look,
    read: Reader<R>,
}

impl<R> Column<R> {
    pub(super) fn of<'a>(&self, row: &'a R) -> Field<'a> {
        (self.read)(row).as_field()
    }
}

impl<R> Clone for Column<R> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// The columns of rows of type `R`.
///
/// Each is added with its key in CSV and its title in a table. Either may be `None`, for a column
/// that only people or only scripts see.
pub(crate) struct Columns<R> {
    pub(super) for_scripts: Vec<Column<R>>,
    pub(super) for_people: Vec<Column<R>>,
}

impl<R> Clone for Columns<R> {
    fn clone(&self) -> Self {
        Self {
            for_scripts: self.for_scripts.clone(),
            for_people: self.for_people.clone(),
        }
    }
}

/// A key or a title, or `None`.
pub(super) trait Name: Into<Option<&'static str>> {}

impl<T: Into<Option<&'static str>>> Name for T {}

impl<R> Columns<R> {
    pub(super) fn new() -> Self {
        Self {
            for_scripts: Vec::new(),
            for_people: Vec::new(),
        }
    }

    pub(super) fn text(self, key: impl Name, title: impl Name, read: Reader<R>) -> Self {
        self.with(Look::Text, key, title, read)
    }

    pub(super) fn number(self, key: impl Name, title: impl Name, read: Reader<R>) -> Self {
        self.with(Look::Number, key, title, read)
    }

    pub(super) fn percent(self, key: impl Name, title: impl Name, read: Reader<R>) -> Self {
        self.with(Look::Percent, key, title, read)
    }

    pub(super) fn exact(self, key: impl Name, title: impl Name, read: Reader<R>) -> Self {
        self.with(Look::Exact, key, title, read)
    }

    pub(super) fn odds(self, key: impl Name, title: impl Name, read: Reader<R>) -> Self {
        self.with(Look::Odds, key, title, read)
    }

    /// Leaves the chance with its fraction to scripts.
    pub(super) fn without_chance_for_people(mut self) -> Self {
        self.for_people.retain(|column| !column.look.has_fraction());
        self
    }

    fn with(mut self, look: Look, key: impl Name, title: impl Name, read: Reader<R>) -> Self {
        let column = |name| Column { name, look, read };
        self.for_scripts.extend(key.into().map(column));
        self.for_people.extend(title.into().map(column));
        self
    }
}

//! Numbers in JSON, printed from their exact values.

use std::io::{self, Write};

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::Probability;

/// Writes one document, and ends the line.
pub fn write_json(document: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, document)?;
    writeln!(out)
}

/// An array with one item a line.
pub struct JsonList<'a> {
    out: &'a mut dyn Write,
    is_empty: bool,
}

impl<'a> JsonList<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            is_empty: true,
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn push(&mut self, item: &impl Serialize) -> io::Result<()> {
        self.out
            .write_all(if self.is_empty { b"[\n" } else { b",\n" })?;
        self.is_empty = false;
        Ok(serde_json::to_writer(&mut *self.out, item)?)
    }

    pub fn close(&mut self) -> io::Result<()> {
        self.out
            .write_all(if self.is_empty { b"[]\n" } else { b"\n]\n" })
    }
}

/// Digits that go into JSON as a number, without passing through a float.
pub struct JsonNumber(pub String);

impl Serialize for JsonNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&RawValue>(&self.0)
            .map_err(S::Error::custom)?
            .serialize(serializer)
    }
}

/// A chance in a row. In JSON it is `{exact, value}`, and in CSV three columns.
#[derive(Clone)]
pub struct Chance(pub Probability);

impl Chance {
    /// The nearest float, unless that is 0, 1/2 or 1 and the chance is not: then as many digits as
    /// tell them apart.
    fn value(&self) -> JsonNumber {
        let nearest = self.0.to_f64();
        if [0.0, 0.5, 1.0].contains(&nearest) {
            JsonNumber(self.0.decimal(1))
        } else {
            JsonNumber(nearest.to_string())
        }
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Forms {
            exact: String,
            value: JsonNumber,
        }

        let forms = Forms {
            exact: self.0.to_string(),
            value: self.value(),
        };
        forms.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_never_rounds_a_chance_to_a_landmark() {
        let json = |chance| serde_json::to_string(&Chance(chance)).unwrap();
        let nearly_sure = Probability::of_u128(10u128.pow(20) - 1, 10u128.pow(20));

        assert_eq!(json(Probability::ONE), r#"{"exact":"1/1","value":1.0}"#);
        assert!(json(nearly_sure).ends_with(r#""value":0.99999999999999999999}"#));
    }
}

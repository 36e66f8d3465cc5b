//! One field of a report, and its JSON form.

use std::sync::Arc;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::Probability;

#[derive(Clone)]
pub(crate) enum Value {
    Missing,
    Flag(bool),
    Whole(u64),
    /// A decimal number, already printed.
    Number(String),
    Text(String),
    Chance(Probability),
    List(Vec<Value>),
    /// A list too long to hold as values: its item at each index, for JSON alone.
    LongList(Arc<dyn Fn(usize) -> Option<Value> + Send + Sync>),
    Record(Vec<(&'static str, Value)>),
}

impl Value {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn texts(texts: impl IntoIterator<Item = String>) -> Self {
        Self::List(texts.into_iter().map(Self::Text).collect())
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::Whole(count as u64)
    }

    pub(crate) fn write_json(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

impl From<&Probability> for Value {
    fn from(chance: &Probability) -> Self {
        Self::Chance(chance.clone())
    }
}

/// The nearest float, unless that is 0, 1/2 or 1 and the chance is not: then as many digits as tell them apart.
fn decimal_value(chance: &Probability) -> Value {
    let nearest = chance.to_f64();
    let rounds_to_landmark = [0.0, 0.5, 1.0].contains(&nearest);
    Value::Number(if rounds_to_landmark {
        chance.decimal(1)
    } else {
        nearest.to_string()
    })
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Missing => json.serialize_none(),
            Self::Flag(flag) => json.serialize_bool(*flag),
            Self::Whole(whole) => json.serialize_u64(*whole),
            Self::Number(digits) => serde_json::from_str::<&RawValue>(digits)
                .map_err(S::Error::custom)?
                .serialize(json),
            Self::Text(text) => json.serialize_str(text),
            Self::Chance(chance) => json.collect_map([
                ("exact", Self::text(chance)),
                ("value", decimal_value(chance)),
            ]),
            Self::List(items) => json.collect_seq(items),
            Self::LongList(item) => json.collect_seq((0..).map_while(&**item)),
            Self::Record(fields) => {
                json.collect_map(fields.iter().map(|(key, value)| (key, value)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_never_rounds_a_chance_to_a_landmark() {
        let json = |chance: Probability| serde_json::to_string(&Value::Chance(chance)).unwrap();
        assert_eq!(json(Probability::ONE), r#"{"exact":"1/1","value":1.0}"#);
        let nearly_sure = Probability::of_u128(10u128.pow(20) - 1, 10u128.pow(20));
        assert!(json(nearly_sure).ends_with(r#""value":0.99999999999999999999}"#));
    }
}

//! The reference values in `tests/data`.

use std::io::Read;

use num_rational::BigRational;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The contest's game for one length of pattern.
#[derive(Deserialize)]
pub struct Value {
    pub k: usize,
    pub decimal: String,
    pub exact: String,
    pub optimal_count: u64,
    pub first_optimal: String,
}

/// The only best reply to a pattern in the contest's game.
#[derive(Deserialize)]
pub struct Reply {
    pub yvonne: String,
    pub zara: String,
    pub exact: String,
}

/// One pair under some rules. A coin has no count of red cards.
#[derive(Deserialize)]
pub struct Pair {
    pub rules: String,
    pub red: Option<u32>,
    pub yvonne: String,
    pub zara: String,
    win: String,
    draw: String,
}

impl Pair {
    /// Yvonne's wins and half of the draws.
    pub fn chance(&self) -> BigRational {
        fraction(&self.win) + fraction(&self.draw) * fraction("1/2")
    }
}

/// The value for long patterns, on the deck that the arguments of `penney solve` name.
#[derive(Deserialize)]
pub struct LongValue {
    pub args: Vec<String>,
    pub k: usize,
    /// One of the optimal patterns.
    pub yvonne: String,
    /// To 12 digits.
    pub above_half: f64,
}

/// The arguments of `bridge chance`, and its answer.
#[derive(Deserialize)]
pub struct Question {
    pub args: Vec<String>,
    #[serde(alias = "chance")]
    pub exact: String,
}

pub fn values() -> Vec<Value> {
    rows(include_str!("../../tests/data/penney-values.csv").as_bytes()).collect()
}

pub fn replies() -> Vec<Reply> {
    rows(include_str!("../../tests/data/penney-replies.csv").as_bytes()).collect()
}

pub fn pairs() -> Vec<Pair> {
    rows(include_str!("../../tests/data/penney-rules.csv").as_bytes()).collect()
}

pub fn long_values() -> Vec<LongValue> {
    json_lines(include_str!("../../tests/data/penney-long-values.jsonl"))
}

pub fn questions() -> Vec<Question> {
    json_lines(include_str!("../../tests/data/bridge-questions.jsonl"))
}

pub fn claims() -> Vec<Question> {
    json_lines(include_str!("../../tests/data/bridge-claims.jsonl"))
}

pub fn words() -> Vec<Question> {
    json_lines(include_str!("../../tests/data/bridge-words.jsonl"))
}

fn json_lines<Row: DeserializeOwned>(text: &str) -> Vec<Row> {
    let read = |line| serde_json::from_str(line).unwrap();
    text.lines().map(read).collect()
}

/// Reads CSV a row at a time.
pub fn rows<Row: DeserializeOwned>(csv: impl Read) -> impl Iterator<Item = Row> {
    csv::Reader::from_reader(csv)
        .into_deserialize()
        .map(Result::unwrap)
}

pub fn fraction(text: &str) -> BigRational {
    text.parse().unwrap()
}

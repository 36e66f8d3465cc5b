//! Bidding systems, and the text that they are kept in.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::claim::{Call, Logic, Measure, Subject, Term, Topic};
use super::{Claim, Condition, Error, Scale, Seat};
use crate::text::{Mistake, escaped, listed, plain, span_of};

/// Opening calls in order of priority, each with terms about one hand. A hand makes the first call
/// that it fits, or passes.
///
/// Its text has a call, a colon and [terms](Claim) on each line. Blank lines are passed over, and
/// so is whatever follows a `#`. A call may have several lines, and a system may have 250. The
/// default is `five-card-majors`.
///
/// ```
/// use oddsmith::bridge::{Facts, Seat, Solver};
///
/// let mut facts = Facts::default();
/// facts.set_system("1NT: 15-17 balanced\n1C: 12+".parse()?);
/// let solver = Solver::new(&facts);
///
/// let calls = solver.calls(Seat::North)?;
/// assert_eq!(Vec::from_iter(calls.iter().map(|(call, _)| call.to_string())), ["1NT", "1C", "Pass"]);
/// assert_eq!(calls[0].1.to_string(), "3862151523/79376694950");
/// assert_eq!(calls[1].1, solver.chance(&["N: opens 1C".parse()?])?);
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct System {
    /// As `--system` takes it.
    name: Arc<str>,
    rules: SystemRules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum SystemRules {
    /// A place in [`EMBEDDED`]. Most questions name no call, so its text is read on first use.
    Embedded(usize),
    Read(Arc<[Rule]>),
}

/// One line of a system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub call: Call,
    pub terms: Logic<Term>,
}

/// A line that cannot be read.
#[derive(Debug)]
pub(crate) struct BadLine<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    pub mistake: Mistake,
}

/// Each with its name and what it is. The first is the default.
const EMBEDDED: [(&str, &str, &str); 2] = [
    (
        "five-card-majors",
        "A 15-17 notrump, five-card majors and weak twos",
        include_str!("../../assets/five-card-majors.txt"),
    ),
    (
        "weak-notrump",
        "A 12-14 notrump, four-card majors and weak twos",
        include_str!("../../assets/weak-notrump.txt"),
    ),
];

impl System {
    /// An outcome of a count is one byte.
    const MOST_RULES: usize = 250;

    /// The system that comes with the library as `five-card-majors` or `weak-notrump`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().replace([' ', '_'], "-");
        let mut systems = Self::embedded().into_iter().map(|(system, _)| system);
        systems.find(|system| system.name.eq_ignore_ascii_case(&name))
    }

    /// The calls in the order of their first lines, and then the pass.
    pub fn calls(&self) -> Vec<Call> {
        let mut calls = Vec::new();
        for Rule { call, .. } in self.rules() {
            if *call != Call::PASS && !calls.contains(call) {
                calls.push(*call);
            }
        }
        calls.push(Call::PASS);
        calls
    }

    /// Each with a line about it.
    pub(crate) fn embedded() -> [(Self, &'static str); EMBEDDED.len()] {
        std::array::from_fn(|place| {
            let (name, about, _) = EMBEDDED[place];
            let (name, rules) = (name.into(), SystemRules::Embedded(place));
            (Self { name, rules }, about)
        })
    }

    pub(crate) fn read<'a>(name: &str, text: &'a str) -> Result<Self, BadLine<'a>> {
        let lines = text.trim_start_matches('\u{feff}').lines();
        let mut rules: Vec<Rule> = Vec::new();

        for (number, text) in (1..).zip(lines.flat_map(|line| line.split('\r'))) {
            let bad = |mistake| BadLine {
                number,
                text,
                mistake,
            };
            let Some(mut rule) = Rule::read(text).map_err(bad)? else {
                continue;
            };
            if rules.len() == Self::MOST_RULES {
                let limit = format!("a system may have {} lines of calls", Self::MOST_RULES);
                return Err(bad(Mistake::new(limit, 0..text.len())));
            }
            if let Some(first) = rules.iter().find(|first| first.call.is(rule.call)) {
                rule.call = first.call;
            }
            rules.push(rule);
        }

        if rules.is_empty() {
            return Err(BadLine {
                number: 1,
                text: "",
                mistake: Mistake::new("there is no call: write as in 1NT: 15-17 balanced", 0..0),
            });
        }
        Ok(Self {
            name: name.into(),
            rules: SystemRules::Read(rules.into()),
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Such as `the weak-notrump system`.
    pub(crate) fn title(&self) -> String {
        match self.name() {
            "" => "the system".into(),
            name if self.is_embedded() => format!("the {name} system"),
            name => format!("the system in {}", escaped(name)),
        }
    }

    pub(crate) fn rules(&self) -> &[Rule] {
        static READ: [OnceLock<Option<System>>; EMBEDDED.len()] = [const { OnceLock::new() }; _];

        match self.rules {
            SystemRules::Read(ref rules) => rules,
            SystemRules::Embedded(place) => {
                let read = READ[place].get_or_init(|| EMBEDDED[place].2.parse().ok());
                read.as_ref().map_or(&[], Self::rules)
            }
        }
    }

    fn is_embedded(&self) -> bool {
        matches!(self.rules, SystemRules::Embedded(_))
    }

    /// What the lines of `call` say, with no word of the earlier ones.
    pub(crate) fn summary(&self, call: Call) -> String {
        if call == Call::PASS {
            return "any other hand".into();
        }
        let own = self.rules().iter().filter(|rule| rule.call == call);
        Vec::from_iter(own.map(|rule| rule.terms.text())).join("; or ")
    }

    /// The summary, and that an earlier call comes first where one may.
    pub(crate) fn description(&self, call: Call) -> String {
        let mut rivals = self.lines_of(call).flat_map(|(_, rivals)| rivals);

        let summary = self.summary(call);
        if rivals.any(|rival| rival.call != call) {
            format!("{summary}, if no earlier call fits")
        } else {
            summary
        }
    }

    /// The hands that make `call`, in terms that name no call.
    pub(crate) fn meaning(&self, call: Call) -> Logic<Term> {
        // A hand that misses `12+` misses `12+, 5+ spades` too, and to say so would only add work.
        let misfits = |rules: Vec<&Rule>| {
            let is_needed = |rule: &&&Rule| !rules.iter().any(|it| it.is_wider_than(rule));
            let needed = rules.iter().filter(is_needed);
            Vec::from_iter(needed.map(|rule| rule.terms.clone().negated())).into_iter()
        };

        let mut ways = Vec::from_iter(self.lines_of(call).map(|(rule, rivals)| {
            Logic::all(misfits(rivals.collect()).chain([rule.terms.clone()]))
        }));
        if call == Call::PASS {
            ways.push(Logic::all(misfits(self.rules().iter().collect())));
        }
        let never = (!Condition::points(..)).0;
        ways.into_iter().reduce(Logic::or).unwrap_or(never)
    }

    /// Each line of `call`, with its rivals: the earlier lines that may take a hand from it.
    fn lines_of(&self, call: Call) -> impl Iterator<Item = (&Rule, impl Iterator<Item = &Rule>)> {
        let rules = self.rules();
        let own = rules
            .iter()
            .enumerate()
            .filter(move |(_, it)| it.call.is(call));
        own.map(|(place, rule)| {
            // A line that shares no points with this one takes none, and would only add work.
            let rivals = rules[..place].iter().filter(|it| it.may_share_points(rule));
            (rule, rivals)
        })
    }

    /// Refuses a call that the system lacks, and a scale that it was not written for.
    pub(crate) fn check(&self, call: Call, scale: Scale) -> Result<(), Error> {
        const MOST_LISTED: usize = 40;

        if scale != Scale::default() && self.is_embedded() {
            return Err(Error::System(format!(
                "{} counts points 4-3-2-1: use that scale, or a system written for {scale}",
                self.title()
            )));
        }

        let calls = self.calls();
        if calls.iter().any(|it| it.is(call)) {
            return Ok(());
        }
        let mut names = Vec::from_iter(calls.iter().take(MOST_LISTED).map(Call::to_string));
        names.extend((calls.len() > MOST_LISTED).then(|| "others".into()));
        Err(Error::System(format!(
            "{} has no {call}: its calls are {}",
            self.title(),
            listed(names, "and")
        )))
    }
}

impl Rule {
    /// `None` for a line that is blank or a comment.
    fn read(line: &str) -> Result<Option<Self>, Mistake> {
        let line = line.split('#').next().unwrap_or_default();
        if plain(line).trim().is_empty() {
            return Ok(None);
        }
        let wrong = |part: &str, why: &str| Mistake::new(why, span_of(part.trim(), line));

        let Some((name, terms)) = line.split_once([':', '：']) else {
            let advice = "expected a call, a colon and terms, as in 1NT: 15-17 balanced";
            return Err(wrong(line, advice));
        };
        let call = Call::named(name).map_err(|why| wrong(name, &why))?;

        let start = span_of(terms, line).start;
        let claim = Claim::read(terms).map_err(|mistake| mistake.shifted(start))?;
        let own = Subject::One(Seat::South.into());
        if claim.logic().leaves().iter().any(|it| it.subject != own) {
            return Err(wrong(
                terms,
                "a call may speak only of the hand that makes it",
            ));
        }
        if claim.names_a_call() {
            let advice = "a call may not name another: a hand makes the first that it fits";
            return Err(wrong(terms, advice));
        }

        let terms = claim.logic().tidied(&|clause| clause.terms.clone());
        Ok(Some(Self { call, terms }))
    }

    /// Whether `other` has all of this line's terms, and more.
    fn is_wider_than(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|rule| rule.terms.conjuncts());
        own.len() < others.len() && own.iter().all(|term| others.contains(term))
    }

    fn may_share_points(&self, other: &Self) -> bool {
        let ranges = [self, other].map(|rule| rule.terms.conjuncts()).concat();
        (0..=Topic::Sum(Measure::Points).most()).any(|points| {
            ranges.iter().all(|part| match part {
                Logic::Is(Term::Sum(Measure::Points, range)) => range.includes(points),
                _ => true,
            })
        })
    }
}

impl Default for System {
    fn default() -> Self {
        let [(first, _), ..] = Self::embedded();
        first
    }
}

impl FromStr for System {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read("", text)
            .map_err(|bad| Error::System(format!("line {}: {}", bad.number, bad.mistake)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Probability;
    use crate::bridge::testing::{assert_says, assert_wrong};
    use crate::bridge::{Facts, Solver};

    fn under(system: &str) -> Solver {
        let mut facts = Facts::default();
        facts.set_system(system.parse().unwrap());
        Solver::new(&facts)
    }

    fn chance(solver: &Solver, claim: &str) -> Result<Probability, Error> {
        solver.chance(&[claim.parse().unwrap()])
    }

    #[test]
    fn the_reference_system_has_its_chances() {
        for line in include_str!("../../tests/data/bridge-systems.jsonl").lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let solver = under(case["text"].as_str().unwrap());
            let calls = solver.calls(Seat::East).unwrap();

            let found = Vec::from_iter(calls.iter().map(|(_, chance)| chance.to_string()));
            assert_eq!(case["chances"], serde_json::json!(found));
            for (call, expected) in calls {
                assert_eq!(chance(&solver, &call.term()), Ok(expected), "{call}");
            }
        }
    }

    #[test]
    fn every_embedded_call_can_be_made() {
        for (name, _, text) in EMBEDDED {
            System::read(name, text).unwrap();
            let calls = under(text).calls(Seat::North).unwrap();
            assert!(calls.iter().all(|(_, it)| *it != Probability::ZERO));
        }
        assert_eq!(System::named("Five card majors"), Some(System::default()));
    }

    #[test]
    fn a_saved_file_reads_as_a_clean_one() {
        let saved = include_str!("../../tests/data/bridge-system.txt");
        let clean = "1C: 16+\n1NT: 13-15 balanced\n1S: 11+, 5+ spades\nMulti: 6-10, 6 hearts\n\
                     Pass: 0-5\n1NT: 14 hcp, 5-4-2-2\nMulti: 6-10, 6 spades\n2C: 20+";
        assert_eq!(saved.parse(), Ok(clean.parse::<System>().unwrap()));

        let solver = under(saved);
        let calls = solver.calls(Seat::South).unwrap();
        let names = Vec::from_iter(calls.iter().map(|(call, _)| call.to_string()));
        assert_eq!(names, ["1C", "1NT", "1S", "Multi", "2C", "Pass"]);
        assert_eq!(calls[4].1, Probability::ZERO);
        assert_eq!(
            chance(&solver, "opens \"MULTI\""),
            chance(&solver, "6-10, 6 hearts or 6 spades")
        );
    }

    #[test]
    fn a_bad_line_is_pointed_at() {
        assert_wrong(Rule::read, "1S: 12+, 5 «spdes»", "not a term");
        assert_wrong(Rule::read, "«1S 12+» # no colon", "a colon");
        assert_wrong(Rule::read, "1S: «N: 12+»", "only of the hand");
        assert_wrong(Rule::read, "1S: «not opens 1NT»", "name another");
        assert_wrong(Rule::read, "«a\x1b[2J»: 12+", "control character");

        assert_says("# A\r\n\r\n1S:".parse::<System>(), "line 3: expected");
        assert_says("# A".parse::<System>(), "no call");
        assert_says("1S: 12+\n".repeat(251).parse::<System>(), "line 251: ");
    }

    #[test]
    fn a_call_needs_a_system_that_has_it_on_its_own_scale() {
        let lacking = chance(&under("1S: 12+"), "opens 2H");
        assert_says(lacking, "has no 2H: its calls are 1S and Pass");

        let mut facts = Facts::default();
        facts.set_scale("6-4-2-1".parse().unwrap());
        assert_says(Solver::new(&facts).calls(Seat::North), "4-3-2-1");
    }

    #[test]
    fn calls_are_read_as_players_say_them_and_read_back() {
        for (typed, printed) in [
            ("opens 1♠", "S: opens 1S"),
            ("partner opened one spade", "N: opens 1S"),
            ("N opens 1 no trump", "N: opens 1NT"),
            ("E: opens 1n or 2NT", "E: opens 1NT or opens 2NT"),
            ("S passes", "S: passes"),
            ("W is a passed hand", "W: passed hand"),
            ("nobody opens", "not (any: opens)"),
            ("N has opened 1H with 15+", "N: 15+ hcp, opens 1H"),
            ("N does not open 1H or 1S", "N: not opens 1S, not opens 1H"),
            ("opens 1C, no void", "S: opens 1C, not void"),
            (
                "opens \"Weak two\" or passes",
                "S: passes or opens \"Weak two\"",
            ),
            ("N passes; E opens 1S", "(N: passed hand) and (E: opens 1S)"),
        ] {
            let claim = Claim::read(typed).unwrap();
            assert_eq!(claim.to_string(), printed);
            assert_eq!(Claim::read(printed).as_ref(), Ok(&claim));
            assert_eq!(Claim::read(&claim.in_words()).as_ref(), Ok(&claim));
        }

        assert_wrong(Claim::read, "N: «1H»", "`opens 1H`");
        assert_wrong(Claim::read, "opens «8S»", "not a bid");
        assert_wrong(Claim::read, "opens 1NT or «4 hearts»", "two ways");
        assert_wrong(Claim::read, "opens «with one spade»", "two ways");
        assert_wrong(Claim::read, "NS: «opens 1S»", "one hand");
    }

    #[test]
    fn a_description_says_when_an_earlier_call_may_take_the_hand() {
        let system: System = "2C: 22+\n1NT: 15-17\n1C: 12+".parse().unwrap();
        let calls = system.calls().into_iter();

        assert_eq!(
            Vec::from_iter(calls.map(|call| system.description(call))),
            [
                "22+ hcp",
                "15-17 hcp",
                "12+ hcp, if no earlier call fits",
                "any other hand"
            ]
        );
    }
}

//! The library as it was released. This file compiles and passes for as long as programs written
//! against that release do, so it only ever grows.
#![allow(clippy::type_complexity, reason = "the signatures are the point")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use num_rational::BigRational;
use oddsmith::{Probability, Progress};

/// Fails to compile unless each type has the traits, and the automatic ones.
macro_rules! implement {
    ($($kind:ty),+ => $($traits:tt)+) => {{
        fn check<T: Send + Sync + Unpin + 'static + $($traits)+>() {}
        $(check::<$kind>();)+
    }};
}

#[test]
fn probability_and_progress() {
    implement!(Probability => Clone + Debug + Display + Ord + Hash + UnwindSafe + RefUnwindSafe);
    implement!(Progress => Clone + Debug + Default + UnwindSafe + RefUnwindSafe);

    let _: fn(u64, u64) -> Option<Probability> = Probability::new;
    let _: fn(&Probability) -> Probability = Probability::complement;
    let _: fn(&Probability) -> BigRational = Probability::to_ratio;
    let _: fn(&Probability) -> f64 = Probability::to_f64;
    let _: fn(&Probability, usize) -> String = Probability::decimal;
    let _: fn(&Probability) -> String = Probability::percent;
    let _: fn(&Probability) -> Option<String> = Probability::one_in;
    let _: fn(&Progress) = Progress::cancel;
    let _: fn(&Progress) -> f64 = Progress::fraction;

    let constants = [Probability::ZERO, Probability::HALF, Probability::ONE];
    assert_eq!(
        constants.map(|chance| chance.to_string()),
        ["0/1", "1/2", "1/1"]
    );
}

mod penney {
    use oddsmith::penney::{Deck, Error, Game, Outcome, Pattern, Reply, Rules, Solution, Solver};

    use super::*;

    #[test]
    fn signatures() {
        implement!(Deck, Game, Rules, Pattern => Copy + Debug + Display + Eq + Hash);
        implement!(Game, Rules => Default);
        implement!(Pattern => Ord + FromStr<Err = Error>);
        implement!(Outcome, Reply => Clone + Debug + Eq);
        implement!(Solution => Clone + Debug);
        implement!(Solver => UnwindSafe + RefUnwindSafe);
        implement!(Error => Clone + Eq + std::error::Error);

        let _: fn(usize, usize) -> Result<Deck, Error> = Deck::new;
        let _: [fn(Deck) -> usize; 2] = [Deck::red, Deck::black];
        let _: fn(Rules, Deck) -> Game = Game::new;
        let _: fn(Pattern) -> usize = Pattern::k;
        let _: fn(Game, usize) -> Result<Solver, Error> = Solver::new;
        let _: fn(Game, usize, &Progress) -> Result<Solver, Error> = Solver::with_progress;
        let _: fn(&Solver, Pattern, Pattern) -> Result<Outcome, Error> = Solver::pair;
        let _: fn(&Solver, Pattern) -> Result<Reply, Error> = Solver::best_reply;
        let _: fn(&Solver) -> Result<Solution, Error> = Solver::solve;
        let _: fn(&Reply) -> bool = Reply::is_textbook;
        let _: fn(&Solution) -> &Probability = Solution::chance;
        let _: fn(&Solution) -> usize = Solution::optimal_count;
        let _: fn(Outcome) -> [Probability; 4] = |of| [of.win, of.loss, of.draw, of.chance];
        let _: fn(Reply) -> (Pattern, Pattern, Probability) = |of| (of.yvonne, of.zara, of.chance);

        fn sendable<T>(items: impl Iterator<Item = T> + Send) -> usize {
            items.count()
        }
        let solver = Solver::new(Game::default(), 3).unwrap();
        assert_eq!(
            sendable::<Result<Reply, Error>>(solver.replies().unwrap()),
            8
        );
        assert_eq!(sendable::<Pattern>(solver.solve().unwrap().optimal()), 2);
    }

    #[test]
    fn names_and_defaults() {
        let rules = [
            Rules::Ipsc,
            Rules::FullDeck,
            Rules::Coin,
            Rules::Tricks,
            Rules::Cards,
        ];
        let names = ["ipsc", "full-deck", "coin", "tricks", "cards"];
        assert_eq!(rules.map(|rules| rules.to_string()), names);

        let small = Deck::new(1, 2).unwrap();
        assert_eq!(Game::default(), Game::new(Rules::Ipsc, Deck::STANDARD));
        assert_eq!(
            Game::default().to_string(),
            "ipsc rules with 26 red + 26 black"
        );
        assert_eq!(
            Game::new(Rules::Coin, small),
            Game::new(Rules::Coin, Deck::STANDARD)
        );
        assert_eq!(Game::new(Rules::Coin, small).to_string(), "coin rules");
        assert_eq!("hht".parse::<Pattern>().unwrap().to_string(), "RRB");
    }

    #[test]
    fn errors_keep_their_variants() {
        let pattern = |text: &str| text.parse::<Pattern>().unwrap();
        let on = |red, black| {
            let game = Game::new(Rules::Ipsc, Deck::new(red, black).unwrap());
            Solver::new(game, 2).unwrap()
        };

        assert_eq!(
            "rx".parse::<Pattern>(),
            Err(Error::NotAPattern("`rx`".into()))
        );
        assert_eq!(
            "re".parse::<Pattern>(),
            Err(Error::NotAPattern("`re`".into()))
        );
        assert_eq!("".parse::<Pattern>(), Err(Error::Length(0)));
        assert_eq!("R".repeat(40).parse::<Pattern>(), Err(Error::Length(40)));
        assert_eq!(Deck::new(400, 17), Err(Error::DeckSize(417)));
        assert_eq!(
            on(9, 9).pair(pattern("RB"), pattern("RB")),
            Err(Error::Equal("RB".into()))
        );
        assert_eq!(
            on(9, 9).pair(pattern("RB"), pattern("R")),
            Err(Error::UnequalLengths(2, 1))
        );
        assert!(matches!(
            on(1, 9).pair(pattern("RR"), pattern("BB")),
            Err(Error::NotInDeck(_))
        ));
        assert_eq!(
            on(0, 9).best_reply(pattern("BB")),
            Err(Error::NoReply("BB".into()))
        );
        assert!(matches!(on(1, 1).solve(), Err(Error::OutOfReach(_))));
        assert_eq!(Error::Cancelled.to_string(), "cancelled");
    }
}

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

mod bridge {
    use oddsmith::bridge::{
        Claim, Distribution, Error, Facts, Scale, Seat, Shape, Solver, Suit, Who, split,
    };

    use super::*;

    #[test]
    fn signatures() {
        implement!(Seat, Suit, Shape => Copy + Debug + Display + Ord + Hash);
        implement!(Who, Scale => Copy + Debug + Display + Eq + Hash);
        implement!(Seat, Suit, Who, Scale, Claim => Display + FromStr<Err = Error>);
        implement!(Claim, Distribution, Facts => Clone + Debug + Eq + UnwindSafe + RefUnwindSafe);
        implement!(Facts, Scale => Default);
        implement!(Who => From<Seat>);
        implement!(Solver => Clone + Debug + UnwindSafe + RefUnwindSafe);
        implement!(Error => Clone + Eq + std::error::Error);

        let _: fn(&mut Facts, &str) -> Result<(), Error> = Facts::add_hand;
        let _: fn(&mut Facts, Claim) = Facts::add_claim;
        let _: fn(&mut Facts, Scale) = Facts::set_scale;
        let _: fn(&Facts) -> Solver = Solver::new;
        let _: fn(&Facts, &Progress) -> Solver = Solver::with_progress;
        let _: fn(&Solver, Who) -> Result<Distribution, Error> = Solver::points;
        let _: fn(&Solver, Who, Suit) -> Result<Distribution, Error> = Solver::length;
        let _: fn(&Solver, Seat) -> Result<Vec<(Shape, Probability)>, Error> = Solver::shapes;
        let _: fn(&Solver, &[Claim]) -> Result<Probability, Error> = Solver::chance;
        let _: fn(&Solver) -> Result<Probability, Error> = Solver::likelihood;
        let _: fn(usize, [usize; 2]) -> Result<Distribution, Error> = split;
        let _: fn(&Distribution) -> RangeInclusive<u32> = Distribution::values;
        let _: fn(&Distribution) -> BigRational = Distribution::mean;
        let _: [fn(&Distribution, u32) -> Probability; 3] = [
            Distribution::exactly,
            Distribution::at_least,
            Distribution::at_most,
        ];

        let seats = [Seat::North, Seat::East, Seat::South, Seat::West];
        let suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
        assert!(seats.is_sorted() && suits.is_sorted());
        assert_eq!(seats.map(|seat| seat.to_string()), ["N", "E", "S", "W"]);
        assert_eq!(
            suits.map(|suit| suit.to_string()),
            ["spades", "hearts", "diamonds", "clubs"]
        );
        assert_eq!(Scale::default().to_string(), "A=4,K=3,Q=2,J=1");
    }

    #[test]
    fn errors_keep_their_variants() {
        let add = |text| Facts::default().add_hand(text);
        let mut facts = Facts::default();
        facts.add_claim("N: 38+".parse().unwrap());

        assert_eq!("x".parse::<Suit>(), Err(Error::NotASuit("`x`".into())));
        assert_eq!("x".parse::<Seat>(), Err(Error::NotASeat("`x`".into())));
        assert_eq!("x".parse::<Who>(), Err(Error::NotAWho("`x`".into())));
        for text in ["NS:K...", "Z...", "AA...", "AQ.K", ""] {
            assert!(matches!(add(text), Err(Error::Hand(_))), "{text}");
        }
        for text in ["N: 17-15", "N: 15 balanc", "N:", "x: 12"] {
            assert!(
                matches!(text.parse::<Claim>(), Err(Error::Claim(_))),
                "{text}"
            );
        }
        assert!(matches!("A=".parse::<Scale>(), Err(Error::Scale(_))));
        assert!(matches!(split(5, [2, 2]), Err(Error::Split(_))));
        assert!(matches!(
            Solver::new(&facts).likelihood(),
            Err(Error::Impossible(_))
        ));
        assert_eq!(Error::OutOfReach("far".into()).to_string(), "far");
        assert_eq!(Error::Cancelled.to_string(), "cancelled");
    }
}

//! The terms, phrases and joining words, as players type them.

use super::*;

/// Each row is typed terms and how they print, or terms that print as they are typed.
fn assert_prints(rows: &[&str]) {
    for row in rows {
        let (typed, printed) = row.split_once(" -> ").unwrap_or((row, row));

        assert_can_be_typed(about_north, typed);
        assert_can_be_typed(read, &format!("not (any: {typed})"));
        assert_eq!(about_north(typed).unwrap().terms_text(), printed);
        assert_eq!(about_north(printed), about_north(typed));
    }
}

#[test]
fn cards_are_named_and_counted() {
    assert_prints(&[
        "has ♠Q ♥K",
        "has SAK and h10 -> has ♠AK ♥T",
        "has ♠A♥K 5♦ -> 5 diamonds, has ♠A ♥K",
        "has the ace of spades -> has ♠A",
        "has Q♠ -> has ♠Q",
        "has an ace -> 1+ aces",
        "no ♥AK",
        "no aces -> 0 aces",
        "no AK -> 0 of AK",
        "2+ of ♥AKQ",
        "2+ of ♥AK -> has ♥AK",
        "3 of ♠AK ♥AK",
        "2+ of AKQJT9",
        "2 of AKQ in hearts -> 2 of ♥AKQ",
        "has AK of spades -> has ♠AK",
        "1 ace",
        "2+ kings",
    ]);
}

#[test]
fn measures_lengths_and_shapes_are_read() {
    assert_prints(&[
        "5+ points in ♠ -> 5+ hcp in spades",
        "1 control, 0-7 losers",
        "8+ in any suit",
        "5+ in a major",
        "4 cards in either minor -> 4 in a minor",
        "has a void -> void",
        "void and 5 spades -> 5 spades, void",
        "void in spades -> 0 spades",
        "singleton in a major -> 1 in a major",
        "singleton ♠K -> 1 spades, has ♠K",
        "doubleton heart -> 2 hearts",
        "unbalanced -> not balanced",
        "no spades -> 0 spades",
        "no singleton -> not singleton",
        "5-card major -> 5+ in a major",
        "no 5 card major suit -> not 5+ in a major",
        "spades < hearts -> hearts > spades",
        "♦<=♣ -> clubs >= diamonds",
        "♥ = ♠ -> spades = hearts",
        "55xx -> 5-5-x-x",
        "6-5-x-x",
        "x=5=x=4",
    ]);
}

#[test]
fn joining_words_bind_as_a_player_says_them() {
    assert_prints(&[
        "15-17, 4 hearts or 4 spades -> 15-17 hcp, (4 spades or 4 hearts)",
        "15-17 balanced or 20+ -> 20+ hcp or (15-17 hcp and balanced)",
        "12+, 12-14 or 18+ -> 12+ hcp, (12-14 hcp or 18+ hcp)",
        "12-14 not balanced -> 12-14 hcp, not balanced",
        "not (void, 12+) -> not (12+ hcp and void)",
        "not not void -> void",
        "5♠/4♥ or 6♣ -> 6 clubs or (5 spades and 4 hearts)",
        "20+ or 6+ spades -> 20+ hcp or 6+ spades",
        "12+ 5 or 6 spades -> 12+ hcp, (5 spades or 6 spades)",
        "0 or 3 aces -> 0 aces or 3 aces",
        "singleton or void in hearts -> 0 hearts or 1 hearts",
        "has ♠A or ♠K -> has ♠K or has ♠A",
        "no void or singleton -> not void, not singleton",
        "no aces or kings -> 0 kings, 0 aces",
    ]);
}

#[test]
fn whole_claims_join_in_brackets() {
    for (typed, printed) in [
        (
            "(W: has SQ) or (e: singleton)",
            "(E: singleton) or (W: has ♠Q)",
        ),
        ("not (north: 12+)", "not (N: 12+ hcp)"),
        ("((N: 12+))", "N: 12+ hcp"),
        ("Each seat: 4333", "each: 4-3-3-3"),
        ("either: 26+", "either: 26+ hcp"),
        (
            "(any: void), (N-S: 25+) or (S: bal) and not (W: 3 aces)",
            "(any: void) and ((NS: 25+ hcp) or ((S: balanced) and not (W: 3 aces)))",
        ),
    ] {
        assert_can_be_typed(read, typed);
        assert_eq!(read(typed).unwrap().to_string(), printed);
    }

    let about = |text| read(text).unwrap().about();
    assert_eq!(about("NS: 25+ or void"), Some(Who::NORTH_SOUTH));
    assert_eq!([about("any: void"), about("not (N: 12)")], [None, None]);
}

#[test]
fn a_phrase_that_could_be_misread_is_refused() {
    for (marked, cause) in [
        ("N: 4 hearts or «spades», 12", "`spades` needs a length"),
        ("N: 4 hearts or «5», bal", "`5` is unclear"),
        ("N: «6» or 5 spades, bal", "`6` is unclear"),
        ("N: «0-4» or 6+ spades, bal", "`0-4` is unclear"),
        ("N: has ♠A «10», bal", "`10` is unclear"),
        ("N: «2» doubleton, bal", "`2` is unclear"),
        ("N: «5» spades > hearts", "`5` is unclear"),
        ("N: «3» of ♥AK, 12", "there are at most 2"),
        ("N: «5» aces", "there are at most 4"),
        ("N: «13» controls", "too many controls"),
        ("N: «spades > spades»", "with itself"),
        ("N: spades > «4»", "expected a suit in place of `4`"),
        ("N: singleton «♠AK»", "does not fit"),
        ("N: «♠Q»", "as in has ♠Q"),
        ("N: has «AK», 12", "expected cards"),
        ("N: 2 of «spades»", "expected cards"),
        ("N: no «4333», 12", "expected what is lacking"),
        ("N: 5 in «majors»", "`a major`"),
        ("N: «45xx»", "write 4=5=x=x for suits in order, or 5-4-x-x"),
        ("N: no «♠A or hearts», 12", "its own no"),
        ("N: no «ace or king of spades», 12", "its own no"),
        ("N: 7 losers or «less», 12", "0-7 for at most 7"),
        ("N: «at» least 12", "12+ for at least 12"),
        ("N: 12 or «more», bal", "12+ for at least 12"),
        ("NS: 8-card «fit», 25+", "8+ in any suit"),
        ("NS: 8+ «fit», 25+", "8+ in any suit"),
        ("W: «singleton king», 12", "singleton ♠K"),
        ("N: 4+ in «both» majors", "4+ spades, 4+ hearts"),
        ("N: «xxxx»", "not a shape"),
        ("N: bal, «or» 20+", "after a comma"),
        ("N: 12 or «or» 13", "expected a term"),
        ("N: 12«)»", "closes no bracket"),
        ("N: («)»", "expected a term"),
        ("either: «55xx»", "either side is a side"),
        ("(N: 12) or «bal»", "expected a claim in brackets"),
        ("(«Q»: 12)", "not a seat or a side"),
        ("«N: 12 or S: 12»", "join them in brackets"),
    ] {
        assert_wrong(read, marked, cause);
    }
    assert_says("(N: 12".parse::<Claim>(), "expected `)` at the end");
}

#[test]
fn size_and_depth_have_limits() {
    let nested = |levels: usize| {
        let opened = (0..levels).map(|level| ["(void or ", "(bal and "][level % 2]);
        format!("N: {}12{}", String::from_iter(opened), ")".repeat(levels))
    };

    let deepest = read(&nested(32)).unwrap();
    assert_eq!(read(&deepest.to_string()), Ok(deepest));
    assert_says(nested(33).parse::<Claim>(), "32 levels");
    assert_says("(".repeat(10_000).parse::<Claim>(), "32 levels");

    assert!(read(&format!("N: {}12", "not ".repeat(10_000))).is_ok());
    assert!(read(&format!("N: {}", "bal ".repeat(500))).is_ok());
    for count in [501, 100_000] {
        let long = format!("N: {}", "bal ".repeat(count));
        assert_says(long.parse::<Claim>(), "500 terms");
    }
}

#[test]
fn a_lack_carries_over_to_a_second_suit() {
    for (typed, meant) in [
        (
            "no singleton in spades or hearts",
            "not 1 spades, not 1 hearts",
        ),
        (
            "no void in spades or in hearts",
            "not 0 spades, not 0 hearts",
        ),
        ("no singleton spade or heart", "not 1 spades, not 1 hearts"),
        ("no 4-card spades or hearts", "not 4+ spades, not 4+ hearts"),
        ("no ace of spades or hearts or clubs", "no ♠A, no ♥A, no ♣A"),
        (
            "no points in spades or hearts",
            "0 hcp in spades, 0 hcp in hearts",
        ),
        ("no spades or hearts", "0 spades, 0 hearts"),
        ("no aces or hearts", "0 aces, 0 hearts"),
    ] {
        assert_eq!(
            about_north(typed).unwrap(),
            about_north(meant).unwrap(),
            "{typed}"
        );
    }
}

//! The terms, phrases and joining words, as players type them.

use proptest::prelude::*;

use crate::bridge::{Claim, Seat, vocabulary};
use crate::testing::cases;

/// The ways to respell `typed` that read otherwise: in another case, or with one word's synonym.
fn unlike_spellings(typed: &str) -> Vec<String> {
    // Only its case tells `we` from West-East, and "or more" may be two words.
    if typed.starts_with("WE") || typed.contains("or more hearts than") {
        return Vec::new();
    }
    let is_we = |word: &str| word.eq_ignore_ascii_case("we");
    let in_case = |case: fn(&str) -> String| {
        let words = typed.split_inclusive(|c: char| !c.is_alphabetic());
        String::from_iter(
            words.map(|it| match is_we(it.trim_end_matches([' ', ':'])) {
                true => it.into(),
                false => case(it),
            }),
        )
    };
    let mut texts = vec![in_case(str::to_uppercase), in_case(str::to_lowercase)];

    let mut rest = typed;
    while !rest.is_empty() {
        let before = &typed[..typed.len() - rest.len()];
        let starts_a_word = before.is_empty() || before.ends_with([' ', '(']);
        match vocabulary::synonyms_at(rest).filter(|_| starts_a_word) {
            Some((synonyms, after))
                if !after.starts_with(|c: char| c.is_alphanumeric() || c == '/') =>
            {
                texts.extend(synonyms.iter().map(|it| format!("{before}{it}{after}")));
                rest = after;
            }
            _ => rest = &rest[rest.chars().next().unwrap().len_utf8()..],
        }
    }

    let reading = Claim::read(typed).ok();
    texts.retain(|text| Claim::read(text).ok() != reading);
    Vec::from_iter(
        texts
            .iter()
            .map(|it| format!("{it} is not read as {typed} is")),
    )
}

/// Each line is a claim and its notation, or a claim that is its own notation.
fn assert_means(lines: &str) {
    let mut faults = Vec::new();
    for line in lines.lines().map(str::trim).filter(|it| !it.is_empty()) {
        let (typed, meant) = line.split_once(" -> ").unwrap_or((line, line));
        faults.extend(unlike_spellings(typed));
        match Claim::read(typed) {
            Ok(claim) if claim.to_string() != meant => faults.push(format!("{typed} is {claim}")),
            Ok(claim) => {
                let printed = [claim.to_string(), claim.in_words()].into_iter();
                let unread = printed.filter(|text| Claim::read(text).as_ref() != Ok(&claim));
                faults.extend(unread.map(|text| format!("{text} does not read back")));
            }
            Err(mistake) => faults.push(format!("{typed}: {mistake}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Each line is a claim with its mistake between `«` and `»`, and a part of the message.
fn assert_refused(lines: &str) {
    let mut faults = Vec::new();
    for line in lines.lines().map(str::trim).filter(|it| !it.is_empty()) {
        let (marked, cause) = line.split_once(" -> ").unwrap();
        let mut typed = marked.replace(['«', '»'], "");
        faults.extend(unlike_spellings(&typed));
        match Claim::read(&typed) {
            Ok(claim) => faults.push(format!("{typed} is {claim}")),
            Err(mistake) => {
                typed.insert(mistake.span.end, '»');
                typed.insert(mistake.span.start, '«');
                if typed != marked || !mistake.message.contains(cause) {
                    faults.push(format!("{typed} -> {mistake}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn subjects_are_named_as_at_the_table() {
    assert_means(
        "15-17 balanced -> S: 15-17 hcp, balanced
        I have 5 spades and partner has 3 spades -> (N: 3 spades) and (S: 5 spades)
        S: 5 spades; N: 3 spades -> (N: 3 spades) and (S: 5 spades)
        N: 12+; 5 spades -> N: 12+ hcp, 5 spades
        N: 15-17, S: 8+ -> (N: 15-17 hcp) and (S: 8+ hcp)
        N: 5 H or S: 5 hearts -> (N: 5 hearts) or (S: 5 hearts)
        partner 12+ -> N: 12+ hcp
        what are the odds that partner has an ace? -> N: 1+ aces
        I'm 4-4 in the majors -> S: 4 spades, 4 hearts
        we are both balanced -> (N: balanced) and (S: balanced)
        LHO holds the ♠K? -> W: has ♠K
        RHO is void in clubs. -> E: 0 clubs
        we have 25+ -> NS: 25+ hcp
        w/e:26+pts and 1 club -> EW: 26+ hcp, 1 clubs
        E or W: 3 hearts -> (E: 3 hearts) or (W: 3 hearts)
        either East or West has a void -> (E: void) or (W: void)
        East and West both have 3 hearts -> (E: 3 hearts) and (W: 3 hearts)
        North and South together have 25+ -> NS: 25+ hcp
        neither opponent has a void -> not (E: void) and not (W: void)
        nobody has 12+ -> not (any: 12+ hcp)
        any player: all 4 aces -> any: 4 aces
        Each seat: 4333 -> each: 4-3-3-3
        West doesn't have the ♠K -> W: not has ♠K
        (W: has SQ) or (e: singleton) -> (E: singleton) or (W: has ♠Q)
        not (north: 12+) -> not (N: 12+ hcp)
        ((N: 12+)) -> N: 12+ hcp
        (any: void), (N-S: 25+) or (S: bal) and not (W: 3 aces) -> (any: void) and ((NS: 25+ hcp) or ((S: balanced) and not (W: 3 aces)))",
    );
}

#[test]
fn numbers_come_in_digits_and_in_words() {
    assert_means(
        "north: 5+♠, BALANCED 15 – 17 -> N: 15-17 hcp, balanced, 5+ spades
        15 to 17, semi balanced -> S: 15-17 hcp, semi-balanced
        between 10 and 12 points -> S: 10-12 hcp
        8..11 points -> S: 8-11 hcp
        12+, 0-17 -> S: 0-17 hcp, 12+ hcp
        4-6 -> S: 4-6 hcp
        twenty-one points -> S: 21 hcp
        two aces -> S: 2 aces
        all the kings -> S: 4 kings
        an ace -> S: 1+ aces
        at least one ace -> S: 1+ aces
        more than 20 -> S: 21+ hcp
        no more than 3 spades -> S: 0-3 spades
        fewer than 3 clubs -> S: 0-2 clubs
        7 losers or less -> S: 0-7 losers
        7 losers or better -> S: 0-7 losers
        12 or more points -> S: 12+ hcp
        12 points max, min 5 spades -> S: 0-12 hcp, 5+ spades
        a 7-loser hand -> S: 7 losers
        hcp >= 12, spades <= 3 -> S: 12+ hcp, 0-3 spades
        12+ 5 or 6 spades -> S: 12+ hcp, (5 spades or 6 spades)
        0 or 3 aces -> S: 0 aces or 3 aces
        2.5 quick tricks -> S: 2.5 quick tricks
        2,5 quick tricks -> S: 2.5 quick tricks
        two and a half quick tricks or more -> S: 2.5+ quick tricks
        1/2 quick trick -> S: 0.5 quick tricks
        no points at all -> S: 0 hcp
        more than 2 QT -> S: 2.5+ quick tricks
        rule of 20, 13+ total points, 10-12 support points -> S: 13+ total points, 10-12 support points, rule of 20",
    );
}

#[test]
fn lengths_and_shapes_mean_what_players_mean() {
    assert_means(
        "5-5 -> S: 5-5 shape
        64 -> S: 6-4 shape
        5-5 or better -> S: 5+ in any suit and 5+ in another suit
        5-5 hcp -> S: 5 hcp
        5-3-1-4 -> S: 5=3=1=4
        3433 -> S: 3=4=3=3
        any 3433 -> S: 4-3-3-3
        (54)22 -> S: 4=5=2=2 or 5=4=2=2
        13(54) -> S: 1=3=4=5 or 1=3=5=4
        a 5-(3-3-2) shape -> S: 5=2=3=3 or 5=3=2=3 or 5=3=3=2
        xx(54) -> S: x=x=4=5 or x=x=5=4
        (44)(32) -> S: 4=4=2=3 or 4=4=3=2
        12+ (54)22 -> S: 12+ hcp, (4=5=2=2 or 5=4=2=2)
        not 5332 or (55)21 -> S: not 5-3-3-2, not 5=5=2=1
        (5431) or (3=4=3=3) -> S: 5-4-3-1 or 3=4=3=3
        (64) 12 points -> S: 12 hcp, 6-4 shape
        4-5 in spades and hearts either way round -> S: (4 spades and 5 hearts) or (5 spades and 4 hearts)
        a 5-5 two-suiter -> S: 5-5 shape
        55xx -> S: 5-5-x-x
        x=5=x=4 -> S: x=5=x=4
        6H -> S: 6 hearts
        5S 4H -> S: 5 spades, 4 hearts
        5♠/4♥ -> S: 5 spades, 4 hearts
        5-4 in the majors -> S: (4 spades and 5 hearts) or (5 spades and 4 hearts)
        5-4 in hearts and clubs -> S: 5 hearts, 4 clubs
        at least 5-5 in the minors -> S: 5+ diamonds, 5+ clubs
        9+ cards in the majors -> S: 9+ in spades and hearts together
        0-5 in clubs and hearts together -> S: 0-5 in hearts and clubs together
        at most a 4-card major -> S: 0-4 spades, 0-4 hearts
        two 5-card suits -> S: 5+ in any suit and 5+ in another suit
        both majors -> S: 4+ spades, 4+ hearts
        3+ in each suit -> S: 3+ spades, 3+ hearts, 3+ diamonds, 3+ clubs
        4 spades or hearts -> S: 4 spades or 4 hearts
        4 cards in either minor -> S: 4 in a minor
        a five-card major -> S: 5+ in a major
        3-card spade support -> S: 3+ spades
        exactly 5-card major -> S: 5 in a major
        no 5 card major suit -> S: not 5+ in a major
        6-card suit and 4-card suit -> S: 6+ in any suit and 4+ in another suit
        5+ spades, 4+ in any suit -> S: 5+ spades and 4+ in another suit
        5 hearts and a side 4-card suit -> S: 5 hearts and 4+ in another suit
        5-card major and 4-card minor -> S: 5+ in a major, 4+ in a minor
        at least two doubletons -> S: doubleton and 2 in another suit
        spades longest -> S: spades longest
        longest suit is hearts -> S: hearts longest
        no suit longer than 4 -> S: not 5+ in any suit
        more hearts than spades -> S: hearts > spades
        5 spades or more hearts than clubs -> S: 5 spades or hearts > clubs
        ♦<=♣ -> S: clubs >= diamonds
        ♥ = ♠ -> S: spades = hearts
        void and 5 spades -> S: 5 spades, void
        a spade void -> S: 0 spades
        singleton or void in hearts -> S: 0 hearts or 1 hearts
        unbalanced -> S: not balanced",
    );
}

#[test]
fn a_side_has_fits_and_splits_and_its_short_suits_are_in_one_hand() {
    assert_means(
        "EW: 3-3 clubs
        NS: 4-4 in a major
        NS: 3-5 hearts
        EW: 0 in any suit
        EW: void -> (E: void) or (W: void)
        EW: 10+, no void -> (E: not void) and (W: not void) and (EW: 10+ hcp)
        EW: singleton ♠J -> (E: 1 spades, has ♠J) or (W: 1 spades, has ♠J)
        either: 26+, void -> ((NS: 26+ hcp) and ((N: void) or (S: void))) or ((EW: 26+ hcp) and ((E: void) or (W: void)))
        spades split 3-1 -> EW: spades split 3-1
        hearts break 2-3 -> EW: hearts split 3-2
        clubs are 2-2 or 3-1 -> EW: clubs split 2-2 or clubs split 3-1
        a 4-1 spade break -> EW: spades split 4-1
        fit -> NS: 8+ in any suit
        they have a 9-card heart fit -> EW: 9+ hearts
        NS: no fit in a major -> NS: not 8+ in a major
        we: double fit -> NS: 8+ in any suit and 8+ in another suit
        spades don't split 3-2 -> EW: not spades split 3-2
        25+ combined -> NS: 25+ hcp
        33 points between us -> NS: 33 hcp
        8 spades together -> NS: 8 spades
        no aces between us -> NS: 0 aces
        5-3 in spades between us -> NS: 5-3 spades
        25+ combined and a fit -> NS: 25+ hcp, 8+ in any suit
        they have 20 points between them -> EW: 20 hcp
        East and West between them have 20 points -> EW: 20 hcp
        EW: 5-3 in spades either way -> EW: 5-3 spades
        NS: 2-7 fit -> NS: 7-2 in any suit
        NS: 3-5 fit -> NS: 5-3 in any suit
        NS: 8-9 card fit -> NS: 8-9 in any suit",
    );
}

#[test]
fn cards_are_named_and_counted() {
    assert_means(
        "W: ♠K -> W: has ♠K
        has SAK and h10 -> S: has ♠AK ♥T
        has ♠A♥K 5♦ -> S: 5 diamonds, has ♠A ♥K
        the ace and king of spades -> S: has ♠AK
        the spade ace -> S: has ♠A
        the queen of hearts doubleton -> S: 2 hearts, has ♥Q
        the singleton king of spades -> S: 1 spades, has ♠K
        both the king and queen of diamonds -> S: has ♦KQ
        the 9 of spades -> S: has ♠9
        ten of spades -> S: has ♠T
        a ten and a jack -> S: 1+ tens, 1+ jacks
        2 aces in the majors -> S: has ♠A ♥A
        5 spades without the ace -> S: 5 spades, no ♠A
        4 hearts to the queen -> S: 4 hearts, has ♥Q
        Q♠ -> S: has ♠Q
        ace or king of spades -> S: has ♠K or has ♠A
        no ♥AK -> S: no ♥AK
        no aces or kings -> S: 0 kings, 0 aces
        2+ of ♥AK -> S: has ♥AK
        3 of ♠AK ♥AK -> S: 3 of ♠AK ♥AK
        0 of AKQJT9 -> S: 0 of AKQJT9 overall
        2 of the top 3 in spades -> S: 2 of ♠AKQ
        6 hearts, 2+ of AKQ -> S: 6 hearts, 2+ of ♥AKQ
        6 hearts, 2+ of AKQ overall -> S: 6 hearts, 2+ of AKQ overall
        6 hearts with 3 honours -> S: 6 hearts, 3 of ♥AKQJT
        5 spades headed by the ace, 4 hearts -> S: 5 spades, 4 hearts, has ♠A
        5-card major with AK -> S: (5+ spades and has ♠AK) or (5+ hearts and has ♥AK)
        nine honors -> S: 9 honours overall
        yarborough -> S: 0 honours overall
        ♠Qxx -> S: 3 spades, has ♠Q, no ♠AKJT
        xx in hearts -> S: 2 hearts, no ♥AKQJT
        QJ doubleton in spades -> S: 2 spades, has ♠QJ
        exactly ♠AKT32 -> S: 5 spades, has ♠AKT32
        stiff king in a major -> S: (1 spades and has ♠K) or (1 hearts and has ♥K)
        5+ points in ♠ -> S: 5+ hcp in spades
        heart stopper -> S: stopper in hearts
        stoppers in spades, hearts and clubs -> S: stopper in spades, stopper in hearts, stopper in clubs
        no stopper in hearts -> S: not stopper in hearts",
    );
}

#[test]
fn joining_words_bind_as_a_player_says_them() {
    assert_means(
        "15-17, 4 hearts or 4 spades -> S: 15-17 hcp, (4 spades or 4 hearts)
        15-17 balanced or 20+ -> S: 20+ hcp or (15-17 hcp and balanced)
        12+ points or 11 points with a 5-card suit -> S: 12+ hcp or (11 hcp and 5+ in any suit)
        12+ and either 5 spades or 5 hearts -> S: 12+ hcp, (5 spades or 5 hearts)
        12-14 not balanced -> S: 12-14 hcp, not balanced
        not (void, 12+) -> S: not (12+ hcp and void)
        not not void -> S: void
        not 4 hearts or 4 spades -> S: not 4 spades, not 4 hearts
        (not 4 hearts) or 4 spades -> S: 4 spades or not 4 hearts
        neither 12+ nor balanced -> S: not 12+ hcp, not balanced
        no aces nor kings -> S: 0 kings, 0 aces
        neither East nor West has a void -> not (E: void) and not (W: void)
        not 4 hearts but 4 spades -> S: 4 spades, not 4 hearts
        12+/balanced -> S: 12+ hcp, balanced
        no void or singleton -> S: not void, not singleton
        12+ without a void -> S: 12+ hcp, not void
        no singleton in spades or hearts -> S: not 1 spades, not 1 hearts
        no ace of spades or hearts -> S: no ♥A, no ♠A
        no points in spades or hearts -> S: 0 hcp in spades, 0 hcp in hearts
        no spades or hearts -> S: 0 spades, 0 hearts
        no aces or hearts -> S: 0 hearts, 0 aces
        0-3 hcp, 1 ace -> S: 0-3 hcp, 1 ace",
    );
}

#[test]
fn the_reading_in_words_leaves_no_doubt() {
    for (typed, words) in [
        (
            "N: 4 hearts, void, 12+",
            "North has 12 or more points, exactly 4 hearts and a void in some suit",
        ),
        ("6-card suit", "South has a suit with 6 or more cards"),
        ("EW: 0-2 clubs", "East-West together have at most 2 clubs"),
        ("any: 5431", "at least one player has 5-4-3-1 in any order"),
    ] {
        assert_eq!(Claim::read(typed).unwrap().in_words(), words);
    }
}

#[test]
fn text_with_two_meanings_is_refused_with_both() {
    assert_refused(
        "«12-14 or 18-19 balanced» -> `(12-14 or 18-19) balanced` or `12-14 or (18-19 balanced)`
        «12+ 5 spades or 5 hearts» -> `12+ (5 spades or 5 hearts)` or `(12+ 5 spades) or 5 hearts`
        «12+ with 5 spades or 5 hearts» -> two ways
        «5 spades or 5 hearts with 12+» -> two ways
        «not 15-17 balanced» -> `not (15-17 balanced)` or `not 15-17, balanced`
        not «balanced or 20+» -> `not balanced, not 20+` or `(not balanced) or 20+`
        «5 spades, 5 hearts or 5 diamonds» -> two ways
        N: «1H» -> call or a length
        N: 12+, «2♣» -> call or a length
        N: «4333, 4432» -> `N: 4-3-3-3 or 4-4-3-2`
        N: «15-17, 0-9 hcp» -> `N: 0-9 hcp or 15-17 hcp`
        «spades split 3-2, spades split 4-1» -> never all hold
        «E and W»: 3 clubs -> `E and W each` or `E and W together`
        «WE»: 20+ -> `NS` or `EW`
        «4-5 in the majors» -> `4 spades, 5 hearts` or `5-4 in the majors`
        «exactly 5431» -> in suit order
        6 hearts, «3 honours» -> `3 honours in hearts` or `3 honours overall`
        5 spades, 4 hearts, «2 of AKQ» -> two ways
        EW: «♠Qxx» -> in one hand or in the two together
        NS: «4-4» -> add `fit`
        «no void, singleton or doubleton» -> `no void or singleton or doubleton`
        EW: «6-card suit and 5-card suit» -> in one hand or in two
        EW: «no suit longer than 5» -> of each hand
        N: «9 of spades» -> `the 9 of spades` or `9 spades`
        «the king of clubs» is singleton -> needs whose
        spades split 3-1 with «the queen singleton» -> needs whose
        spades split 3-1 and «♠Q» -> needs whose
        «an ace and a king in spades» -> of one card or of both
        «singleton/void» -> `singleton and void` or `singleton or void`
        «4 hearts/4 spades» -> two ways
        «♠K and ♠Q together» -> in one hand or in the two
        EW: «AK of spades together» -> in one hand or in the two
        «(3433)» -> `3=4=3=3` or `any 3433`
        «(54) 22» -> may be a shape
        N: «25+ combined» -> is a side's total
        «25+ between them» -> needs whose
        EW: «25+ between us» -> is North-South's
        «12+» and 8 spades between us -> may be South's or the side's
        NS: «a 15-point hand» -> one hand or the two together
        no «aces or five spades» -> two ways
        6 hearts with «an ace» -> in that suit or in any
        «2 honours in hearts and spades» -> `2 honours in hearts and spades together`
        «10 points in the majors» -> may be a sum
        «at most 3 in either major» -> `0-3 spades, 0-3 hearts` or `0-3 in a major`
        «4-card support» -> needs a suit
        we are «missing» an ace -> say what is held
        «5» or more spades than hearts -> add hcp
        5 spades and a doubleton heart, «AK» -> needs a suit
        NS: «spades split 4-4» -> East-West's split
        «♠5» -> `has ♠5` or `5 spades`
        12 «min» 5 spades -> put a comma
        I have 5 spades and partner «has 3» -> add hcp
        4 hearts or «5», bal -> add hcp
        «6» or 5 spades -> add hcp
        has ♠A «10», bal -> add hcp
        «2» doubleton -> add hcp
        5 «4» 3 1 -> add hcp
        bal, «or» 20+ -> after a comma",
    );
}

#[test]
fn a_mistake_points_at_the_word_at_fault() {
    assert_refused(
        "N:\u{a0}«17 to 15» bal -> reversed range
        N: «3-2 spades» -> spades split 3-2
        N: 15 «blanced» -> did you mean `balanced`?
        N: 5+ «spdes» -> did you mean `spades`?
        the hand is «passed out» -> each: passes
        the king of spades is «onside» -> say who has
        N: «flat» -> write 4333 or balanced
        N: «14» spades -> there are at most 13
        N: «5» aces -> there are at most 4
        N: «2.5» aces -> not a whole number
        N: «170» -> too many points
        N: 5, «hearts», 12 -> needs a length
        N: «hcp» -> needs a number
        N: 4 hearts «nor» 4 spades -> neither 4 hearts nor 4 spades
        N: «(54)23» -> add up to 14
        N: «(54)2» -> give four lengths
        N: 12+ «two-suiter» -> give its lengths
        N: 10 points «in» the two longest suits -> is not a term
        N: 5 spades and 4 hearts either «way» -> is not a term
        N: «5-4-3-2» -> add up to 14
        N: «spades > spades» -> with itself
        N: «singleton ♠AK» -> does not fit
        N: «AK», 12 -> needs a suit
        N: «1NT» -> `opens 1NT`
        NS: «balanced» -> is a side
        «NE»: 12 -> is not a seat or a side
        (N: 12) or «bal» -> expected a seat or a side
        N: 12«)» -> closes no bracket
        (N: 12«» -> expected `)` at the end
        N:«» -> expected a term",
    );
}

#[test]
fn text_that_is_no_claim_is_offered_the_nearest_that_are() {
    for (typed, offered) in [
        ("partner has length in diamonds", "`partner: 5+ diamonds`"),
        ("W: a guarded club queen", "`W: the queen of clubs`"),
        ("we can find a 5-3 heart fit", "`we: 5-3 fit in hearts`"),
        (
            "xyzzy",
            "`15-17 balanced`, `5+ hearts` or `the king of spades`",
        ),
    ] {
        let message = Claim::read(typed).unwrap_err().message;
        assert!(message.contains(offered), "{message}");

        let (_, offers) = message.split_once("try ").unwrap();
        let offers = Vec::from_iter(offers.split('`').skip(1).step_by(2));
        assert!(
            offers.len() > 1 && offers.iter().all(|it| Claim::read(it).is_ok()),
            "{message}"
        );
    }
}

#[test]
fn a_seats_own_terms_speak_of_nobody_else() {
    let about_north = |text| Claim::read_about(Seat::North.into(), text);

    assert_eq!(about_north("bal 15-17"), Claim::read("N: 15-17 balanced"));
    assert_eq!(about_north("north: 12"), Claim::read("N: 12"));
    assert_eq!(about_north("S: 15").unwrap_err().span, 0..2);
}

#[test]
fn size_and_depth_have_limits() {
    let refusal = |text: String| Claim::read(&text).unwrap_err().message;
    let nested = |levels: usize| {
        let opened = (0..levels).map(|level| ["(1 ace or ", "(1 king and "][level % 2]);
        format!("N: {}12{}", String::from_iter(opened), ")".repeat(levels))
    };

    let deepest = Claim::read(&nested(32)).unwrap();
    assert_eq!(Claim::read(&deepest.to_string()), Ok(deepest));
    assert!(refusal(nested(33)).contains("32 levels"));
    assert!(refusal("(".repeat(10_000)).contains("32 levels"));

    assert!(Claim::read(&format!("N: {}12", "not ".repeat(10_000))).is_ok());
    assert!(Claim::read(&format!("N: {}", "bal ".repeat(500))).is_ok());
    for count in [501, 100_000] {
        assert!(refusal(format!("N: {}", "bal ".repeat(count))).contains("500 terms"));
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn any_text_reads_back_or_has_a_part_at_fault(
        label in "(|N:|we |EW: |any:|either:|\\(N:)",
        terms in "([0-9shdc♠♥é.,:=+– \n-]|[()<>xAK/]|\\PC| (void|to|or|or|and|with|not|no|has|of|in|a|another|the|top|balanced|hcp|card|suit|major|majors|fit|split|spades|hearts|aces|honours|stopper|or more|nor|but|combined|between us|either way|hand|passes|opens 1S|N|E:|\\(54\\)22|[1-9]|[1-6]-[1-6]) ){0,8}",
    ) {
        let text = label + &terms;
        match Claim::read(&text) {
            Ok(claim) => {
                for printed in [claim.to_string(), claim.in_words()] {
                    prop_assert_eq!(Claim::read(&printed), Ok(claim.clone()), "{} from {}", printed, text);
                }
            }
            Err(mistake) => prop_assert!(text.get(mistake.span).is_some()),
        }
    }
}

//! Hands and deals as they are pasted from pages, files and links.

use oddsmith::bridge::Facts;

const SOUTH: &str = "S:KJ4.A962.Q87.T53";
const WEST_EAST: &str = "W:A82.KT3.J962.K74 - 9763.74.T54.Q986 -";
const DEAL: &str = "S:KJ4.A962.Q87.T53 A82.KT3.J962.K74 QT5.QJ85.AK3.AJ2 9763.74.T54.Q986";

fn facts(text: &str) -> Facts {
    let mut facts = Facts::default();
    let read = facts.add_hand(text);
    assert!(read.is_ok(), "{text}: {read:?}");
    facts
}

fn assert_all_mean(meaning: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(facts(text), facts(meaning), "{text}");
    }
}

fn assert_refused(text: &str, cause: &str) {
    let read = Facts::default().add_hand(text);
    let message = read.expect_err(text).to_string();
    assert!(message.contains(cause), "{text}: {message}");
}

#[test]
fn suits_that_lost_their_symbols_stay_apart() {
    assert_all_mean(
        SOUTH,
        &[
            "♠ K J 4\n  A 9 6 2\n  Q 8 7\n♣ 10 5 3\n",
            "♠KJ4 A962 Q87 ♣1053",
            "♠ K J 4  A 9 6 2  Q 8 7 ♣ 10 5 3",
            "♠ K J 4 A 9 6 2 Q 8 7 ♣ 10 5 3",
            "♠KJ4A962Q87♣1053",
            "♠ K J 4\n♥ A 9 6 2\nQ 8 7\n♣ 10 5 3",
            "♠KJ4 ♥A962 Q87 ♣1053",
            "♠ K J 4 A 9 6 2 Q 8 7 10 5 3",
            "♠ 4 J K 2 6 9 A 7 8 Q ♣ 3 5 10",
            "♠\nKJ4\nA962\nQ87\n♣\n1053",
        ],
    );
    assert_all_mean(
        "KJ84..AQ9763.J52",
        &[
            "♠ K J 8 4\n\nA Q 9 7 6 3\n♣ J 5 2",
            "♠ K J 8 4 — A Q 9 7 6 3 ♣ J 5 2",
            "♠ K J\n8 4 ♦ A Q 9 7 6 3 ♣ J 5 2",
        ],
    );
    assert_all_mean("AKQJ5.4.2.AKQJ98", &["♠AKQJ5 4 2 ♣AKQJ98"]);
    assert_all_mean("AKQJT98765...432", &["♠ A K Q J 10 9 8 7 6 5 ♣ 4 3 2"]);
}

#[test]
fn lost_symbols_that_fit_in_two_ways_are_refused_with_both_hands() {
    let one_void = ["KJ84.AQ9763..J52", "KJ84..AQ9763.J52"];
    for (text, meanings) in [
        ("♠ K J 8 4\nA Q 9 7 6 3\n♣ J 5 2", one_void),
        ("♠ K J 8 4 A Q 9 7 6 3 ♣ J 5 2", one_void),
        (
            "♠AKQJ95 4 ♣AKQJ98",
            ["AKQJ95.4..AKQJ98", "AKQJ95..4.AKQJ98"],
        ),
        ("♠ K J\nA 9\nQ\n♣ 10", ["KJ.A9.Q.T", "AKQJ9...T"]),
        (
            "♠ K J 4 ♥ A 9 6 2 Q 8 7 ♣ 10 5 3",
            [SOUTH, "KJ4.AQ98762..T53"],
        ),
        (
            "♠ K J 4 A 9 6 2 ♦ Q 8 7 ♣ 10 5 3",
            [SOUTH, "AKJ9642..Q87.T53"],
        ),
        (
            "♠AK10 52 ♦K4 ♣AQJ1098",
            ["AKT.52.K4.AQJT98", "AKT52..K4.AQJT98"],
        ),
        ("♠KAJ9T82 ♣KQ7654", ["K.AJ9.T82.KQ7654", "AKJT982...KQ7654"]),
    ] {
        let message = Facts::default().add_hand(text).expect_err(text).to_string();
        let (_, hands) = message.split_once("this may be ").expect(&message);
        let (hands, _) = hands.split_once(':').unwrap();

        let hands = hands.replace(" or ", ", ");
        let offered: Vec<_> = hands.split(", ").map(facts).collect();
        assert_eq!(offered, meanings.map(facts), "{message}");
    }
    assert_all_mean(
        "AKJT982...KQ7654",
        &["♠AKJT982 ♣KQ7654", "SKAJ9T82 CKQ7654"],
    );
}

#[test]
fn a_dash_is_a_void_unless_it_may_only_fill_a_place() {
    assert_all_mean("AK.void..", &["AK.-..", "♠AK ♥-"]);
    assert_all_mean("AK.void.Q.void", &["AK-void-Q-none"]);
    assert_refused(
        "AK - Q -",
        "write AK.void.Q.void for a void, or else AK..Q.",
    );
}

#[test]
fn a_capital_x_is_small_unless_it_may_be_a_ten() {
    assert_all_mean("AQxxx.Kx.xxx.Jxx", &["AQXXX.KX.XXX.JXX"]);
    assert_all_mean("A9x...", &["A9X..."]);
    assert_all_mean("Ax.KT..", &["AX.K10.."]);
    for text in ["AKX...", "AQX52.K4.973.T62", "AXxx.K.."] {
        assert_refused(text, "a ten or a small card");
    }
}

#[test]
fn pbn_is_read_by_its_tags() {
    let tag = format!("[Deal \"{DEAL}\"]");
    let other = "[Deal \"N:A... - - -\"]";
    let from_west = "W:A82.KT3.J962.K74 QT5.QJ85.AK3.AJ2 9763.74.T54.Q986 KJ4.A962.Q87.T53";

    assert_all_mean(
        DEAL,
        &[
            &format!("[ Deal \"{DEAL}\" ]"),
            &format!("[Deal\"{DEAL}\"]"),
            &format!("% {other}\n{{ not\n{other} md|1SA| }}\n{tag}\n; {other}"),
            &format!("[Event \"a {{ ; \\\"] [Deal x\"]\n[West \"Müller\"]\n{tag} {{}}"),
            &format!("[Board \"1\"]\n[Room \"Open\"]\n{tag}\n\n[Room \"Closed\"]\n{tag}\n"),
            &format!("{tag}\n\n[Deal \"#\"]\n\n[Deal \"{from_west}\"]"),
        ],
    );
    assert_refused(&format!("{tag}\n{other}\n{tag}\n{other}"), "2 deals");
    assert_refused(&format!("[Board \"1\"]\n{{{tag}}}"), "no deal");
}

#[test]
fn lin_is_read_by_its_fields() {
    let field = "md|1SKJ4HA962DQ87CT53,,,|";

    assert_all_mean(
        SOUTH,
        &[
            &format!("pn|a,b,c,ahmd|st||{field}nt|md|pg||"),
            &format!("qx|o1|{field}pg||\nqx|c1|{field}pg||"),
            &format!("nt|see [Deal \"N:A... - - -\"]|{field}"),
            "https://example.org/v?lin=pn%7Ca%2Cmd%7Cmd%7C1SKJ4HA962DQ87CT53%2C%2C%2C%7C",
        ],
    );
    assert_refused("pn|a,b,c,md|sv|o|", "no deal");
}

#[test]
fn foreign_ranks_are_read() {
    assert_all_mean(
        SOUTH,
        &[
            "RV4 A962 D87 1053",
            "S: RV4.A962.D87.1053",
            "♠ K B 4 ♥ A 9 6 2 ♦ D 8 7 ♣ 10 5 3",
            "hb4.a962.v87.t53",
            "♠RV4 A962 D87 ♣1053",
        ],
    );
    assert_all_mean("Q87.A962.K54.T53", &["D 8 7\nA 9 6 2\nK 5 4\n10 5 3"]);
    assert_all_mean("N:AQ... S:K...", &["N:AV... South ♠H ♥"]);
    assert_all_mean("N:AJ... S:K...", &["N:AV... S:R..."]);
    assert_all_mean("..87.", &["D87"]);
}

#[test]
fn a_letter_with_two_meanings_is_not_guessed() {
    assert_refused("AV4 A962 987 1053", "a jack in French and a queen in Dutch");
    assert_refused("♠ A 5 ♥ K 4 D 9 7 3 ♣ 6 2", "a queen or diamonds");
    assert_refused("♠ A 5 H 4 ♦ 9 7 3", "a king or hearts");
    assert_refused("RVX4 A962 D87 53", "a ten or a small card");
    assert_refused("RQ4.A962.987.T53", "`R` is not a rank");
}

#[test]
fn links_give_hands_by_seat() {
    assert_all_mean(
        SOUTH,
        &[
            "https://example.org/handviewer.html?s=SKJ4HA962DQ87C1053&d=s",
            "example.org/v?sn=Ann&amp;S=skj4ha962+dq87%20ct53&n=&a=1sppp#top",
        ],
    );
    assert_all_mean(WEST_EAST, &["?e=s9763h74dt54cq986&v=n&w=sa82hkt3dj962ck74"]);
    assert_refused("?s=SA&s=SK", "South has two hands");
}

#[test]
fn hands_side_by_side_are_read() {
    let middle = "♠ A 8 2         ♠ 9 7 6 3\n♥ K 10 3        ♥ 7 4\n\
                  ♦ J 9 6 2       ♦ 10 5 4\n♣ K 7 4         ♣ Q 9 8 6\n";
    let north = "   ♠ Q 10 5\n   ♥ Q J 8 5\n   ♦ A K 3\n   ♣ A J 2\n";
    let south = "   ♠ K J 4\n   ♥ A 9 6 2\n   ♦ Q 8 7\n   ♣ 10 5 3\n";
    let auction = "West  North  East  South\n-  1NT  Pass  3NT\nOpening lead: ♦2";
    let named = format!("West            East\n{middle}");

    assert_all_mean(
        WEST_EAST,
        &[
            &named,
            &named.replace(['♥', '♦'], ""),
            "West East\n♠A82\n♥KT3\n♦J962\n♣K74\n♠9763\n♥74\n♦T54\n♣Q986",
            "West\tEast\n♠A82\nKT3\nJ962\n♣K74\n\n♠9763\n74\nT54\n♣Q986",
            "West East\n♠A82\n♠9763\n♥KT3\n♥74\n♦J962\n♦T54\n♣K74\n♣Q986",
            "WEST EAST\n♠A82 ♠9763\n♥KT3 ♥74\n♦J962 ♦T54\n♣K74 ♣Q986",
            "E\tW\n9763\tA82\n74\tKT3\nT54\tJ962\nQ986\tK74",
            "S A82   N   S 9763\nH KT3  W E  H 74\nD J962  S   D T54\nC K74   C Q986",
        ],
    );
    assert_all_mean(
        DEAL,
        &[
            &format!("Dealer: North\nNorth (D)\n{north}\n{named}\nSouth\n{south}\n{auction}"),
            &format!("{north}{middle}{south}"),
        ],
    );
    assert_all_mean("AK.AK.AK.AK", &["♠A ♠K\n♥A ♥K\n♦A ♦K\n♣A ♣K"]);
    assert_refused(&format!("Nord   Sud\n{middle}"), "seats of these hands");
    assert_refused(&format!("{named}South\n♠ K J 4"), "in no hand");
}

#[test]
fn lost_columns_are_named() {
    for text in [
        "West East\nA82 9763\nKT3 74\nJ962 T54\nK74 Q986",
        "West East\n♠ A 8 2 9 7 6 3\n♥ K 10 3 7 4\n♦ J 9 6 2 10 5 4\n♣ K 7 4 Q 9 8 6",
        "West East ♠A82 ♠9763 ♥KT3 ♥74 ♦J962 ♦T54 ♣K74 ♣Q986",
    ] {
        assert_refused(text, "the columns under West and East were lost");
    }
}

#[test]
fn a_deal_on_each_line_is_several_deals() {
    assert_all_mean(DEAL, &[&format!("Board 7\n{DEAL}\n")]);
    assert_refused(&format!("{DEAL}\n{}", DEAL.replace("S:", "W:")), "2 deals");
    assert_all_mean(
        DEAL,
        &["S:KJ4.A962.Q87.T53 A82.KT3.J962.K74 QT5.QJ85.AK3.AJ2 -\nE:9763.74.T54.Q986"],
    );
}

#[test]
fn a_hand_is_headed_by_the_words_of_a_claim() {
    assert_all_mean(
        "N:QT5.QJ85.AK3.AJ2 - KJ4.A962.Q87.T53 -",
        &[
            "Dummy: QT5.QJ85.AK3.AJ2 Declarer: KJ4.A962.Q87.T53",
            "Dummy: QT5.QJ85.AK3.AJ2\r\r\nDeclarer: KJ4.A962.Q87.T53",
        ],
    );
    assert_all_mean(
        "W:QT5.QJ85.AK3.AJ2 - KJ4.A962.Q87.T53 -",
        &["LHO: QT5.QJ85.AK3.AJ2 rho: KJ4.A962.Q87.T53"],
    );
    assert_refused("Declarer: AK... You: .QJ..", "are both South");
    assert_refused("Declarer: West\nDummy: AK...", "Declarer");
}

#[test]
fn dummy_is_north_and_you_are_south_unless_you_may_defend() {
    let dummy = "♠ Q 10 5\n♥ Q J 8 5\n♦ A K 3\n♣ A J 2";
    let yours = "♠ K J 4\n♥ A 9 6 2\n♦ Q 8 7\n♣ 10 5 3";

    assert_all_mean(
        "N:QT5.QJ85.AK3.AJ2 - KJ4.A962.Q87.T53 -",
        &[
            &format!("Dummy\n{dummy}\n\nYou\n{yours}"),
            &format!("North (Dummy)\n{dummy}\nSouth (You)\n{yours}"),
            &format!("DUMMY YOU\n{dummy}\n{yours}"),
            "dummy: QT5.QJ85.AK3.AJ2, you: KJ4.A962.Q87.T53",
        ],
    );

    let aside = yours.replace('\n', "\n          ");
    assert_refused(
        &format!("Dummy\n{dummy}\nYou\n{aside}"),
        "declarer or a defender",
    );
    assert_all_mean(
        "N:QT5.QJ85.AK3.AJ2 KJ4.A962.Q87.T53 - -",
        &[&format!("Dummy\n{dummy}\nYou (East)\n{aside}")],
    );
}

#[test]
fn a_slip_before_the_deal_does_not_hide_it() {
    assert_all_mean(SOUTH, &["pn|a,b,c,d|st|md|1SKJ4HA962DQ87CT53,,,|"]);
    assert_all_mean(DEAL, &[&format!("[Event \"C:\\\"] [Deal \"{DEAL}\"]")]);
}

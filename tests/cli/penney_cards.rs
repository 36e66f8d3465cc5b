//! `penney play --cards`.

use crate::program::{json, refusal, text};

#[test]
fn the_contests_example_is_followed_in_every_spelling() {
    let table = text("penney play RRB BBB --cards RBBRRRB");
    assert!(table.ends_with("Yvonne wins.\n"), "{table}");
    assert_eq!(text("penney play RRB BBB --cards red,b-0,1Rr,Black"), table);

    let rows = json("penney play RRB BBB --cards RBBRRRB");
    assert_eq!(rows[6]["yvonne_matched"], 3);
}

#[test]
fn an_unfinished_deal_ends_on_where_it_stands() {
    assert!(text("penney play HHT --rules coin --cards H").ends_with("50.00% = 1/2\n"));
    assert!(text("penney play RB BB --rules cards --cards RRB").ends_with("Yvonne 3, Zara 0.\n"));
}

#[test]
fn bad_cards_are_refused() {
    for (arguments, cause) in [
        ("RRBR", "card 4 is one too many"),
        ("RXB", "`RXB` is not"),
        (",", "no cards"),
        ("R --seed 1", "--seed"),
        ("R --games 5", "--games"),
    ] {
        let message = refusal(&format!("penney play RRB BBB --cards {arguments}"));
        assert!(message.contains(cause), "{message}");
    }
}

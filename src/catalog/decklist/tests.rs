use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Each entry as `count name`, after a letter for its board and a mark for any doubt.
fn read(text: &str) -> Vec<String> {
    let spell = |entry: &Entry| {
        let doubt = match entry.doubt {
            Some(Doubt::Commander) => "!",
            Some(Doubt::Heading) => "?",
            None => "",
        };
        format!("{}{doubt} {} {}", &format!("{:?}", entry.board)[..1], entry.count, entry.name)
    };
    Decklist::parse(text).unwrap().entries.iter().map(spell).collect()
}

fn refusal(text: &str) -> String {
    Decklist::parse(text).unwrap_err().to_string()
}

#[test]
fn a_line_break_in_a_quoted_name_is_a_space() {
    let list = Decklist::parse("Count,Name\n1,\"Gutter\nHeron\"\n2,Spoon").unwrap();
    let names: Vec<_> = list.entries.iter().map(|entry| &entry.name).collect();
    assert_eq!(names, ["Gutter Heron", "Spoon"]);
}

#[test]
fn a_count_and_a_name_are_found_among_any_marks() {
    for line in [
        "2 Hem // Haw",
        "2x Hem // Haw (kln) 12 *F* [Draw,Sideboard] ^Have,#37d67a^",
        "2 x Hem // Haw <borderless> [KLN] (F)",
        "  2\tHem // Haw\t0.25 ",
        "2 [KLN:12] Hem // Haw",
        "2 Hem // Haw+|KLN|1",
        "- 2X Hem // Haw # cut this?",
        "Hem // Haw x2",
        "\"2 Hem // Haw\"",
    ] {
        assert_eq!(read(line), ["M 2 Hem // Haw"], "{line}");
    }
}

#[test]
fn odd_names_stay_whole() {
    for name in ["+3 Spoon", "Vault 9: Lunch", "\"Lucky\" Otter", "Xylo, the X", "Commander's Hat"]
    {
        assert_eq!(read(&format!("1 {name}")), [format!("M 1 {name}")]);
        assert_eq!(read(name), [format!("M 1 {name}")]);
    }
}

#[test]
fn a_card_is_no_heading_for_its_name() {
    assert_eq!(
        read("1 Acquire\nLibrary\n2 Wishlist"),
        ["M 1 Acquire", "M 1 Library", "M 2 Wishlist"]
    );
}

#[test]
fn a_commanders_heading_ends_at_a_blank_line_or_after_its_card() {
    assert_eq!(read("Commanders (2)\n1 A\n1 B\n\n1 C"), ["C 1 A", "C 1 B", "M 1 C"]);
    assert_eq!(read("Commander\n1 A\n1 B\n1 C"), ["C 1 A", "M 1 B", "M 1 C"]);
    assert_eq!(read("Commander:\n\nA\n\n1 B"), ["C 1 A", "M 1 B"]);
    assert_eq!(read("Commander: A\n1 B"), ["C 1 A", "M 1 B"]);
    assert_eq!(read("Companion\n1 A\n\n9 B"), ["E 1 A", "M 9 B"]);
}

#[test]
fn a_board_lasts_until_the_next_heading() {
    assert_eq!(read("9 A\nSideboard\nCreatures\n3 B\n\n# why\n2 C"), ["M 9 A", "S 3 B", "S 2 C"]);
    assert_eq!(read("Maybeboard\n2 A\n\nRamp:\n2 B"), ["E 2 A", "M 2 B"]);
    assert_eq!(read("9 A\nSideboard\n3 B\n\nLands (4)\n4 C"), ["M 9 A", "S 3 B", "M 4 C"]);
}

#[test]
fn a_comment_is_no_heading_for_holding_a_boards_name() {
    assert_eq!(read("// my commander deck\n2 A\n// 1 Partner\n2 B"), ["M 2 A", "M 2 B"]);
}

#[test]
fn blocks_without_headings_are_told_apart_by_their_sizes() {
    assert_eq!(read("98 A\n\n1 B\n1 C"), ["M 98 A", "M! 1 B", "M! 1 C"]);
    assert_eq!(read("1 A\n\n50 B\n49 C"), ["M! 1 A", "M 50 B", "M 49 C"]);
    assert_eq!(read("1 A\n\n1 B\n1 C\n97 D"), ["M! 1 A", "M 1 B", "M 1 C", "M 97 D"]);
    assert_eq!(read("99 A\n\n4 B\n\n1 C"), ["M 99 A", "S 4 B", "M! 1 C"]);
    assert_eq!(read("60 A\n\n15 B"), ["M 60 A", "S 15 B"]);
    assert_eq!(read("60 A\n\n40 B"), ["M 60 A", "M 40 B"]);
    assert_eq!(read("90 A\n\n10 B"), ["M 90 A", "M 10 B"]);
}

#[test]
fn a_full_decks_sideboard_holds_no_commander() {
    assert_eq!(read("99 A\nSB: 1 B"), ["M 99 A", "S! 1 B"]);
    assert_eq!(read("100 A\nSB: 1 B"), ["M 100 A", "S 1 B"]);
}

#[test]
fn a_line_with_no_count_is_in_doubt_only_where_a_heading_could_stand() {
    assert_eq!(read("Title\n2 A\nB\n2 C"), ["M? 1 Title", "M 2 A", "M 1 B", "M 2 C"]);
    assert_eq!(read("Deck: Songs\n2 A"), ["M? 1 Deck: Songs", "M 2 A"]);
    assert_eq!(read("Name,Qty\nA,2\nSaved today,"), ["M 2 A", "M? 1 Saved today"]);
    assert_eq!(read("A\nB\n9 C"), ["M 1 A", "M 1 B", "M 9 C"]);
}

#[test]
fn tables_are_read_by_their_headings() {
    for table in [
        "\"Count\",\"Tradelist Count\",\"Name\",\"Edition\"\n\"2\",\"0\",\"A, B\",\"kln\"",
        "Binder Name,Name,Set code,Set name,Foil,Quantity\nRed,\"A, B\",KLN,Kiln,foil,2",
        "sep=;\nMy deck;;\n\nQTY;card_name;\n2.0; A, B ;\n;;\n",
        "Name\tAmount\nA, B\t2",
        "2,\"A, B\",Kiln",
        "```csv\nQty,Name\n2,\"A,\u{A0}B\"\n```",
    ] {
        assert_eq!(read(table), ["M 2 A, B"], "{table}");
    }
    let categories = "Quantity,Name,Category\n1,A,Commander\n2,B,\"Maybeboard,Ramp\"";
    assert_eq!(read(categories), ["C 1 A", "E 2 B"]);
}

#[test]
fn what_is_passed_over_is_listed_with_its_line() {
    let skipped = |text| {
        let list = Decklist::parse(text).unwrap();
        list.skipped.iter().map(|it| format!("{} {}", it.line, it.text)).collect::<Vec<_>>()
    };
    assert_eq!(skipped("Ramp:\n1 A\n\n0 B"), ["1 Ramp:", "4 0 B"]);
    assert_eq!(skipped("2 Lands\n2 A"), ["1 2 Lands"]);
    assert_eq!(skipped("Qty,Name\n\n\n1,A\n\n7,\n8,Total"), ["6 7", "7 8, Total"]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    assert!(refusal("Qty,Name\n1,A\n\nfour,B").starts_with("line 4: \"four\" is not a number"));
    assert!(refusal("Qty,Name\n1,\"A\n1,B\n1,C").starts_with("line 2: a quote"));
    assert!(refusal("Qty,Set\n1,KLN").starts_with("line 1: no column"));
    assert!(refusal("1 A\n99999999999999999999 B").starts_with("line 2: the list passes"));
    assert!(refusal("1999 A\n1 B\n1 C").starts_with("line 3: the list passes"));
    assert!(refusal(&"A\n".repeat(9000)).starts_with("line 2001: the list passes"));
    assert!(refusal(&"A".repeat(9000)).starts_with("line 1: longer"));
    assert!(refusal("<Deck>\n<Cards Name=\"A\"/>\n").contains("cut short"));
    assert!(
        refusal("<Deck>\n\n<Cards Quantity=\"1\"/></Deck>").starts_with("line 3: a card has no")
    );
    assert!(refusal("<!DOCTYPE html><html></html>").contains("web page"));
    assert_eq!(Decklist::parse("// nothing\n\n"), Err(DecklistError::Empty));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn every_counted_line_is_an_entry_whatever_surrounds_it(
        lines in prop::collection::vec(prop_oneof![
            Just("3 Heron".to_string()),
            "(|Commander|Sideboard|About|\\[metadata\\]|// ?Maybeboard|Lands|Ramp:?|SB: ?é)",
            "[é×x #/|*(\\[\\]):^\t-]{0,8}",
        ], 0..24)
    ) {
        let text = format!("3 Heron\n{}", lines.join("\n"));
        let list = Decklist::parse(&text).unwrap();
        let read = list.entries.iter().filter(|it| it.name == "Heron").map(|it| it.line);
        let written = (1..).zip(text.lines()).filter(|it| it.1 == "3 Heron").map(|it| it.0);
        prop_assert_eq!(read.collect::<Vec<_>>(), written.collect::<Vec<usize>>());
    }
}

#[test]
fn a_name_is_mended_in_the_form_of_its_list() {
    let xml = |name: &str| {
        format!(
            "<Deck><Cards Quantity='1' Name='Old Ox &amp; Cart'/>\
             <Cards Quantity='2' Name='{name}'/></Deck>\n"
        )
    };
    for (text, line, wrong, right, expected) in [
        ("1 Ox\n2x Ox (C21) 7 *F*", 2, "Ox", "Ox, Jr.", "1 Ox\n2x Ox, Jr. (C21) 7 *F*\n"),
        ("Count,Name,Set\n2,Ox,c21", 2, "Ox", "Ox, Jr.", "Count,Name,Set\n2,\"Ox, Jr.\",c21\n"),
        ("Count,Name\n2,\"Ox, Sr\"", 2, "Ox, Sr", "Ox, Jr.", "Count,Name\n2,\"Ox, Jr.\"\n"),
        (&xml("Ox &amp; Cart"), 1, "Ox & Cart", "Ox's Cart", &xml("Ox&apos;s Cart")),
    ] {
        assert_eq!(Decklist::mended(text, line, wrong, right).as_deref(), Some(expected));
    }
}

#[test]
fn a_mend_that_would_change_anything_else_is_not_made() {
    for (line, right) in [(0, "Yak"), (2, "Yak"), (9, "Yak"), (1, "Yak\n9 Elk"), (1, "")] {
        assert_eq!(Decklist::mended("1 Ox\n1 Elk", line, "Ox", right), None, "{line} {right}");
    }
}

#[test]
fn a_link_to_a_deck_is_no_list() {
    let link = " https://decks.example/42\n";
    assert_eq!(Decklist::parse(link), Err(DecklistError::OtherDocument("a link")));
    assert!(Decklist::parse(&format!("{link}1 Ox")).is_ok());
}

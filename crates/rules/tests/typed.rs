//! Records as people write them out by hand.

use luchi_rules::*;
use serde_json::Value;

const GAME: &str = "luchi 1\nrules classic\ndeal 0\n\nKC 7.1 down\nnext\nAD 5.2 up\n";

fn read(text: &str) -> String {
    text.parse::<Record>().unwrap_or_else(|error| panic!("{error} in {text:?}")).to_string()
}

fn fault(text: &str) -> (Option<usize>, Fault) {
    let error = text.parse::<Record>().unwrap_err();
    (error.line, error.fault)
}

#[test]
fn every_known_text_means_the_game_beside_it() {
    let cases = include_str!("cases/typed-records.jsonl").lines();
    let cases: Vec<Value> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 13);
    for case in cases {
        assert_eq!(read(case["typed"].as_str().unwrap()), case["record"], "{}", case["name"]);
    }
}

#[test]
fn titles_lists_punctuation_and_words_do_not_matter() {
    let titles = [
        "Лучи 25.12.2026",
        "Лучи 25.12",
        "Luchi, 2026\n=====",
        "Deal of the day",
        "Deal 0, classic",
        "Rules are for the timid",
        "Hats",
        "```text",
    ];
    let titled = titles.map(|title| format!("{title}\n{GAME}"));
    let others = [
        "Пасьянс «Лучи»\nРасклад № 0, классика\nХоды:\n1) король треф вниз\n2) далее\n3) туз бубен",
        "Luchi v1\nMy best game\nClassic rules\nDeal - 0.\n- KC 7-1 down\n* next!\n• AD (5,2) up;",
        "deal 0\nKC, next, AD",
        "Deal No. 0\n1. KC\n2. next\n3. AD\n4.",
        "deal=0\n1. KC ↓ 2. next 3. AD 5.2",
        "> deal 0\n> 1 King of clubs from 7.1 to down\n> 2 NEXT\n-----\n> 3 ♦️A → up",
        "deal 0\nMove 1: \"CK 7 1 down\"\nХод 2: дальше…\nХод 3: бТ",
    ];
    for text in titled.iter().map(String::as_str).chain(others) {
        assert_eq!(read(text), GAME, "{text:?}");
    }
    let expected = "luchi 1\nrules strict refill\ndeal 295416008\n\n";
    assert_eq!(read("Расклад 295 416 008, строгий с досдачей"), expected);
    assert_eq!(read("Deal 295,416,008, strict with refill"), expected);
    assert_eq!(read("rules strict\nwith refill\ndeal 295416008"), expected);
}

#[test]
fn a_pack_is_read_however_it_is_listed_and_ends_with_its_last_card() {
    let pack = Pack::numbered(0);
    let listed = |item: fn(usize, &Card) -> String| -> String {
        pack.cards().iter().enumerate().map(|(index, card)| item(index + 1, card)).collect()
    };
    for cards in [
        listed(|_, card| card.to_string()),
        listed(|number, card| format!("{number}. {card}\n")),
        listed(|number, card| format!("{number}) {card} ")),
        listed(|number, card| match number % 13 {
            1 => format!("\nРяд {}: {card}", number / 13 + 1),
            _ => format!(" / {card}"),
        }),
    ] {
        for keyword in ["", "Колода:\n"] {
            let record: Record = format!("My pack\n{keyword}{cards}\nKC\nnext").parse().unwrap();
            assert_eq!((record.deal().pack(), record.moves().len()), (pack.clone(), 2), "{cards}");
        }
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    let quoted = |text: &str| text.to_owned();
    assert_eq!(
        fault("rulse strict\ndeal 0"),
        (Some(1), Fault::UnknownRules(quoted("rulse strict")))
    );
    for rules in
        ["rules classic\nrules strikt", "refill: yes\nrules classic", "Строгая игра", "no refill"]
    {
        assert!(matches!(fault(&format!("{rules}\ndeal 0")).1, Fault::UnknownRules(_)), "{rules}");
    }
    assert_eq!(fault("luchi 2.0.10\ndeal 0").1, Fault::NewerFormat(quoted("2.0.10")));
    assert_eq!(fault("luchi 1.1\ndeal 0"), (Some(1), Fault::NewerFormat(quoted("1.1"))));
    for number in ["-5", "1.5", "42, 100 moves", "1 of 365", "4 2 x", "12x"] {
        assert_eq!(fault(&format!("deal {number}")).1, Fault::BadDealNumber(quoted(number)));
    }
    assert_eq!(fault("My game\nKC\nnext"), (Some(2), Fault::NoDeal));
    assert_eq!(fault("KC 7.1 down\ndeal 0"), (Some(1), Fault::NoDeal));
    assert_eq!(fault("deal 0\n5C"), (Some(2), Fault::NoMoveFits("5C".parse().unwrap())));
    for line in ["nxet", "x3 next", "??????", "KC 7.1 down twice", "7"] {
        assert_eq!(fault(&format!("deal 0\n{line}")), (Some(2), Fault::NotAMove(quoted(line))));
    }
    assert_eq!(fault("pack QS 8 10D").1, Fault::NotACard(quoted("8")));
}

#[test]
fn a_card_alone_names_both_moves_where_two_fit() {
    let deck: String = Card::all().map(|card| format!("{card} ")).collect();
    let twins_first = deck.replacen("2C", "AC", 1) + &deck.replacen("AC", "2C", 1);
    let [one, other] = ["AC 1.1 up", "AC 2.1 up"].map(|line| line.parse().unwrap());
    assert_eq!(fault(&format!("{twins_first}\nAC")), (Some(2), Fault::Ambiguous(one, other)));
    assert!(read(&format!("{twins_first}\nAC 2.1")).ends_with("\n\nAC 2.1 up\n"));
}

//! Graded deals.

mod common;

use common::*;
use luchi_rules::*;
use luchi_solver::*;

#[test]
fn graded_deals_are_winnable_and_in_order_of_difficulty() {
    for rules in every_rules() {
        for seed in 0..3 {
            let random_wins = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
                let number = find_deal(rules, grade, seed, NEVER).unwrap();
                let start = Position::new(rules, &Pack::numbered(number));
                assert!(number < 1_000_000_000);
                assert_eq!(solve(&start, Budget::default()).name(), "win");
                tuning::random_wins(&start)
            });
            assert!(random_wins.is_sorted_by(|easier, harder| easier > harder), "{rules}");
        }
    }
}

#[test]
fn the_seed_decides_the_deal() {
    let deal = |seed| find_deal(Rules::default(), Grade::Medium, seed, NEVER);
    assert_eq!(deal(1), deal(1));
    assert_ne!(deal(1), deal(2));
}

#[test]
fn a_stopped_search_offers_no_deal() {
    assert_eq!(find_deal(Rules::default(), Grade::Easy, 1, &|| true), None);
}

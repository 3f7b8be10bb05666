//! What the table offers and marks for the player.

mod common;

use common::*;
use luchi_rules::{Move, Stage};
use luchi_session::*;

fn pointed(view: &View) -> Option<&CardView> {
    cards(view).find(|card| card.pointed)
}

fn follow_pointer(player: &mut Player) {
    player.act(pointed(player.view()).map_or(Action::Advance, |card| Action::Tap(card.id)));
}

#[test]
fn the_tour_skips_to_the_next_column_with_a_card_as_one_step_and_never_dissolves() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let mut reached = Vec::new();
    for deal in 1..=6 {
        player.deal(deal);
        while player.record().position().stage() <= Stage::Tour {
            let Some(button) = player.view().skip.clone() else {
                player.step();
                continue;
            };
            let before = player.record();
            assert_eq!(
                player.act(Action::Advance).record().moves().len(),
                before.moves().len() + 1
            );
            let after = player.act(Action::Undo).act(Action::Skip).record();
            let (made, position) = (&after.moves()[before.moves().len()..], after.position());
            assert!(made.len() > 1 && made.iter().all(|&it| it == Move::Next));
            assert_eq!(position.columns(), before.position().columns());
            let passed = after.prefix(after.moves().len() - 1);
            assert_eq!(passed.position().playable().count(), 0);
            if position.stage() == Stage::Tour {
                let column = position.open_column().unwrap() + 1;
                assert!(
                    position.playable().count() > 0
                        && button.label.ends_with(&format!(" {column}"))
                );
            }
            reached.push(position.stage());
            assert_eq!(player.act(Action::Undo).record(), before);
            player.act(Action::Redo);
        }
    }
    assert!(reached.contains(&Stage::Tour) && reached.contains(&Stage::Dissolve));
}

#[test]
fn undo_brings_a_restarted_game_back_in_one_step_even_after_a_reload() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let ahead = player.deal(WON_DEAL).step_until(has_met_piles).record();
    assert!(player.act(Action::Restart).view().can_undo);
    let mut player = Player::sit(&store);
    assert_eq!(player.act(Action::Undo).record(), ahead);
    let won = player.play_out().record();
    assert!(player.act(Action::Restart).view().can_undo);
    assert_eq!((player.act(Action::Undo).record(), player.figures()), (won, [1, 1, 1, 1, 1]));
}

#[test]
fn a_card_that_would_spend_a_chance_says_what_its_suit_would_then_need() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let mut checked = 0;
    player.deal(LOST_DEAL);
    while player.step() {
        let view = player.view().clone();
        let lines = view.table.columns.iter().chain(&view.table.extra_rows);
        let playable = lines.flat_map(|line| &line.cards).filter(|card| !card.targets.is_empty());
        for card in playable {
            let piles = |view: &View| -> Vec<PileView> {
                view.table
                    .foundations
                    .iter()
                    .filter(|pile| pile.suit == card.suit)
                    .cloned()
                    .collect()
            };
            assert_eq!(card.aftermath.is_some(), piles(&view)[0].met);
            let Some(Aftermath { up, down, .. }) = card.aftermath.clone() else { continue };
            assert!(view.decision.is_some() && card.label.contains("one chance"));
            for &pile in &card.targets {
                let after = piles(player.act(Action::Drop(card.id, pile)).view());
                assert_eq!([&after[0].needs, &after[1].needs], [&up, &down]);
                player.act(Action::Undo);
                checked += 1;
            }
        }
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn twins_in_one_column_have_different_names() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.act(Action::OpenRecord(format!("deal 5\n{}", "next\n".repeat(7)).into()));
    let twins = player.view().table.columns.iter().flat_map(|column| {
        let pairs =
            column.cards.iter().flat_map(|one| column.cards.iter().map(move |other| (one, other)));
        pairs.filter(|(one, other)| one.id + 1 == other.id && one.id % 2 == 0)
    });
    assert!(twins.inspect(|(one, other)| assert_ne!(one.label, other.label)).count() > 1);
}

#[test]
fn a_reviews_move_is_shown_on_the_table_and_the_game_is_left_alone_until_it_is_taken_back() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let lost = player.deal(LOST_DEAL).play_out().record();
    let review = player.take_offer("wrong").think().message().to_owned();
    let then = player.act(Action::ShowTurning).record();
    let view = player.view();
    assert!(
        review.contains(&format!("move {}", then.moves().len() + 1)) && player.message() == review
    );
    assert!(cards(view).any(|it| it.blamed) || view.table.columns.iter().any(|it| it.blamed));
    assert!(!view.main.pointed && pointed(view).is_some() == view.guidance.contains("arrow"));
    assert_eq!(player.take_offer("Back to my game").record(), lost);
    assert_eq!(player.act(Action::ShowTurning).act(Action::Advance).record(), then);
    assert_eq!(player.view().mode, Mode::Game);
}

#[test]
fn the_verdict_and_the_place_in_the_guided_game_survive_a_reload() {
    let store = MemoryStore::default();
    Player::sit(&store).act(Action::ToggleVerdict);
    let mut player = Player::sit(&store);
    assert_eq!(player.think().view().verdict.as_ref().unwrap().tone, Tone::Good);
    player.act(Action::Lesson);
    (0..6).for_each(|_| follow_pointer(&mut player));
    let mut reloaded = Player::sit(&store);
    assert_eq!((reloaded.view().mode, reloaded.record()), (Mode::Lesson, player.record()));
    reloaded.act(Action::Leave);
    assert_eq!(Player::sit(&store).view().mode, Mode::Game);
}

#[test]
fn the_guided_game_gives_its_own_hints_and_shows_the_last_two_rule_on_a_long_row() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert!(player.act(Action::Lesson).act(Action::Hint).message().starts_with("Press the ace"));
    let mut said = String::new();
    while !player.view().guidance.contains("last two") {
        said += &player.view().guidance;
        follow_pointer(&mut player);
    }
    assert!(["gold", "Grey", "uncovered", "striped"].iter().all(|word| said.contains(word)));
    let rows = &player.view().table.extra_rows;
    let row = rows.iter().find(|row| row.cards.iter().any(|card| card.pointed)).unwrap();
    assert!(row.cards.iter().any(|card| !card.available) && !row.cards.last().unwrap().pointed);
}

#[test]
fn a_playback_claims_nothing_for_the_player() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let mut said = String::new();
    player.deal(LOST_DEAL).act(Action::Advance).act(Action::Solution).think();
    let ticks = std::iter::repeat_n(Action::Tick, 200);
    for action in ticks.chain([Action::Undo, Action::Leave]) {
        let Reply { announcement, view, .. } = &player.act(action).reply;
        said += &format!("{announcement:?} {:?} {}", view.celebration, view.guidance);
    }
    assert!(said.contains("was won") && !said.contains("You have") && !said.contains("Taken back"));
}

#[test]
fn the_shuffle_is_no_stage_until_it_is_made() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert_eq!(player.deal(LOST_DEAL).view().stages.len(), 3);
    assert_eq!(player.play_out().view().stages[3].label, "Shuffle");
}

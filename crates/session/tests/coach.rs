//! The coach at the table: goals and stars, tips, warnings, and the cards that play by themselves.

mod common;

use common::*;
use luchi_rules::{Deal, Record, Rules};
use luchi_session::*;
use luchi_solver::{Goals, choiceless_move};
use serde_json::Value;

impl Player<'_> {
    fn switch_on(&mut self, field: fn(&mut Settings) -> &mut bool) -> &mut Self {
        let mut settings = self.view().settings.clone();
        *field(&mut settings) = true;
        self.act(Action::Configure(settings))
    }

    fn has_offer(&self, action: &Action) -> bool {
        self.view().buttons.beside.iter().any(|it| it.action == *action)
    }

    /// Returns the game before the step that the coach speaks of.
    fn play_until_warned(&mut self) -> Record {
        loop {
            let before = self.record();
            assert!(self.step(), "the coach never spoke");
            if self.think_it_through().has_offer(&Action::HeedWarning) {
                return before;
            }
        }
    }

    fn marked(&self, is: fn(&CardView) -> bool) -> Vec<u8> {
        cards(self.view()).filter(|it| is(it)).map(|it| it.id).collect()
    }
}

#[test]
fn the_target_is_there_from_the_first_row_and_stars_lead_wherever_a_result_shows() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let goals = Goals::of(Rules::default(), &Deal::Numbered(TODAY.into()));
    assert_eq!(player.act(Action::OpenDay(TODAY)).view().sun.target, goals.target);
    let view = player.play_the_best_line().view();
    assert!(view.sun.rays >= goals.great && view.result.as_ref().unwrap().stars == 3);
    assert!(view.share.as_ref().unwrap().text.starts_with("★★★"));
    assert_eq!((player.history().games[0].stars, player.day(8).stars), (Some(3), Some(3)));
}

#[test]
fn a_game_keeps_the_goals_that_it_was_played_for() {
    let store = MemoryStore::default();
    let mut export: Value = Player::sit(&store).deal(DIM_DEAL).play_out().export().parse().unwrap();
    assert_eq!(Player::sit(&store).history().games[0].stars, Some(1));
    export["games"][0]["goals"] = serde_json::json!({ "target": 1, "great": 2 });
    let store = MemoryStore::default();
    let history = Player::sit(&store).act(Action::Import(export.to_string())).history();
    assert_eq!(history.games[0].stars, Some(2));
}

#[test]
fn released_games_are_listed_at_once_and_get_their_stars_afterwards() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let export = include_str!("samples/export-1.json");
    let wins = |history: History| history.games.into_iter().filter(|it| it.rays.is_some());
    assert!(wins(player.act(Action::Import(export.into())).history()).any(|it| it.stars.is_none()));
    assert_eq!(player.think().reply.events, [Event::Starred]);
    assert!(wins(Player::sit(&store).history()).all(|it| it.stars.is_some()));
}

#[test]
fn a_tip_is_looked_for_then_shown_and_played_on_from() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let won = player.deal(DIM_DEAL).play_out().think().record();
    assert_eq!(
        player.view().buttons.beside.len(),
        2,
        "the tip and one offer; the rest wait behind More"
    );
    let faced = player.take_offer("coach’s tip").record();
    assert!(won.moves().starts_with(faced.moves()) && faced.position().stock().is_empty());
    assert!(player.marked(|it| it.pointed || it.lit).is_empty(), "nothing is given away");

    let [played] = player.marked(|it| it.blamed)[..] else { panic!("no card is blamed") };
    assert_eq!(player.act(Action::Tap(played)).message(), "Not that one. Try another.");
    assert!(player.take_offer("Show me").marked(|it| it.lit).len() > 1);
    assert_eq!(player.take_offer("result").record(), won);
    assert_eq!(player.figures(), [1, 1, 1, 1, 1], "looking at a tip is no help");

    player.take_offer("coach’s tip").take_offer("Show me").act(Action::Advance);
    assert_eq!((player.view().mode, player.record()), (Mode::Game, faced));
    assert_eq!(player.history().games[0].rays, Some(1), "the win stands");
}

#[test]
fn no_tip_blames_a_step_that_a_hint_advised() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.deal(DIM_DEAL).step_until(|view| view.table.stock == 0);
    while player.view().result.is_none() {
        player.act(Action::Hint).think().take_pointed();
    }
    assert!(Player::sit(&store).think().act(Action::ShowTip(0)).message().contains("no tip"));
}

#[test]
fn the_coach_is_offered_once_after_the_first_tip() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let is_offered = |player: &mut Player| {
        let view = player.act(Action::ShowTip(0)).take_offer("Show me").view();
        let is_offered = view.offers.iter().any(|it| matches!(it.action, Action::Configure(_)));
        player.act(Action::Leave);
        is_offered
    };
    assert!(is_offered(player.deal(DIM_DEAL).play_out().think()));
    assert!(!is_offered(&mut player) && !is_offered(Player::sit(&store).think()));
}

#[test]
fn a_warning_follows_its_move_and_is_help_only_if_it_is_heeded() {
    for is_heeded in [false, true] {
        let store = MemoryStore::default();
        let mut player = Player::sit(&store);
        let before = player.switch_on(|it| &mut it.coach).deal(DIM_DEAL).play_until_warned();
        let after = player.record();
        assert!(before.position().stock().is_empty() && after != before);
        assert!(player.message().starts_with("That move usually costs about"));
        player.act(if is_heeded { Action::HeedWarning } else { Action::KeepStep });
        assert_eq!(player.record(), if is_heeded { before } else { after });
        assert_eq!(player.marked(|it| it.lit || it.blamed).is_empty(), !is_heeded);
        assert_eq!(player.play_out().figures()[1..3], [1, usize::from(!is_heeded)]);
    }
}

#[test]
fn play_all_stops_at_twins() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let is_twins_only = |view: &View| view.can_play_all && !view.can_play_choiceless;
    let before = player.deal(DIM_DEAL).step_until(is_twins_only).record();
    assert_eq!(player.act(Action::PlayChoiceless).message(), "The next card is your choice.");
    assert_eq!(player.record(), before);
    assert_ne!(player.act(Action::PlayAll).record(), before, "the released action plays on");
}

#[test]
fn one_undo_takes_back_a_step_with_the_cards_that_followed_by_themselves() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let mut followed = 0;
    player.switch_on(|it| &mut it.auto_play).deal(DIM_DEAL);
    while player.view().result.is_none() {
        let before = player.record();
        assert!(choiceless_move(before.position()).is_none() && player.step());
        let after = player.record();
        followed += usize::from(
            after.position().foundations().total() > before.position().foundations().total() + 1,
        );
        assert_eq!(player.act(Action::Undo).record(), before);
        assert_eq!(player.act(Action::Redo).record(), after);
    }
    assert!(followed > 5, "{followed}");
}

#[test]
fn a_loss_leads_with_the_way_back() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let big = player.deal(LOST_DEAL).play_out().view().buttons.big.clone().unwrap();
    assert!(player.has_offer(&Action::Advance));
    assert!(player.act(big.action).think().message().starts_with("From here the game can be won"));
    assert!(!player.view().lost);
}

#[test]
fn the_result_and_the_review_agree_on_the_best_score_at_every_stage() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    for deal in [8, 10] {
        player.new_game("strict", DealChoice::Number(deal.to_string())).play_out().think().think();
        player.act(Action::Review);
        while player.reply.question.is_some() {
            let View { result: Some(result), course: Some(course), .. } = player.think().view()
            else {
                panic!()
            };
            let rays: Vec<_> = course.points.iter().map(|it| it.rays).collect();
            assert!(rays.is_sorted_by(|earlier, later| earlier >= later), "{rays:?}");
            assert_eq!(result.figures.last().unwrap().1.parse().ok(), rays[0]);
        }
    }
}

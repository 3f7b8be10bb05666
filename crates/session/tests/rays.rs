//! The score at the table: the sun, the result card, the review and the statistics.

mod common;

use common::*;
use luchi_rules::{Deal, Move, Record, Rules};
use luchi_session::*;
use serde_json::Value;

impl Player<'_> {
    fn figure(&self, name: &str) -> Option<&str> {
        let figures = &self.view().result.as_ref()?.figures;
        figures.iter().find(|(it, _)| it == name).map(|(_, figure)| &**figure)
    }

    /// Follows hints to the end of the game.
    fn follow_advice(&mut self) -> &mut Self {
        loop {
            let view = self.act(Action::Hint).think().take_pointed().view();
            if view.won || view.lost {
                return self;
            }
        }
    }

    fn rays(&mut self) -> [(usize, usize, u8); 2] {
        let results = self.history().statistics.remove(0);
        [results.rays, results.unaided_rays].map(|it| (it.games, it.total, it.best))
    }
}

#[test]
fn dissolving_puts_out_the_ray_that_was_at_stake() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert_eq!(player.deal(DIM_DEAL).step_until(|view| view.sun.at_stake).view().sun.rays, 13);
    assert_eq!(player.act(Action::Advance).view().sun.rays, 12);
    assert!(player.reply.announcement.as_ref().unwrap().contains("12 of 13"));
    assert_eq!(player.act(Action::Undo).view().sun.rays, 13);
}

#[test]
fn a_win_on_the_tour_is_perfect_and_leaves_nothing_to_try_for() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let view = player.deal(WON_DEAL).play_the_best_line().think_it_through().view();
    assert_eq!(view.result.as_ref().unwrap().headline, "All 13 rays: a perfect game");
    let offers = Vec::from_iter(view.offers.iter().map(|it| it.action.clone()));
    assert_eq!(offers, [Action::Challenge, Action::OpenDay(TODAY), Action::Share]);
    assert_eq!((player.figure("Best possible"), player.figure("Best found")), (Some("13"), None));
}

#[test]
fn the_result_card_fills_in_and_then_thinking_stops() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert_eq!(player.deal(DIM_DEAL).play_out().figure("Playing at random"), Some("…"));
    assert_eq!(player.think().think().figure("Playing at random"), Some("1"));
    assert_eq!(player.figure("Your best on this deal"), Some("1"));
    assert!(player.figure("Time").is_some() && player.view().message.is_none());
    let first: u8 = player.figure("Best found").unwrap().parse().unwrap();
    player.think_it_through();
    let last =
        player.figure("Best found").or(player.figure("Best possible")).unwrap().parse().unwrap();
    assert!(first <= last && last >= 11);
    assert_eq!(player.figures(), [1, 1, 1, 1, 1], "looking at a result is no aid");

    player.take_offer("best game");
    let watched: Record = player.view().files[1].text.parse().unwrap();
    assert_eq!(watched.position().score(), Some(last));
    assert!(player.view().result.is_none() && player.reply.question.is_none());
}

#[test]
fn a_shared_result_names_no_card() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let shared = &player.deal(DIM_DEAL).play_out().view().share.as_ref().unwrap().text;
    assert_eq!(shared, "★☆☆ 1 ray\n●○○○○○○○○○○○○\nLuchi. Deal 1, classic");
}

#[test]
fn another_try_is_a_new_game_that_remembers_the_best_on_its_deal() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    let high = player.deal(DIM_DEAL).play_the_best_line().view().sun.rays;
    player.act(Action::Restart).play_out().think().think();
    assert_eq!(player.figure("Your best on this deal"), Some(&*high.to_string()));
    assert!(player.take_offer("more rays").record().moves().is_empty());
    assert_eq!(player.rays(), [(2, usize::from(high) + 1, high); 2]);
}

#[test]
fn going_on_from_a_costly_move_wins_what_the_review_said_and_raises_the_score() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.deal(DIM_DEAL).play_out().take_offer("rays go").think();
    assert_eq!(player.reply.events, [Event::Reviewed]);
    let course = player.think_it_through().view().course.clone().unwrap();
    assert!(!course.is_provisional);
    let costly = &course.decisions[0];
    let promised = course.points.iter().rfind(|it| it.moves < costly.number).unwrap().rays.unwrap();

    let view = player.act(costly.offer.action.clone()).view();
    assert_eq!(view.mode, Mode::Flashback);
    assert_eq!(player.record().moves().len(), costly.number - 1);
    assert_eq!(player.take_offer("Other moves").reply.events.last(), Some(&Event::Reviewed));

    player.act(costly.offer.action.clone()).act(Action::Advance);
    assert!(player.message().contains(&format!("with {promised} rays")));
    let rays = player.follow_advice().view().sun.rays;
    assert!(player.view().won && rays >= promised);
    assert_eq!(player.rays(), [(1, rays.into(), rays), (1, 1, 1)]);
    assert_eq!(player.act(Action::Undo).history().games[0].rays, Some(rays));
}

#[test]
fn the_line_that_a_review_found_outlasts_a_reload() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.new_game("strict", DealChoice::Number("4".into())).play_out();
    player.take_offer("wrong").think().take_offer("Go back");
    let mut player = Player::sit(&store);
    assert!(player.act(Action::Hint).think().message().contains("leads to a win"));
    assert!(player.follow_advice().view().won);
}

#[test]
fn a_reason_lights_the_cards_that_it_names() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.deal(DIM_DEAL).step_until(|view| view.table.stock == 0);
    while !player.act(Action::Hint).think().message().contains("You gather a chain of") {
        assert!(player.step());
    }
    let lit = cards(player.view()).filter(|card| card.lit).count();
    assert!(player.message().contains(&format!("a chain of {lit}:")));
    player.step();
    assert!(!cards(player.view()).any(|card| card.lit));
}

#[test]
fn lost_and_given_up_games_score_nothing_and_unfinished_ones_wait() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.deal(LOST_DEAL).play_out().deal(7).act(Action::Advance).deal(DIM_DEAL).play_out();
    player.deal(8).act(Action::Advance);
    assert_eq!(player.rays(), [(3, 1, 1); 2]);
    let trend = player.history().statistics.remove(0).trend;
    assert_eq!(Vec::from_iter(trend.iter().map(|(_, mean)| mean)), ["0.0", "0.0", "1.0"]);
}

#[test]
fn released_games_get_their_rays_from_their_winning_lines() {
    let export = include_str!("samples/export-1.json");
    let games = serde_json::from_str::<Value>(export).unwrap()["games"].as_array().unwrap().clone();
    let store = MemoryStore::default();
    let history = Player::sit(&store).act(Action::Import(export.into())).history();
    let won: Vec<_> = games.iter().filter(|game| game["ending"]["result"] == "won").collect();
    assert!(!won.is_empty());
    for game in won {
        let line = game.get("won_line").unwrap_or(&game["timeline"]["record"]);
        let record: Record = line.as_str().unwrap().parse().unwrap();
        let listed = history.games.iter().find(|it| it.id == game["id"]).unwrap();
        assert_eq!(listed.rays, Some(record.position().rays()));
    }
}

#[test]
fn twins_in_one_column_are_told_apart_in_advice() {
    let mut game = Record::new(Rules::default(), Deal::Numbered(LOST_DEAL));
    while game.position().open_column() != Some(5) {
        game.play(Move::Next).unwrap();
    }
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.act(Action::OpenRecord(game.to_string().into_bytes()));
    let has_twin = |view: &View| cards(view).any(|it| it.pointed && it.label.contains(", card "));
    while !has_twin(player.act(Action::Hint).think().view()) {
        assert!(player.step());
    }
    assert!(player.message().contains(", card "));
}

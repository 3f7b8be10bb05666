//! Short links and challenges.

mod common;

use common::*;
use luchi_rules::{Deal, Record, RuleSet, Rules, first_card_step};
use luchi_session::*;

fn played(rules: Rules, deal: Deal) -> Record {
    let mut game = Record::new(rules, deal);
    while let Some(step) = first_card_step(game.position()) {
        step.into_iter().for_each(|made| game.play(made).unwrap());
    }
    game
}

fn challenge_from(name: &str, deal: u64) -> String {
    let store = MemoryStore::default();
    let mut sender = Player::sit(&store);
    let mut settings = sender.view().settings.clone();
    settings.name = name.into();
    sender.act(Action::Configure(settings)).deal(deal).play_out();
    sender.view().challenge.clone().unwrap().link
}

#[test]
fn a_whole_game_takes_at_most_150_letters_and_opens_where_it_stands() {
    let numbers = (0..8).chain([u64::MAX]);
    for (number, set) in numbers.flat_map(|it| RuleSet::ALL.map(|set| (it, set))) {
        let game = played(Rules { set, refill: number % 2 == 1 }, Deal::Numbered(number));
        let link = short_link(&game);
        assert!(link.len() <= 150 && link.chars().all(|it| it.is_ascii_alphanumeric()), "{link}");
        assert_eq!(Player::sit(&MemoryStore::default()).open(&link).record(), game);
    }
}

#[test]
fn a_typed_pack_has_one_too() {
    let game = played(Rules::default(), Deal::Typed(Deal::Numbered(3).pack()));
    assert_eq!(Player::sit(&MemoryStore::default()).open(&short_link(&game)).record(), game);
}

#[test]
fn a_link_that_is_cut_or_changed_opens_nothing_and_says_why() {
    let (puzzle, words) = (made(2, 1), Words::new(Language::English));
    let game = short_link(&played(Rules::default(), Deal::Numbered(DIM_DEAL)));
    for link in [game, short_puzzle_link(&puzzle.record, puzzle.goal), challenge_from("", DIM_DEAL)]
    {
        assert_eq!(check_link(&link, words), Ok(()));
        for at in 3..link.len() {
            let other = if &link[at..=at] == "x" { "y" } else { "x" };
            for damaged in [link[..at].into(), format!("{}{other}{}", &link[..at], &link[at + 1..])]
            {
                assert!(
                    check_link(&damaged, words).unwrap_err().contains("cut short"),
                    "{damaged}"
                );
            }
        }
        assert!(check_link(&link.replacen("L1", "L2", 1), words).unwrap_err().contains("newer"));
    }
}

#[test]
fn what_a_messenger_puts_around_a_link_is_passed_over() {
    let game = played(Rules::default(), Deal::Numbered(DIM_DEAL)).prefix(40);
    for wrapped in
        ["«https://example.test/#@»!", "(@).", "Try this: @\n", "https://example.test/%23@"]
    {
        let (store, text) = (MemoryStore::default(), wrapped.replace('@', &short_link(&game)));
        assert_eq!(Player::sit(&store).open(&text).record(), game, "{wrapped}");
        let typed = DealChoice::Number(text);
        assert_eq!(Player::sit(&MemoryStore::default()).new_game("short", typed).record(), game);
    }
}

#[test]
fn the_samples_of_version_1_open_as_they_did() {
    let samples: Vec<_> = include_str!("samples/short-links-1.txt").lines().collect();
    assert_eq!(samples.len(), 3);
    for (link, expected) in samples.iter().filter_map(|line| line.split_once(' ')) {
        let store = MemoryStore::default();
        let mut player = Player::sit(&store);
        let View { title, table, sun, .. } = player.open(link).view().clone();
        let found =
            format!("{title}; {} gathered; {} rays; {}", table.founded, sun.rays, player.message());
        assert_eq!(found.trim_end(), expected);
    }
}

#[test]
fn a_friend_plays_a_challenge_from_the_first_row_and_then_sees_both_games() {
    let store = MemoryStore::default();
    let mut friend = Player::sit(&store);
    friend.open(&challenge_from("Вера", DIM_DEAL));
    assert!(friend.message().starts_with("A challenge! Вера: 1 ray."), "{}", friend.message());
    assert!(friend.record().moves().is_empty());
    assert!(friend.act(Action::WatchFriend).message().contains("own game to its end"));

    let mut friend = Player::sit(&store);
    let result = friend.play_the_best_line().view().result.clone().unwrap();
    assert!(result.comparison.ends_with("Вера: 1 ray. You did better!"));
    assert_eq!(friend.figures(), [1, 1, 1, 1, 1]);
    let answer = friend.view().challenge.clone().unwrap().link;
    assert_ne!(friend.take_offer("their game").view().mode, Mode::Game);

    let home = MemoryStore::default();
    let mut sender = Player::sit(&home);
    sender.deal(DIM_DEAL).play_out().deal(5).open(&answer);
    assert!(sender.view().result.clone().unwrap().comparison.ends_with("is theirs."));
}

#[test]
fn a_challenge_on_the_deal_of_the_day_is_that_day_s_game() {
    let store = MemoryStore::default();
    let mut friend = Player::sit(&store);
    let begun = friend.act(Action::OpenDay(TODAY)).act(Action::Advance).record();
    assert_eq!(friend.deal(5).open(&challenge_from("", TODAY.into())).record(), begun);
    assert_eq!(friend.play_the_best_line().day(8).state, DayState::Won);
}

#[test]
fn a_name_is_short_and_stays_text() {
    let store = MemoryStore::default();
    let link = challenge_from("\u{1b}[2J<b>\u{202e}www.example.test/long-long", DIM_DEAL);
    let message = Player::sit(&store).open(&link).message().to_owned();
    assert!(message.starts_with("A challenge! 2Jbwwwexampletestlon:"), "{message}");
}

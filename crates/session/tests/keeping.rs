//! Saving, statistics, links, export and import.

mod common;

use common::*;
use luchi_session::*;

#[test]
fn a_resumed_game_has_its_redo_history_its_settings_and_its_own_cards() {
    let store = MemoryStore::default();
    let mut first = Player::sit(&store);
    let start = first.record();
    let ahead = first.act(Action::Advance).act(Action::Advance).record();
    let mut settings = Settings::default();
    settings.language = Some(Language::Russian);
    first.act(Action::Undo).act(Action::Configure(settings));

    let mut second = Player::sit(&store);
    assert_eq!(second.view().main.label, "Сдать ряд 3");
    assert_eq!(second.act(Action::Redo).record(), ahead);
    assert_eq!(second.act(Action::Restart).record(), start);
}

#[test]
fn two_tables_on_one_game_both_keep_their_play_and_the_win_counts_once() {
    let store = MemoryStore::default();
    let mut one = Player::sit(&store);
    one.deal(WON_DEAL).step();
    let mut other = Player::sit(&store);
    one.play_out();
    other.step();
    assert!(other.message().contains("another window"));
    assert_ne!(one.view().game, other.view().game);
    assert_eq!(other.play_out().history().games.len(), 2);
    assert_eq!(other.figures(), [1, 1, 1, 1, 1]);
}

#[test]
fn a_table_that_comes_back_into_sight_catches_up() {
    let store = MemoryStore::default();
    let mut one = Player::sit(&store);
    one.act(Action::Advance);
    let mut other = Player::sit(&store);
    one.act(Action::Hide);
    assert_eq!(other.act(Action::Advance).message(), "");
    assert_eq!(one.act(Action::Show).record(), other.record());
    assert_eq!(one.act(Action::Advance).history().games.len(), 1);
}

#[test]
fn play_goes_on_under_a_warning_and_is_saved_once_there_is_room() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    store.write_failure.replace(Some(StoreError::Full));
    assert!(player.act(Action::Advance).view().warning.as_ref().unwrap().contains("disk is full"));
    assert!(player.export().contains("next"));
    store.write_failure.take();
    assert_eq!(player.act(Action::Advance).view().warning, None);
    assert_eq!(Player::sit(&store).record().moves().len(), 2);
}

#[test]
fn statistics_count_what_the_player_did() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert_eq!(player.deal(1).deal(2).figures(), [0; 5]);
    assert_eq!(player.deal(WON_DEAL).play_out().figures(), [1, 1, 1, 1, 1]);
    assert_eq!(player.act(Action::Undo).act(Action::Redo).figures(), [1, 1, 1, 1, 1]);
    let won = player.view().record.clone();
    player.act(Action::Restart).act(Action::PlayAll).act(Action::Undo);
    assert_eq!(player.play_out().figures(), [2, 2, 1, 2, 2]);
    assert_eq!(player.deal(3).act(Action::Advance).figures(), [3, 2, 1, 2, 2]);
    assert_eq!(player.deal(4).figures(), [3, 2, 1, 0, 2]);
    player.act(Action::OpenRecord(won.into())).act(Action::Undo).act(Action::Redo);
    assert_eq!(player.figures(), [3, 2, 1, 0, 2]);
}

#[test]
fn the_clock_stops_while_the_table_is_hidden() {
    let best_time = |away: u64, is_hidden: bool| {
        let store = MemoryStore::default();
        let mut player = Player::sit(&store);
        player.deal(WON_DEAL).step();
        player.act(if is_hidden { Action::Hide } else { Action::Show });
        wait(away);
        player.act(Action::Show).play_out().history().statistics[0].best_seconds.unwrap()
    };
    assert_eq!(best_time(3600, true), best_time(0, true));
    assert_eq!(best_time(3600, false), best_time(0, false) + 3600);
}

#[test]
fn a_link_opens_its_game_and_keeps_the_one_in_progress() {
    let store = MemoryStore::default();
    let mut sender = Player::sit(&store);
    let sent = sender.deal(WON_DEAL).step_until(has_met_piles).view().clone();
    let own = sender.deal(5).act(Action::Advance).record();
    let link = format!("https://example.test/luchi/#{}", sent.game_link);
    assert_eq!(sender.act(Action::OpenLink(link)).view().record, sent.record);
    assert_eq!(sent.deal_link, "luchi_1/rules_classic/deal_24764");
    assert_eq!(sender.take_offer("unfinished").record(), own);
    assert!(sender.act(Action::OpenLink("#luchi_1/deal_x".into())).message().starts_with("Line 2"));
    assert_eq!(sender.record(), own);
}

#[test]
fn importing_twice_adds_nothing_and_play_on_both_devices_survives() {
    let (home, away) = (MemoryStore::default(), MemoryStore::default());
    let (mut here, mut there) = (Player::sit(&home), Player::sit(&away));
    let export = here.deal(WON_DEAL).play_out().deal(WON_DEAL).act(Action::Advance).export();
    assert_eq!(there.act(Action::Import(export.clone())).message(), "2 games imported.");
    assert!(there.act(Action::Import(export)).message().starts_with("Nothing new"));
    assert_eq!(there.figures(), here.figures());

    there.act(Action::OpenGame(here.view().game.clone(), Purpose::Continue)).act(Action::Advance);
    let export = here.act(Action::Undo).act(Action::PlayAll).export();
    assert_eq!(there.act(Action::Import(export.clone())).message(), "1 game imported.");
    assert_eq!(there.act(Action::Import(export)).history().games.len(), 3);
}

#[test]
fn two_games_with_one_id_are_both_imported_once() {
    let export = Player::sit(&MemoryStore::default()).deal(1).act(Action::Advance).export();
    let (start, game) = export.trim_end_matches("]}").split_once("\"games\":[").unwrap();
    let doubled = format!("{start}\"games\":[{game},{}]}}", game.replace("deal 1", "deal 2"));
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    assert_eq!(player.act(Action::Import(doubled.clone())).message(), "2 games imported.");
    assert!(player.act(Action::Import(doubled)).message().starts_with("Nothing new"));
}

#[test]
fn a_bad_import_names_its_fault_and_adds_nothing() {
    let export = Player::sit(&MemoryStore::default())
        .deal(1)
        .act(Action::PlayAll)
        .act(Action::Advance)
        .export();
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    for (text, fault) in [
        ("luchi 1".into(), "not a file exported"),
        (export.replace("export\":1", "export\":2"), "newer"),
        (export.replace("next", "shuffle"), "damaged"),
        (export[..export.len() - 9].into(), "damaged"),
        (" ".repeat(MAX_IMPORT_BYTES + 1), "64 MiB"),
    ] {
        assert!(player.act(Action::Import(text)).message().contains(fault), "{fault}");
    }
    assert!(player.history().games.is_empty());
}

#[test]
fn an_export_in_format_1_opens_whole() {
    let store = MemoryStore::default();
    let mut player = Player::sit(&store);
    player.act(Action::Import(include_str!("samples/export-1.json").into()));
    assert!(player.view().settings.four_colours);
    assert_eq!(player.figures(), [3, 1, 1, 0, 1]);
    let unfinished = player.history().games.remove(0).id;
    let view = player.act(Action::OpenGame(unfinished, Purpose::Continue)).act(Action::Redo).view();
    assert_eq!(view.record, "luchi 1\nrules classic\ndeal 42\n\nnext\nnext\n");
}

//! A program written against the first release, with a store of its own. It must go on compiling
//! and passing as it stands: add to it, and change nothing.

use std::cell::RefCell;

use luchi_rules::{
    COLUMNS, Card, Deal, Direction, Fault, Foundations, IllegalMove, Line, Move, NextStep,
    NotationError, Outcome, PACK_SIZE, Pack, PackError, Piece, Place, Position, ReadError, Record,
    RuleSet, Rules, SplitMix64, Stage, Suit, first_card_step,
};
use luchi_session::{
    Action, Answer, Argument, BadRequest, Button, CardView, DealChoice, History, Language,
    LineView, MAX_IMPORT_BYTES, Message, Mode, Moment, NoStore, Offer, Opening, PastGame, PileId,
    PileView, Progress, Purpose, Question, Reply, Session, Settings, StageView, Statistics, Store,
    StoreError, StoredGame, TableView, Theme, Tone, View, Words, respond,
};
use luchi_solver::{
    Budget, Grade, Hint, Reason, Review, Sight, Stop, Turning, Verdict, find_deal, hint, review,
    solve,
};
use pollster::block_on;
use serde_json::{Value, json};

const NEVER: Stop = &|| false;

/// Only the methods that the first release asked for.
#[derive(Default)]
struct Notebook {
    games: RefCell<Vec<StoredGame>>,
    settings: RefCell<Option<String>>,
    set_aside: RefCell<Option<String>>,
}

impl Store for Notebook {
    async fn game(&self, id: &str) -> Result<Option<StoredGame>, StoreError> {
        Ok(self.games.borrow().iter().find(|game| game.id == id).cloned())
    }

    async fn latest_game(&self) -> Result<Option<StoredGame>, StoreError> {
        Ok(self.games.borrow().iter().max_by_key(|game| game.updated).cloned())
    }

    async fn games(&self) -> Result<Vec<StoredGame>, StoreError> {
        Ok(self.games.borrow().iter().rev().cloned().collect())
    }

    async fn put_games(&self, writes: &[(StoredGame, u32)]) -> Result<bool, StoreError> {
        let mut games = self.games.borrow_mut();
        let is_stale = |(new, replaced): &(StoredGame, u32)| {
            games.iter().any(|old| old.id == new.id && old.revision != *replaced)
        };
        if writes.iter().any(is_stale) {
            return Ok(false);
        }
        for (game, _) in writes {
            let StoredGame { id, revision, updated, body } = game.clone();
            games.retain(|old| old.id != id);
            games.push(StoredGame { id, revision, updated, body });
        }
        Ok(true)
    }

    async fn settings(&self) -> Result<Option<String>, StoreError> {
        Ok(self.settings.borrow().clone())
    }

    async fn put_settings(&self, text: &str) -> Result<(), StoreError> {
        self.settings.replace(Some(text.into()));
        Ok(())
    }

    fn take_set_aside(&self) -> Option<String> {
        self.set_aside.take()
    }
}

fn at(second: u64) -> Moment {
    Moment { millis: second * 1000, date: (2027, 3, 8), random: second }
}

#[test]
fn the_rules_and_the_solver() {
    let rules = Rules { set: RuleSet::from_name("classic").unwrap(), refill: false };
    let mut game = Record::new(rules, Deal::Numbered(0));
    let position: &Position = game.position();
    let (card, from): (Card, _) =
        ("KC".parse().unwrap(), Place { line: Line::Column(6), index: 0 });
    let (piece, piles): (Piece, &Foundations) =
        (position.piece_at(from).unwrap(), position.foundations());
    assert_eq!((piece.card(), piles.needs(Suit::Clubs, Direction::Down)), (card, Some(card)));
    assert_eq!(
        first_card_step(position),
        Some(vec![Move::Play { card, from, to: Direction::Down }])
    );
    assert_eq!((position.stage(), position.next_step()), (Stage::Deal, Some(NextStep::DealRow)));
    assert_eq!(position.stock().len() + COLUMNS, PACK_SIZE);
    assert_eq!(position.check(Move::Shuffle), Err(IllegalMove::ColumnsRemain));
    assert!(matches!("KZ".parse::<Move>(), Err(NotationError { .. })));
    assert!(matches!(Pack::new(vec![card]), Err(PackError { size: 1, .. })));
    assert_eq!(SplitMix64::new(0).draw(), 0xE220_A839_7B1D_CDAF);

    let words = Words::new(Language::English);
    let error: ReadError = Record::from_bytes(b"luchi 1\nrules easy").unwrap_err();
    assert_eq!((error.line, &error.fault), (Some(2), &Fault::UnknownRules("easy".into())));
    assert!(words.read_error(&error).starts_with("Line 2"));
    let advice: Hint = hint(&Sight::of(&game), NEVER).unwrap();
    assert!(advice.reason != Reason::NoWin && words.reason(&advice).ends_with('.'));
    let verdict = solve(position, Budget::default().until(NEVER));
    assert!(matches!(verdict, Verdict::Win(_)));
    assert!(words.verdict(position, &verdict).contains("can be won"));
    assert!(find_deal(rules, Grade::Easy, 1, NEVER).is_some());

    while game.play(Move::Next).is_ok() {}
    assert_eq!(game.position().outcome(), Outcome::Playing);
    let found = review(&game, Budget::positions(Budget::DEFAULT_POSITIONS));
    assert!(matches!(found, Review::Turned(Turning { played: Move::Next, .. })));
    assert!(words.review(&game, &found).contains("move"));
    assert_eq!(words.say_with("column", &[("number", Argument::from(3))]), "column 3");
    assert_eq!(
        (words.say("no such key"), words.rules(rules)),
        ("no such key".into(), "classic".into())
    );
    assert_eq!(words.store_error(&StoreError::Full), "The disk is full.");
}

#[test]
fn the_session_on_a_store_of_its_own() {
    let store = Notebook::default();
    let mut session = block_on(Session::start(&store, at(1), Opening::in_locale("en")));
    let mut second = 1;
    let mut act = |action: Action| -> Reply {
        second += 1;
        block_on(session.act(&store, at(second), action))
    };
    let deal = DealChoice::Number("0".into());
    let view: View = act(Action::NewGame { rules: "classic".into(), refill: false, deal }).view;
    let (table, main): (&TableView, &Button) = (&view.table, &view.main);
    let (column, pile): (&LineView, &PileView) = (&table.columns[6], &table.foundations[4]);
    let (king, target): (&CardView, PileId) = (&column.cards[0], pile.id);
    assert!(matches!(view.stages[0], StageView { progress: Progress::Current, .. }));
    assert_eq!((view.mode, &*main.label, &king.targets), (Mode::Game, "Deal row 2", &vec![target]));
    assert_eq!(act(Action::Drop(king.id, target)).moved, [king.id]);
    assert!(matches!(act(Action::Redo).view.message, Some(Message { tone: Tone::Refusal, .. })));
    let question: Question = act(Action::Hint).question.unwrap();
    let answer: Answer = question.think(NEVER).unwrap();
    assert!(act(Action::Answer(answer)).view.main.pointed);

    let mut settings = Settings::default();
    settings.theme = Theme::Dark;
    act(Action::Configure(settings));
    let export = act(Action::Export).export.unwrap();
    assert!(export.len() < MAX_IMPORT_BYTES);
    act(Action::Configure(Settings::default()));
    assert_eq!(act(Action::Import(export)).view.settings.theme, Theme::Dark);
    act(Action::Import(include_str!("samples/export-1.json").into()));
    let history: History = act(Action::History(0)).history.unwrap();
    assert!(matches!(history.statistics[..], [Statistics { played: 4, won: 1, .. }]));
    let past: &PastGame = history.games.iter().find(|game| game.title.contains(" 42,")).unwrap();
    let offer: &Offer = &past.offers[0];
    assert_eq!(offer.action, Action::OpenGame(past.id.clone(), Purpose::Continue));
    assert_eq!(act(offer.action.clone()).view.game, past.id);

    store.set_aside.replace(Some("old.book".into()));
    assert!(act(Action::Show).view.warning.unwrap().contains("old.book"));
    assert_eq!(act(Action::DismissWarning).view.warning, None);
    let russian = Words::new(Language::from_locales(&["ru_RU"]));
    assert_eq!(block_on(History::read(&store, russian, 0)).unwrap().games.len(), 4);
}

#[test]
fn the_protocol() {
    let send = |request: Value| -> Result<Value, BadRequest> {
        let response = block_on(respond(&request.to_string(), &NoStore, NEVER))?;
        Ok(serde_json::from_str(&response).unwrap())
    };
    let moment = json!({ "millis": 1, "date": [2027, 3, 8], "random": 1 });
    let opening = json!({ "locales": ["ru"], "language": "en", "game": null });
    let start = send(json!({ "start": { "moment": moment, "opening": opening } })).unwrap();
    let act = |action: &Value| {
        let session = &start["turn"]["session"];
        let turn =
            send(json!({ "act": { "moment": moment, "session": session, "action": action } }));
        turn.unwrap()["turn"]["reply"].take()
    };
    let actions = json!([
        { "tap": 0 }, { "drop": [0, 0] }, { "type": "next" }, "advance", "undo", "redo", "restart",
        "play_all", "finish", { "new_game": { "rules": "short", "refill": true, "deal": "daily" } },
        { "open_record": "AA==" }, { "open_link": "#" }, { "open_game": ["x", "retry"] }, "hint",
        "toggle_verdict", "review", "go_back", "solution", "lesson", "leave", "tick",
        "dismiss_warning", { "configure": {} }, "switch_language", "hide", "show", { "history": 0 },
        "export", { "import": "" }
    ]);
    let has = |value: &Value, fields: &str| {
        fields.split(' ').for_each(|field| assert!(value.get(field).is_some(), "{field}"));
    };
    for reply in actions.as_array().unwrap().iter().map(act) {
        let (view, table) = (&reply["view"], &reply["view"]["table"]);
        has(&reply, "announcement moved question history export");
        has(view, "language settings game title deal rules refill mode tick_in won lost stages");
        has(view, "main guidance message verdict warning can_dismiss_warning offers can_undo");
        has(view, "can_redo can_hint can_play_all record game_link deal_link");
        has(table, "stock stock_label founded extra_rows coming_row");
        has(&table["foundations"][0], "id suit up label needs met cards");
        has(&table["columns"][0], "number label incoming open dissolving");
        has(&table["columns"][0]["cards"][0], "id rank suit index label available targets pointed");
    }
    let question = act(&json!("hint"))["question"].take();
    assert!(send(json!({ "think": question })).unwrap()["answer"] != Value::Null);
    assert_eq!(send(json!({ "labels": "ru" })).unwrap()["labels"]["undo"], "Отменить");
    assert!(send(json!("nonsense")).is_err());
}

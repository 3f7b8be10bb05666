//! What every store must do. The steps are data, so that the browser's store can take them too.

use luchi_session::{NoteChange, Store, StoredGame};
use serde_json::{Value, from_value, json};

pub(crate) fn check(store: &impl Store) {
    let steps: Vec<Value> = serde_json::from_str(include_str!("conformance.json")).unwrap();
    for step in steps {
        let result = pollster::block_on(call(store, &step["method"], step["argument"].clone()));
        assert_eq!(result, step["result"], "{}", step["rule"]);
    }
}

async fn call(store: &impl Store, method: &Value, argument: Value) -> Value {
    match method.as_str().unwrap() {
        "game" => json!(store.game(argument.as_str().unwrap()).await.unwrap()),
        "latestGame" => json!(store.latest_game().await.unwrap()),
        "gamesAfter" => json!(store.games_after(argument.as_str()).await.unwrap()),
        "games" => {
            let mut games = store.games().await.unwrap();
            games.sort_by(|one, other| one.id.cmp(&other.id));
            json!(games)
        }
        "putTogether" => {
            type Writes = (Vec<(StoredGame, u32)>, Vec<NoteChange>, Option<String>);
            let (games, notes, settings): Writes = from_value(argument).unwrap();
            json!(store.put_together(&games, &notes, settings.as_deref()).await.unwrap())
        }
        "summaries" => json!(store.summaries().await.unwrap().len()),
        "keepSummaries" => {
            json!(store.keep_summaries(&from_value::<Vec<_>>(argument).unwrap()).await.unwrap())
        }
        "settings" => json!(store.settings().await.unwrap()),
        "note" => json!(store.note(argument.as_str().unwrap()).await.unwrap()),
        other => panic!("no method {other}"),
    }
}

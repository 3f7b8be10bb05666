//! Any link opens a game or a puzzle whose own link leads to the same, or is refused and changes nothing.
#![no_main]

use luchi_session::{Action, Moment, NoStore, Opening, Session, Tone, View};

fn open(link: &str) -> (View, View) {
    pollster::block_on(async {
        let mut session = Session::start(&NoStore, Moment::default(), Opening::default()).await;
        let before = session.reply().view;
        (before, session.act(&NoStore, Moment::default(), Action::OpenLink(link.into())).await.view)
    })
}

libfuzzer_sys::fuzz_target!(|link: &str| {
    let (before, after) = open(link);
    if after.message.is_some_and(|message| message.tone == Tone::Refusal) {
        assert_eq!(after.record, before.record);
    } else {
        assert_eq!(open(&after.puzzle_link.unwrap_or(after.game_link)).1.record, after.record);
    }
});

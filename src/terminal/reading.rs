//! The longer texts that both front ends show.

use luchi_session::{History, Words};

const RULE_TOPICS: [&str; 8] =
    ["goal", "deal", "transfer", "tour", "dissolve", "extra", "shuffle", "variants"];

#[derive(Clone)]
pub(super) enum Passage {
    Heading(String),
    Text(String),
    /// A term and what goes with it.
    Entry(String, String),
}

pub(super) fn rules(words: Words) -> Vec<Passage> {
    let topic = |name| {
        let title = words.say(&format!("manual-{name}-title"));
        [Passage::Heading(title), Passage::Text(words.say(&format!("manual-{name}")))]
    };
    RULE_TOPICS.into_iter().flat_map(topic).collect()
}

pub(super) fn statistics(history: &History, words: Words) -> Vec<Passage> {
    let mut passages = Vec::new();
    for results in &history.statistics {
        passages.push(Passage::Heading(results.title.clone()));
        passages.extend(
            results.figures.iter().cloned().map(|(name, figure)| Passage::Entry(name, figure)),
        );
    }
    if passages.is_empty() { vec![Passage::Text(words.say("no-games"))] } else { passages }
}

/// A message whose lines each read `term = meaning`.
pub(super) fn glossary(key: &str, words: Words) -> Vec<Passage> {
    let passage = |line: &str| match line.split_once(" = ") {
        Some((term, meaning)) => Passage::Entry(term.into(), meaning.into()),
        None => Passage::Heading(line.into()),
    };
    words.say(key).lines().map(passage).collect()
}

//! What came of an action, worded once and shown until the next.

use luchi_rules::{Card, Place};
use serde::{Deserialize, Serialize};

use super::{Message, Offer, Share, Tone, Words};
use crate::action::Action;
use crate::values::Refusal;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub(super) message: Message,
    /// The answers to it, if it is a question.
    pub(super) choices: Vec<Offer>,
}

impl Remark {
    pub(crate) fn plain(text: String) -> Self {
        Self::new(text, Tone::Plain)
    }

    pub(crate) fn refusal(refusal: &Refusal, words: Words) -> Self {
        Self::new(words.refusal(refusal), Tone::Refusal)
    }

    pub(crate) fn advice(text: String) -> Self {
        Self::new(text, Tone::Advice)
    }

    /// For a front end that has no other way to hand a result over than to show it.
    pub(crate) fn sharing(share: Share) -> Self {
        Self::plain(share.text.replace('\n', " "))
    }

    pub(crate) fn challenging(share: Share, words: Words) -> Self {
        let text = format!("{} {} {}", share.text, words.say("code-how"), share.link);
        Self::plain(text.replace('\n', " "))
    }

    /// Asks which of two twins is meant, given the id and the place of each.
    pub(crate) fn twins(card: Card, twins: &[(u8, Place)], words: Words) -> Self {
        let choice = |&(id, place)| Offer { label: words.place(place), action: Action::Tap(id) };
        let question = Self::plain(words.about_card("typed-twins", card));
        Self { choices: twins.iter().map(choice).collect(), ..question }
    }

    fn new(text: String, tone: Tone) -> Self {
        Self { message: Message::new(text, tone), choices: Vec::new() }
    }
}

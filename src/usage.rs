//! Complaints about the command line, for the languages that clap doesn't speak.

use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};
use luchi_session::{Language, Words};

use crate::charset::Charset;
use crate::numbers::Expected;

/// `None` for what clap should print itself: English, help, the version and the rarest complaints.
pub(crate) fn complaint(error: &Error, language: Language) -> Option<String> {
    let words = (language != Language::English).then(|| Words::new(language))?;
    let detail = |kind| {
        let text = Charset::Unicode.printable(&error.get(kind)?.to_string(), words);
        Some(text).filter(|text| !text.is_empty())
    };
    let either = |kinds: [ContextKind; 2]| kinds.into_iter().find_map(detail);
    let key = match error.kind() {
        ErrorKind::MissingRequiredArgument => "usage-missing",
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => "usage-unknown",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "usage-bad-value",
        _ => return None,
    };
    let details = [
        ("argument", either([ContextKind::InvalidArg, ContextKind::InvalidSubcommand])),
        ("other", detail(ContextKind::PriorArg)),
        ("value", detail(ContextKind::InvalidValue)),
    ];
    let fault =
        words.say_with(key, &details.map(|(name, text)| (name, text.unwrap_or_default().into())));
    let choices = detail(ContextKind::ValidValue)
        .map(|choices| words.say_with("usage-choices", &[("choices", choices.into())]));
    let suggestion = either([ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand])
        .map(|meant| words.say_with("usage-suggestion", &[("suggestion", meant.into())]));
    let expected = error.source().and_then(|cause| cause.downcast_ref());
    let expected = expected.map(|&Expected(form)| words.say(form));
    let sentences = [Some(fault), expected, choices, suggestion, Some(words.say("usage-see-help"))];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

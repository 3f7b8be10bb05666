use std::iter::Peekable;
use std::str::FromStr;

use super::Record;
use super::decode::decode;
use super::error::{Fault, ReadError, quote};
use crate::card::Card;
use crate::deal::{Deal, Pack};
use crate::notation::{is_blank, split_card, squeeze};
use crate::rule_set::{RuleSet, Rules};

impl Record {
    /// Reads a record from a file's bytes: UTF-8, UTF-16 or Windows-1251.
    ///
    /// # Errors
    /// With the first fault and its line. The limits are checked before any move is made.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        check_size(bytes)?;
        read(&decode(bytes))
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        check_size(text.as_bytes())?;
        read(text)
    }
}

/// A line that says something, without its comment and outer blanks.
#[derive(Clone, Copy)]
struct TextLine<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> TextLine<'a> {
    /// What follows `keyword`, if the line begins with it.
    fn after(self, keyword: &str) -> Option<&'a str> {
        let (start, rest) = self.text.split_at_checked(keyword.len())?;
        start.eq_ignore_ascii_case(keyword).then(|| rest.trim_matches(is_blank))
    }

    fn is_header(self) -> bool {
        ["luchi", "rules", "deal", "pack"].iter().any(|keyword| self.after(keyword).is_some())
    }

    /// Whether the line is meant as a move, even a mistyped one, and so ends a pack.
    fn resembles_move(self) -> bool {
        let text = squeeze(self.text);
        ["up", "down", "next", "shuffle", "."].iter().any(|sign| text.contains(sign))
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > Record::MAX_BYTES { Err(Fault::TooLarge.overall()) } else { Ok(()) }
}

fn read(text: &str) -> Result<Record, ReadError> {
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..)
        .zip(text.split(['\n', '\r']))
        .map(|(number, line)| {
            let said = line.split_once('#').map_or(line, |(said, _)| said);
            TextLine { number, text: said.trim_matches(is_blank) }
        })
        .filter(|line| !line.text.is_empty())
        .peekable();

    read_version(lines.next().ok_or(Fault::NotARecord.overall())?)?;
    let mut record = read_header(&mut lines)?;
    if let Some(surplus) = lines.clone().nth(Record::MAX_MOVES) {
        return Err(Fault::TooManyMoves.at(surplus.number));
    }
    for line in lines {
        let fault = if line.is_header() { Fault::MisplacedHeader } else { Fault::NotAMove };
        let made = line.text.parse().map_err(|_| fault(quote(line.text)).at(line.number))?;
        record.play(made).map_err(|why| Fault::Illegal(why).at(line.number))?;
    }
    Ok(record)
}

fn read_version(line: TextLine) -> Result<(), ReadError> {
    let version = line.after("luchi").unwrap_or_default().trim_start_matches('0');
    if version.parse() == Ok(Record::VERSION) {
        Ok(())
    } else if version.starts_with(|first: char| first.is_ascii_digit())
        && version.chars().all(|letter| letter.is_ascii_digit() || letter == '.')
    {
        Err(Fault::NewerFormat(quote(version)).at(line.number))
    } else {
        Err(Fault::NotARecord.at(line.number))
    }
}

fn read_header<'a>(
    lines: &mut Peekable<impl Iterator<Item = TextLine<'a>>>,
) -> Result<Record, ReadError> {
    let (mut rules, mut deal) = (None, None);
    while let Some(line) = lines.next_if(|line| line.is_header()) {
        if let (Some(text), None) = (line.after("rules"), rules) {
            let unknown = || Fault::UnknownRules(quote(text)).at(line.number);
            rules = Some(read_rules(text).ok_or_else(unknown)?);
        } else if let (Some(text), None) = (line.after("deal"), &deal) {
            let number = text.parse().map_err(|_| Fault::BadDealNumber(quote(text)));
            deal = Some(Deal::Numbered(number.map_err(|fault| fault.at(line.number))?));
        } else if let (Some(text), None) = (line.after("pack"), &deal) {
            deal = Some(Deal::Typed(read_pack(TextLine { text, ..line }, lines)?));
        } else {
            return Err(Fault::MisplacedHeader(quote(line.text)).at(line.number));
        }
    }
    let line = lines.peek().map(|line| line.number);
    let deal = deal.ok_or(ReadError { line, fault: Fault::NoDeal })?;
    Ok(Record::new(rules.unwrap_or_default(), deal))
}

fn read_rules(text: &str) -> Option<Rules> {
    let text = squeeze(text);
    let without_refill = text.strip_suffix("refill");
    let set = RuleSet::from_name(without_refill.unwrap_or(&text))?;
    Some(Rules { set, refill: without_refill.is_some() })
}

fn read_pack<'a>(
    first: TextLine<'a>,
    lines: &mut Peekable<impl Iterator<Item = TextLine<'a>>>,
) -> Result<Pack, ReadError> {
    let mut cards = read_cards(first)?;
    while let Some(line) = lines.next_if(|line| !line.is_header() && !line.resembles_move()) {
        cards.extend(read_cards(line)?);
    }
    Pack::new(cards).map_err(|why| Fault::BadPack(why).at(first.number))
}

fn read_cards(line: TextLine) -> Result<Vec<Card>, ReadError> {
    let is_separator = |letter| matches!(letter, ',' | ';') || is_blank(letter);
    let mut words = line.text.split(is_separator).filter(|word| !word.is_empty());
    let mut cards = Vec::new();
    while let Some(word) = words.next() {
        let mut text = squeeze(word);
        if split_card(&text).is_none() {
            // A rank may stand apart from its suit.
            text += &squeeze(words.next().unwrap_or_default());
        }
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let not_a_card = || Fault::NotACard(quote(word)).at(line.number);
            let (card, after) = split_card(rest).ok_or_else(not_a_card)?;
            cards.push(card);
            rest = after;
        }
    }
    Ok(cards)
}

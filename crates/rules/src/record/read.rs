//! From a text to a game: its lines, and then its moves.

use std::str::FromStr;

use super::Record;
use super::decode::decode;
use super::error::{Fault, ReadError, quote};
use super::header::read_header;
use super::statement::is_header;
use crate::moves::Move;
use crate::notation::{Reader, WrittenMove, is_blank, read_line};
use crate::position::Position;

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

/// A line without its comment and outer blanks.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

pub(super) type Lines<'a> = &'a [TextLine<'a>];

impl TextLine<'_> {
    /// `None` unless it is moves from end to end. A line of mere punctuation holds none.
    pub(super) fn moves(self) -> Option<Vec<WrittenMove>> {
        read_line(self.text, |reader| Some(reader.list(Reader::written_move)))
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > Record::MAX_BYTES { Err(Fault::TooLarge.overall()) } else { Ok(()) }
}

fn read(text: &str) -> Result<Record, ReadError> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = (1..)
        .zip(text.split(['\n', '\r']))
        .map(|(number, line)| {
            let said = line.split_once('#').map_or(line, |(said, _)| said);
            TextLine { number, text: said.trim_matches(is_blank) }
        })
        .filter(|line| !line.text.is_empty())
        .collect();
    let (mut record, body) = read_header(&lines)?;

    let mut moves = Vec::new();
    for &line in body {
        match line.moves() {
            Some(found) => moves.extend(found.into_iter().map(|written| (line, Some(written)))),
            None => moves.push((line, None)),
        }
        if moves.len() > Record::MAX_MOVES {
            return Err(Fault::TooManyMoves.at(line.number));
        }
    }
    for (line, written) in moves {
        let chosen = match written {
            Some(written) => complete(written, record.position()),
            None if is_header(line) => Err(Fault::MisplacedHeader(quote(line.text))),
            None => Err(Fault::NotAMove(quote(line.text))),
        };
        let played = chosen.and_then(|chosen| record.play(chosen).map_err(Fault::Illegal));
        played.map_err(|fault| fault.at(line.number))?;
    }
    Ok(record)
}

/// The one move that fits what was written.
fn complete(written: WrittenMove, position: &Position) -> Result<Move, Fault> {
    let (card, from, to) = match written {
        WrittenMove::Whole(whole) => return Ok(whole),
        WrittenMove::Partial { card, from, to } => (card, from, to),
    };
    let fits = |legal: &Move| {
        let (moved, place, pile) = match *legal {
            Move::Play { card, from, to } => (card, Some(from), to),
            Move::Transfer { card, to } => (card, None, to),
            Move::Next | Move::Shuffle => return false,
        };
        moved == card && (from.is_none() || from == place) && to.is_none_or(|to| to == pile)
    };
    match position.legal_moves().into_iter().filter(fits).collect::<Vec<_>>()[..] {
        [] => Err(Fault::NoMoveFits(card)),
        [only] => Ok(only),
        [one, other, ..] => Err(Fault::Ambiguous(one, other)),
    }
}

//! Every word that a record may hold, in lower case and with е for ё.

use crate::card::Suit;
use crate::foundations::Direction;
use crate::rule_set::RuleSet;

/// The most bytes in a word below.
pub(super) const LONGEST_WORD: usize = 26;

/// What a word means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Luchi,
    Rules,
    RuleSet(RuleSet),
    Refill,
    Deal,
    Pack,
    Rank(u8),
    Suit(Suit),
    /// Cyrillic т and к: an ace or a king before a suit, and clubs after a rank.
    RankOrClubs(u8),
    ExtraRow,
    /// An extra row in a move, and a row of the deal in a pack.
    Row,
    /// Short for "number".
    No,
    Direction(Direction),
    Next,
    Shuffle,
    /// It helps a phrase along, and means nothing.
    Filler,
}

/// Cyrillic а, с, н and х pass for the Latin letters that they look like.
pub(super) fn look_up(word: &str) -> Option<Word> {
    Some(match word {
        "luchi" | "лучи" => Word::Luchi,
        "rules" | "rule" | "правила" | "правило" => Word::Rules,
        "classic" | "классика" | "классические" | "классический" | "классическая" => {
            Word::RuleSet(RuleSet::Classic)
        }
        "short" | "короткие" | "короткий" | "короткая" => {
            Word::RuleSet(RuleSet::Short)
        }
        "strict" | "строгие" | "строгий" | "строгая" | "строгое" => {
            Word::RuleSet(RuleSet::Strict)
        }
        "refill" | "досдача" | "досдачей" => Word::Refill,
        "deal" | "расклад" => Word::Deal,
        "pack" | "deck" | "колода" => Word::Pack,

        "a" | "ace" | "а" | "туз" | "туза" => Word::Rank(1),
        "two" | "двойка" => Word::Rank(2),
        "three" | "тройка" => Word::Rank(3),
        "four" | "четверка" => Word::Rank(4),
        "five" | "пятерка" => Word::Rank(5),
        "six" | "шестерка" => Word::Rank(6),
        "seven" | "семерка" => Word::Rank(7),
        "eight" | "восьмерка" => Word::Rank(8),
        "nine" | "девятка" => Word::Rank(9),
        "t" | "ten" | "десятка" => Word::Rank(10),
        "j" | "jack" | "в" | "валет" => Word::Rank(11),
        "q" | "queen" | "д" | "дама" => Word::Rank(12),
        "k" | "king" | "король" => Word::Rank(13),
        "т" => Word::RankOrClubs(1),
        "к" => Word::RankOrClubs(13),

        "c" | "♣" | "♧" | "clubs" | "с" | "треф" | "трефы" | "крести" | "крестей" => {
            Word::Suit(Suit::Clubs)
        }
        "d" | "♦" | "♢" | "diamonds" | "б" | "бубен" | "бубны" | "буби" | "бубей" => {
            Word::Suit(Suit::Diamonds)
        }
        "h" | "♥" | "♡" | "❤" | "hearts" | "н" | "ч" | "червей" | "червы" | "черви" => {
            Word::Suit(Suit::Hearts)
        }
        "s" | "♠" | "♤" | "spades" | "п" | "пик" | "пики" => Word::Suit(Suit::Spades),

        "x" | "х" | "×" => Word::ExtraRow,
        "row" | "ряд" => Word::Row,
        "no" => Word::No,
        "up" | "↑" | "вверх" | "наверх" => Word::Direction(Direction::Up),
        "down" | "↓" | "вниз" => Word::Direction(Direction::Down),
        "next" | "дальше" | "далее" => Word::Next,
        "shuffle" | "тасовать" | "перетасовать" | "тасовка" => {
            Word::Shuffle
        }

        "of" | "from" | "to" | "with" | "v" | "version" | "number" | "move" | "moves" | "из"
        | "версия" | "номер" | "ход" | "ходы" => Word::Filler,
        _ => return None,
    })
}

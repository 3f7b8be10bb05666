/// A suit. The order is that of card codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The four suits in code order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's letter in a record.
    pub const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }
}

/// A rank and a suit. The pack holds each card twice; [`Piece`] tells the twins apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this suit and rank, if the rank is 1 (ace) to 13 (king).
    pub const fn new(suit: Suit, rank: u8) -> Option<Self> {
        match rank {
            1..=13 => Some(Self(13 * suit as u8 + rank - 1)),
            _ => None,
        }
    }

    /// One deck, in code order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..52).map(Self)
    }

    /// 13 × suit + rank − 1, from 0 to 51.
    pub const fn code(self) -> u8 {
        self.0
    }

    /// The suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 13]
    }

    /// 1 (ace) to 13 (king).
    pub const fn rank(self) -> u8 {
        self.0 % 13 + 1
    }
}

/// One of the 104 physical cards. No rule tells twins apart, but a table that moves them must.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    pub(crate) const fn new(card: Card, is_later_twin: bool) -> Self {
        Self(card.0 * 2 + is_later_twin as u8)
    }

    /// The piece with this [`id`](Self::id), if there is one.
    pub const fn with_id(id: u8) -> Option<Self> {
        if (id as usize) < crate::PACK_SIZE { Some(Self(id)) } else { None }
    }

    /// What is printed on it.
    pub const fn card(self) -> Card {
        Card(self.0 / 2)
    }

    /// A number from 0 to 103 that stays with the piece for the whole game.
    pub const fn id(self) -> u8 {
        self.0
    }
}

//! Serde for cards, moves and records, as the text that a record holds, and for pieces as ids.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_plain::{derive_deserialize_from_fromstr, derive_serialize_from_display};

use crate::{Card, Move, Piece, Record};

derive_serialize_from_display!(Card);
derive_serialize_from_display!(Move);
derive_serialize_from_display!(Record);
derive_deserialize_from_fromstr!(Card, "a card");
derive_deserialize_from_fromstr!(Move, "a move");
derive_deserialize_from_fromstr!(Record, "a record");

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.id().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::with_id(u8::deserialize(from)?).ok_or_else(|| Error::custom("no such piece"))
    }
}

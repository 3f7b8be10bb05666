//! Serde for cards, moves and records, as the text that a record holds.

use serde_plain::{derive_deserialize_from_fromstr, derive_serialize_from_display};

use crate::{Card, Move, Record};

derive_serialize_from_display!(Card);
derive_serialize_from_display!(Move);
derive_serialize_from_display!(Record);
derive_deserialize_from_fromstr!(Card, "a card");
derive_deserialize_from_fromstr!(Move, "a move");
derive_deserialize_from_fromstr!(Record, "a record");

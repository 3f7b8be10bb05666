//! JSON, which is how everything here is kept and sent.

use serde::Serialize;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("this crate's types have only string keys")
}

/// The same in every release, and small enough for JavaScript to hold.
pub(crate) fn fingerprint(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(to_json(value).as_bytes()) >> 11
}

/// A file's bytes, as Base64.
pub(crate) mod bytes {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(from)?).map_err(D::Error::custom)
    }
}

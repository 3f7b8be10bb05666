//! The encodings that Notepad saves in.

use std::borrow::Cow;

use yore::code_pages::CP1251;

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        // Without a byte-order mark, the zero half of the first ASCII letter gives UTF-16 away.
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => CP1251.decode(bytes),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into()
}

//! Any bytes are a record that survives rewriting, or an error that can be shown safely.
#![no_main]

use luchi_rules::Record;
use luchi_session::{Language, Words};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::from_bytes(bytes) {
        Ok(record) => assert_eq!(record.to_string().parse(), Ok(record)),
        Err(error) => {
            for &language in Language::ALL {
                assert!(!Words::new(language).read_error(&error).contains(char::is_control));
            }
        }
    }
});

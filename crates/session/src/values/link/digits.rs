//! A run of choices, each among its own number of things, as one whole number in base 62.

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = ALPHABET.len() as u64;

/// Its digits, the least significant first.
#[derive(Default)]
pub(super) struct Number(Vec<u8>);

impl Number {
    /// Each choice is a value and the count of values that it could have had, at most 2³².
    pub(super) fn of(choices: &[(u64, u64)]) -> Self {
        let mut number = Self::default();
        for &(value, count) in choices.iter().rev() {
            let mut carry = value;
            for digit in &mut number.0 {
                carry += u64::from(*digit) * count;
                (*digit, carry) = ((carry % BASE) as u8, carry / BASE);
            }
            while carry > 0 {
                number.0.push((carry % BASE) as u8);
                carry /= BASE;
            }
        }
        number
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let digit = |letter| ALPHABET.iter().position(|&it| it == letter).map(|it| it as u8);
        text.bytes().map(digit).collect::<Option<_>>().map(Self)
    }

    /// Takes off the first choice, which was among `count`.
    pub(super) fn take(&mut self, count: u64) -> u64 {
        self.0.iter_mut().rev().fold(0, |rest, digit| {
            let part = rest * BASE + u64::from(*digit);
            *digit = (part / count) as u8;
            part % count
        })
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
    }
}

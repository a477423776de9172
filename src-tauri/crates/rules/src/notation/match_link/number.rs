//! A whole number of any size, into which fields of any range are packed with nothing wasted.

use std::fmt::{self, Write};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;

/// Its digits in base 62, the lowest first, with no zeros at the high end.
#[derive(Default)]
pub(super) struct Number(Vec<u8>);

impl Number {
    /// Reads letters and digits, the highest first.
    pub(super) fn from_digits(text: &str) -> Self {
        let value = |digit| DIGITS.iter().position(|&it| it == digit).map(|value| value as u8);
        Self(text.trim_start_matches('0').bytes().rev().filter_map(value).collect())
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Multiplies by `range` and adds `value`, which [`Number::take`] undoes.
    pub(super) fn put(&mut self, value: u64, range: u64) {
        let mut carry = value;
        for digit in &mut self.0 {
            carry += u64::from(*digit) * range;
            (*digit, carry) = ((carry % BASE) as u8, carry / BASE);
        }
        while carry > 0 {
            self.0.push((carry % BASE) as u8);
            carry /= BASE;
        }
    }

    /// Divides by `range`, and gives the remainder.
    pub(super) fn take(&mut self, range: u64) -> u64 {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            rest = rest * BASE + u64::from(*digit);
            (*digit, rest) = ((rest / range) as u8, rest % range);
        }
        while self.0.pop_if(|digit| *digit == 0).is_some() {}
        rest
    }
}

impl From<u32> for Number {
    fn from(value: u32) -> Self {
        let mut number = Self::default();
        number.put(value.into(), 1);
        number
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().rev().try_for_each(|&digit| f.write_char(DIGITS[usize::from(digit)].into()))
    }
}

//! The CRC-32 that ends a payload of any version.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::Number;

pub(super) const LENGTH: usize = 6;
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub(super) fn append(text: String) -> String {
    let checksum = digits(CRC.checksum(text.as_bytes()));
    text + &checksum
}

/// The longest start of `text` that is followed by its own checksum. So a payload shows where it
/// ends, even if a chat has run a word or a time into it.
pub(super) fn checked(text: &str) -> Option<&str> {
    let mut digest = CRC.digest();
    let ends = (1..).zip(text.bytes()).filter(|&(end, byte)| {
        digest.update(&[byte]);
        text.get(end..end + LENGTH) == Some(&digits(digest.clone().finalize()))
    });
    ends.last().map(|(end, _)| &text[..end])
}

fn digits(checksum: u32) -> String {
    format!("{:0>LENGTH$}", Number::from(checksum).to_string())
}

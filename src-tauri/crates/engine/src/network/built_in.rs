//! The shipped network's file, laid out so that the web app's download is 20 KB smaller.

use super::Weights;

/// The first byte of every weight, then the second of each, and so on. Only the last byte, with the
/// exponent, compresses well, and only when it is not among the others.
static PLANES: [[u8; Weights::COUNT]; 4] = {
    let file: &[u8; 4 * Weights::COUNT] = include_bytes!("../../network.bin");
    let mut planes = [[0; Weights::COUNT]; 4];
    let mut index = 0;
    while index < file.len() {
        planes[index % 4][index / 4] = file[index];
        index += 1;
    }
    planes
};

/// The contents of `network.bin`.
pub(super) fn bytes() -> Vec<u8> {
    (0..4 * Weights::COUNT).map(|index| PLANES[index % 4][index / 4]).collect()
}

use super::{ReadError, regex};
use crate::Move;

/// A line above a list of moves that changes how the list reads.
pub(super) enum Heading {
    /// It ends with a move, which may or may not be the first: `Round 1-5`.
    EndsWith(Move),
    /// It is too like a first move to be passed over as a title: `4 x`, `n/a,4` or `55`.
    Damaged(ReadError),
    /// It names two columns of numbers as `column,row`.
    ColumnAndRow,
    /// It names two columns of numbers as `board,cell`.
    BoardAndCell,
}

impl Heading {
    pub(super) fn read(text: &str, line: usize) -> Option<Self> {
        let half_a_pair = regex!(
            r"(?x) ^\s* (?: \d\d? | \d \s+ \w | \w \s+ \d
                          | \d \s*[,;] [^,;]* | [^,;]* [,;]\s* \d ) \s*$"
        );
        if half_a_pair.is_match(text) || is_damaged_moves(text) {
            Some(Self::Damaged(ReadError::unreadable(line, text)))
        } else if regex!(r"(?i)^\W*col(?:umn)?\W+row\W*$").is_match(text) {
            Some(Self::ColumnAndRow)
        } else if regex!(r"(?i)^\W*board\W+cell\W*$").is_match(text) {
            Some(Self::BoardAndCell)
        } else {
            None
        }
    }
}

/// Whether a line is too like moves to be a title or a remark, wherever it stands: `5.5`, `2. 19 95`.
pub(super) fn is_damaged_moves(text: &str) -> bool {
    regex!(r"^\s*(?:\d[._=/+~]\d|\d\d?[.)](?:\s+\d\W?\d)+)\s*$").is_match(text)
}

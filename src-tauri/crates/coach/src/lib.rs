//! Reasons for moves, review, lessons and puzzles. No I/O.

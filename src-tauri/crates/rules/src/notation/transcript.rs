//! Gathers the lines of one list of moves, and plays them.

use super::candidate::Candidate;
use super::line::Run;
use super::{Notation, ReadError};
use crate::{Game, Move, Position, Slot};

/// Where a list of moves is played from.
#[derive(Clone, Copy)]
pub(super) enum Start {
    /// The empty grid, or a `Position` tag.
    Known(Position),
    /// A bare position above the moves: their start, unless it is where they lead.
    Likely(Position),
}

/// UTN moves or pairs of numbers, never both.
pub(super) struct Transcript {
    line: usize,
    start: Start,
    moves: Vec<Move>,
    /// Each line of numbers, with its place in the text.
    numbers: Vec<(usize, Vec<String>)>,
    /// A move that ends the sentence above, and so may or may not be the first.
    doubtful: Option<Move>,
    /// Some line holds nothing but moves, so this is no title.
    pub(super) certain: bool,
    fault: Option<ReadError>,
}

impl Transcript {
    pub(super) fn new(line: usize, start: Start, doubtful: Option<Move>) -> Self {
        let (moves, numbers) = (Vec::new(), Vec::new());
        Self { line, start, moves, numbers, doubtful, certain: false, fault: None }
    }

    pub(super) fn fail(&mut self, fault: ReadError) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn add_moves(&mut self, run: Run, line: usize) {
        let played = self.moves.len();
        if let Some(row) = run.row.filter(|&row| row != played + 1 && row != played / 2 + 1) {
            self.fail(ReadError::unreadable(line, &row.to_string()));
        }
        self.certain |= !run.in_prose;
        self.moves.extend(run.moves);
    }

    pub(super) fn add_numbers(&mut self, numbers: &[&str], line: usize) {
        self.certain |= is_pair(numbers);
        // CodinGame tells the first player that there was no move before.
        if !(self.numbers.is_empty() && numbers == ["-1", "-1"]) {
            self.numbers.push((line, numbers.iter().map(|&number| number.to_owned()).collect()));
        }
    }

    /// Every legal way to read the list or, with none, what is wrong with the plainest.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let mut candidates: Vec<_> = (self.readings().into_iter())
            .map(|(notation, moves)| Candidate {
                notation,
                line: self.line,
                game: moves.and_then(|moves| self.play(&moves)),
            })
            .collect();
        if candidates.iter().any(|candidate| candidate.game.is_ok()) {
            candidates.retain(|candidate| candidate.game.is_ok());
        }
        candidates
    }

    fn readings(&self) -> Vec<(Notation, Result<Vec<Move>, ReadError>)> {
        if let Some(fault) = &self.fault {
            return vec![(Notation::Utn, Err(fault.clone()))];
        }
        let Some((line, numbers)) = self.numbers.first() else {
            let longer = self.doubtful.map(|first| [&[first], &self.moves[..]].concat());
            let readings = std::iter::once(self.moves.clone()).chain(longer);
            return readings.map(|moves| (Notation::Utn, Ok(moves))).collect();
        };
        if !self.moves.is_empty() {
            return vec![(Notation::Utn, Err(ReadError::unreadable(*line, &numbers.join(" "))))];
        }

        let by_row = self.pairs(|row, column| Move::from_row_column(row.into(), column.into()));
        let mut readings = vec![(Notation::CodinGame, by_row)];
        // One pair a line is CodinGame's own form. Any other may be UTN that lost its dashes.
        if !self.numbers.iter().all(|(_, numbers)| is_pair(numbers)) {
            let by_board = self.pairs(|board, cell| {
                Some(Move { board: Slot::from_number(board)?, cell: Slot::from_number(cell)? })
            });
            readings.push((Notation::Utn, by_board));
        }
        readings
    }

    fn pairs(&self, to_move: impl Fn(u8, u8) -> Option<Move>) -> Result<Vec<Move>, ReadError> {
        let mut moves = Vec::new();
        for (line, numbers) in &self.numbers {
            for pair in numbers.concat().as_bytes().chunks(2) {
                let mv = match *pair {
                    [first @ b'0'..=b'9', second @ b'0'..=b'9'] => {
                        to_move(first - b'0', second - b'0')
                    }
                    _ => None,
                };
                moves.push(mv.ok_or_else(|| ReadError::unreadable(*line, &numbers.join(" ")))?);
            }
        }
        Ok(moves)
    }

    fn play(&self, moves: &[Move]) -> Result<Game, ReadError> {
        let from = |start| Game::replay(start, moves.iter().copied());
        Ok(match self.start {
            Start::Known(start) => from(start)?,
            Start::Likely(position) => match from(Position::START) {
                Ok(game) if *game.position() == position => game,
                _ => from(position)?,
            },
        })
    }
}

fn is_pair(numbers: &[impl AsRef<str>]) -> bool {
    numbers.len() == 2 && numbers.iter().all(|number| number.as_ref().len() == 1)
}

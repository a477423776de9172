//! Gathers the lines of one list of moves, and plays them.

use super::candidate::Candidate;
use super::heading::Heading;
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
    heading: Option<Heading>,
    /// Some line holds nothing but moves, so this is no title.
    pub(super) certain: bool,
    fault: Option<ReadError>,
}

impl Transcript {
    pub(super) fn new(line: usize, start: Start, heading: Option<Heading>) -> Self {
        let (moves, numbers) = (Vec::new(), Vec::new());
        Self { line, start, moves, numbers, heading, certain: false, fault: None }
    }

    pub(super) fn fail(&mut self, fault: ReadError) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn add_moves(&mut self, run: Run, line: usize) {
        let played = self.moves.len();
        // Some lists number each move, and some each pair.
        let (next_move, next_pair) = (played + 1, played / 2 + 1);
        if let Some(row) = run.row.filter(|&row| row != next_move && row != next_pair) {
            self.fail(ReadError::unreadable(line, &row.to_string()));
        }
        // What is left of a game that was copied in part is often legal, and another game.
        if let (Some(number), Start::Known(start)) = (run.number, self.start)
            && start == Position::START
            && !run.in_prose
            && number > next_pair
            && number != next_move
        {
            self.fail(ReadError::MissingMoves { line, number });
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
        let utn = |moves| (Notation::Utn, moves);
        match (&self.fault, &self.heading, self.numbers.first()) {
            (Some(fault), ..) | (_, Some(Heading::Damaged(fault)), _) => {
                vec![utn(Err(fault.clone()))]
            }
            (_, &Some(Heading::EndsWith(first)), None) => {
                vec![utn(Ok(self.moves.clone())), utn(Ok([&[first], &self.moves[..]].concat()))]
            }
            (.., None) => vec![utn(Ok(self.moves.clone()))],
            (.., Some(_)) if self.moves.is_empty() => self.pair_readings(),
            (.., Some((line, numbers))) => {
                vec![utn(Err(ReadError::unreadable(*line, &numbers.join(" "))))]
            }
        }
    }

    fn pair_readings(&self) -> Vec<(Notation, Result<Vec<Move>, ReadError>)> {
        let by_row = |row: u8, column: u8| Move::from_row_column(row.into(), column.into());
        let by_board = |board, cell| {
            Some(Move { board: Slot::from_number(board)?, cell: Slot::from_number(cell)? })
        };
        let (codingame, utn) = (Notation::CodinGame, Notation::Utn);
        match self.heading {
            Some(Heading::ColumnAndRow) => {
                vec![(codingame, self.pairs(|column, row| by_row(row, column)))]
            }
            Some(Heading::BoardAndCell) => vec![(utn, self.pairs(by_board))],
            // One pair a line is CodinGame's own form. Any other may be UTN that lost its dashes.
            _ if self.numbers.iter().all(|(_, numbers)| is_pair(numbers)) => {
                vec![(codingame, self.pairs(by_row))]
            }
            _ => vec![(codingame, self.pairs(by_row)), (utn, self.pairs(by_board))],
        }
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

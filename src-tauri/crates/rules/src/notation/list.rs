//! Plays a list of moves or of pairs of digits, and checks its numbers and marks.

use super::error::Candidate;
use super::{Notation, ReadError, regex, run::Run, sheet::Sheet};
use crate::{Game, Move, Player, Position};

/// A way to make a move of two digits.
pub(super) type Layout = (Notation, fn(usize, usize) -> Option<Move>);
pub(super) const ROW_COLUMN: Layout = (Notation::CodinGame, Move::from_row_column);
pub(super) const BOARD_CELL: Layout = (Notation::Utn, |a, b| format!("{a}-{b}").parse().ok());
pub(super) const COLUMN_ROW: Layout = (Notation::CodinGame, |a, b| ROW_COLUMN.1(b, a));
pub(super) const CELL_BOARD: Layout = (Notation::Utn, |a, b| BOARD_CELL.1(b, a));

/// A move, with whose it is said to be.
type Marked = (Move, Option<Player>);

/// A number in a list, such as the `2.` of `1. 5-5 5-1 2. 1-9`.
#[derive(Clone, Copy)]
struct Numbering {
    number: usize,
    /// How many moves come before it.
    played: usize,
    /// Its place in the text.
    at: usize,
}

/// The move that a layout makes of the two digits in `text`.
pub(super) fn read_pair(text: &str, (_, layout): Layout) -> Option<Move> {
    let digits: Vec<_> = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
    if let [a, b] = digits[..] { layout(a as usize, b as usize) } else { None }
}

impl Run<'_> {
    pub(super) fn read_moves(&self) -> Result<Candidate, ReadError> {
        let (mut moves, mut numbers) = (Vec::new(), Vec::new());
        for found in regex!(r"MOVE | \d+").find_iter(self.as_str()) {
            let mark = found.as_str().get(..1).and_then(Player::from_letter);
            match found.as_str().parse() {
                Ok(_) if found.start() == 0 && self.has_title_number() => {}
                Ok(number) => {
                    let at = self.at.start + found.start();
                    numbers.push(Numbering { number, played: moves.len(), at });
                }
                Err(_) => moves.extend(read_pair(found.as_str(), BOARD_CELL).map(|mv| (mv, mark))),
            }
        }
        self.check_numbers(&numbers, moves.len())?;
        self.play(Notation::Utn, &moves)
    }

    /// As in `Round 3. 5-5` and `Game 3 5-5`. But the `15` of `Game 15 5-5` could be a move.
    fn has_title_number(&self) -> bool {
        let digits = regex!(r"^ \d(\d) SPACE (\d)").captures(self.as_str());
        self.follows_word() && !self.begins_game() && digits.is_none_or(|it| it[1] != it[2])
    }

    /// What is left of a game that lost moves is often legal, so no number may be too high.
    fn check_numbers(&self, numbers: &[Numbering], moves: usize) -> Result<(), ReadError> {
        let turn = |played| (played + usize::from(self.start.turn() == Player::O)) / 2 + 1;
        // A sheet may count from 0, and a game from a position may count from anywhere.
        let count = |number: usize| match numbers[0] {
            Numbering { number: 1.., .. } if self.start == Position::START => number,
            Numbering { number: first, played, .. } => {
                (number + turn(played)).saturating_sub(first)
            }
        };
        // Some lists count each move, not each turn. But `1. 5-5 5-1 3.` may have lost a turn.
        let by_move = numbers.iter().all(|it| count(it.number) == it.played + 1)
            && (numbers.len() > 2 || numbers.len() == moves);
        for &Numbering { number, played, at } in numbers {
            let has_dot = regex!("^NUMBER").is_match(&self.text.plain[at..]);
            let is_row = || {
                regex!(r"^ (?:\W*[^\w-])? \d+ (?: SIGNS MOVE ){1,2} \D* (?:RESULT \W*)? $")
                    .is_match(self.text.whole_line(at))
            };
            let fits = by_move || count(number) == turn(played);
            if !(has_dot || fits && is_row()) {
                return Err(self.text.error_at(at));
            } else if !fits && count(number) > turn(played) {
                return Err(ReadError::MissingMoves { line: self.text.line(at).number, number });
            }
        }
        Ok(())
    }

    /// The game, if exactly one way to read the pairs is legal.
    pub(super) fn read_pairs(&self) -> Result<Candidate, ReadError> {
        let read = |layout: Layout| {
            let mut moves = Vec::new();
            for pair in regex!(r"PAIR | \d\d").find_iter(self.as_str()) {
                match (pair.as_str().contains('-'), read_pair(pair.as_str(), layout)) {
                    // CodinGame's `-1 -1` tells the first player that there was no move before.
                    (true, _) if moves.is_empty() => {}
                    (false, Some(mv)) => moves.push((mv, None)),
                    _ => return Err(self.text.error_at(self.at.start + pair.start())),
                }
            }
            self.play(layout.0, &moves)
        };
        let readings: Vec<_> = self.layouts().into_iter().map(read).collect();
        let Some(first) = readings.iter().flatten().next() else { return readings[0].clone() };
        let rival = readings.iter().flatten().find(|other| other.game != first.game);
        rival.map_or(Ok(first.clone()), |rival| Err(ReadError::ambiguous(first, rival)))
    }

    /// What its pairs could mean, the likeliest first.
    fn layouts(&self) -> Vec<Layout> {
        const LONGEST_HEADER: usize = 200;
        let above = self.before().trim_end().rsplit('\n').next().unwrap_or_default();
        let above = &above[..above.floor_char_boundary(LONGEST_HEADER)];
        let shares = |delimiter| above.contains(delimiter) && self.as_str().contains(delimiter);
        let is_header = above.contains(char::is_alphabetic) && "\t|;,".chars().any(shares);
        // One pair a line is CodinGame's own form. Any other may be UTN that lost its dashes.
        let is_codingame = !regex!(r"PAIR SIGNS PAIR | \d\d").is_match(self.as_str());
        match Sheet::from_header(above).and_then(|sheet| sheet.layout) {
            Some(layout) => vec![layout],
            None if regex!(r"\b (?: x\W+y | y\W+x ) \b").is_match(above) => {
                vec![ROW_COLUMN, COLUMN_ROW]
            }
            None if is_header => vec![ROW_COLUMN, BOARD_CELL, CELL_BOARD],
            None if is_codingame => vec![ROW_COLUMN],
            None => vec![ROW_COLUMN, BOARD_CELL],
        }
    }

    fn play(&self, notation: Notation, moves: &[Marked]) -> Result<Candidate, ReadError> {
        let game = match replay(Position::START, moves) {
            Ok(game) if *game.position() == self.start && !self.start_is_tagged => game,
            _ => replay(self.start, moves)?,
        };
        Ok(Candidate { notation, line: self.line.number, game })
    }
}

/// Marks count only if every move has one: in `X against O: 5-5 5-1`, they are words.
pub(super) fn replay(start: Position, moves: &[Marked]) -> Result<Game, ReadError> {
    let game = Game::replay(start, moves.iter().map(|&(mv, _)| mv))?;
    let all_marked = moves.iter().all(|(_, mark)| mark.is_some());
    for (number, (&(played, mark), before)) in (1..).zip(moves.iter().zip(game.positions())) {
        if all_marked && mark != Some(before.turn()) {
            return Err(ReadError::OutOfTurn { number, played, expected: before.turn() });
        }
    }
    Ok(game)
}

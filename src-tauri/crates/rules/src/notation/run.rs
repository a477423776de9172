//! The runs of a text: its links, its positions, and its moves wherever nothing interrupts them.

use std::ops::Range;

use super::error::Candidate;
use super::text::Text;
use super::{Notation, ReadError, grammar, regex};
use crate::{Game, Move, Player, Position};

/// A way to make a move of two digits.
pub(super) type Layout = (Notation, fn(usize, usize) -> Option<Move>);
pub(super) const ROW_COLUMN: Layout = (Notation::CodinGame, Move::from_row_column);
pub(super) const BOARD_CELL: Layout = (Notation::Utn, |a, b| format!("{a}-{b}").parse().ok());
const COLUMN_ROW: Layout = (Notation::CodinGame, |a, b| ROW_COLUMN.1(b, a));
const CELL_BOARD: Layout = (Notation::Utn, |a, b| BOARD_CELL.1(b, a));

/// The move that a layout makes of the two digits in `text`.
pub(super) fn read_pair(text: &str, (_, layout): Layout) -> Option<Move> {
    let digits: Vec<_> = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
    if let [a, b] = digits[..] { layout(a as usize, b as usize) } else { None }
}

pub(super) struct Run<'a> {
    pub(super) at: Range<usize>,
    pub(super) shape: &'a str,
    /// It cannot be mere talk: it is a link or a position, or has a line of moves and no words.
    pub(super) is_certain: bool,
    pub(super) reading: Result<Candidate, ReadError>,
}

pub(super) fn runs(text: &Text) -> Vec<Run<'_>> {
    let (mut runs, mut start) = (Vec::new(), (Position::START, true));
    for found in regex!(r"[lsf.A-Z]|[bmpndx](?:[\nhc]*[mpndx])*").find_iter(&text.shape) {
        let (at, shape) = (found.range(), found.as_str());
        let reading = match shape {
            "l" | "s" => grammar::read_whole(text.token(at.start), text.line(at.start)),
            _ => read(text, &at, start),
        };
        if let Some((_, game, _)) = reading.iter().find(|(_, game, _)| game.moves().is_empty()) {
            start = (*game.start(), text.shape[..at.start].ends_with('t'));
        }
        let certain = regex!(r"^(?s:.)[ls]|^s[mp]|\n(?:[bndx]*m[mpndxc]*|p)[\nr.]");
        let is_certain = certain.is_match(&text.shape[at.start - 1..=at.end]);
        runs.push(Run { at, shape, is_certain, reading });
    }
    runs
}

/// Where moves are played from, and whether that is sure. A bare position may be where they lead.
type Start = (Position, bool);

/// The game, if exactly one way to read the run is legal.
fn read(text: &Text, at: &Range<usize>, (start, is_sure): Start) -> Result<Candidate, ReadError> {
    let (shape, above) = (&text.shape[at.clone()], text.line_above(at.start));
    let is_header = "\t|;,".chars().any(|c| text.token(at.start).contains(c) && above.contains(c));
    let layouts: &[Layout] = match is_header || above.contains("cell") {
        _ if shape.contains('m') || !shape.contains(['p', 'd']) => &[BOARD_CELL],
        _ if regex!(r"x\W+y\b|y\W+x\b|col\w*\W+row").is_match(&above) => &[ROW_COLUMN, COLUMN_ROW],
        true => &[ROW_COLUMN, BOARD_CELL, CELL_BOARD],
        // One pair a line is CodinGame's own form. Any other may be UTN that lost its dashes.
        false if shape.contains("pp") || shape.contains('d') => &[ROW_COLUMN, BOARD_CELL],
        false => &[ROW_COLUMN],
    };
    let play = |&layout: &Layout| {
        let moves = moves(text, at, layout, &start)?;
        let game = replay(Position::START, &moves).ok().filter(|game| *game.position() == start);
        let game = game.filter(|_| !is_sure).map_or_else(|| replay(start, &moves), Ok)?;
        Ok((layout.0, game, text.line(at.start)))
    };
    let readings: Vec<Result<Candidate, _>> = layouts.iter().map(play).collect();
    let Some(first) = readings.iter().flatten().next() else { return readings[0].clone() };
    let rival = readings.iter().flatten().find(|other| other.1 != first.1);
    rival.map_or(Ok(first.clone()), |rival| Err(ReadError::ambiguous(first, rival)))
}

/// Moves, each with whose it is said to be.
pub(super) type Marked = Vec<(Move, Option<Player>)>;

/// Checks the numbers too: what is left of a game that lost moves is often legal.
fn moves(text: &Text, at: &Range<usize>, by: Layout, from: &Position) -> Result<Marked, ReadError> {
    let shape = &text.shape[at.clone()];
    let letters = if shape.contains(['m', 'M', 'b', 'n']) { "mM" } else { "pPd" };
    // In `Round 3. 5-5 5-1 1-9`, the number belongs to the title.
    let is_title = regex!(r"^wn(m\s*){3,}$").is_match(&text.shape[at.start - 1..at.end]);
    let tokens = at.clone().zip(shape.chars()).filter(|(_, letter)| !"\nhc".contains(*letter));
    // From a position, the count may start anywhere.
    let mut skipped = (*from == Position::START).then_some(0);
    // Some lists count each move, not each pair. With only two numbers, that may be a lost pair.
    let mut by_move = regex!(r"^[bnd](?:(?:[^nd]*[nd]){2}|m[\nhc]*[nd]m$)").is_match(shape);
    let (mut moves, from_zero) = (Marked::new(), text.token(at.start).starts_with("0."));
    for (index, letter) in tokens.skip(is_title.into()) {
        let is_row = regex!("^[\nh]dmm?[^m]").is_match(&text.shape[index - 1..]);
        if !is_row && !"bn".contains(letter) {
            let mv = read_pair(text.token(index), by).filter(|_| letters.contains(letter));
            let mark = text.token(index).get(..1).and_then(Player::from_letter);
            moves.push((mv.ok_or_else(|| text.fault(index))?, mark));
            continue;
        }
        let turn = (moves.len() + usize::from(from.turn() == Player::O)) / 2 + 1;
        let number = text.number(index) + usize::from(from_zero);
        let count = number.saturating_sub(*skipped.get_or_insert(number.saturating_sub(turn)));
        by_move &= count == moves.len() + 1;
        let fits = count == turn || by_move;
        if is_row && !fits || index + 1 == at.end {
            return Err(text.fault(index));
        } else if !fits && count > turn {
            return Err(ReadError::MissingMoves { line: text.line(index), number });
        }
    }
    Ok(moves)
}

/// Marks count only if every move has one: in `X against O: 5-5 5-1`, they are words.
pub(super) fn replay(start: Position, moves: &Marked) -> Result<Game, ReadError> {
    let game = Game::replay(start, moves.iter().map(|&(mv, _)| mv))?;
    let all_marked = moves.iter().all(|(_, mark)| mark.is_some());
    for (number, (&(played, mark), before)) in (1..).zip(moves.iter().zip(game.positions())) {
        if all_marked && mark != Some(before.turn()) {
            return Err(ReadError::OutOfTurn { number, played, expected: before.turn() });
        }
    }
    Ok(game)
}

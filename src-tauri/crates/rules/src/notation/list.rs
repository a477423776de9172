//! Plays a list of moves or of pairs of digits, and checks its numbers and marks.

use super::error::{Candidate, Notation, ReadError};
use super::pattern::regex;
use super::sheet::{self, BOARD_CELL, CELL_BOARD, COLUMN_ROW, Layout, ROW_COLUMN, Sheet};
use super::token::{Kind, Token};
use super::utn::{self, Marked};
use crate::{Game, Player, Position};

/// The position above a list, from which it is played.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub(super) position: Position,
    /// With no tag, the position may instead be where the list leads.
    pub(super) is_tagged: bool,
}

impl Start {
    fn play(self, moves: &[Marked]) -> Result<Game, ReadError> {
        match utn::replay(Position::START, moves) {
            Ok(game) if *game.position() == self.position && !self.is_tagged => Ok(game),
            _ => utn::replay(self.position, moves),
        }
    }
}

pub(super) fn read_moves(tokens: &[Token], start: Start) -> Result<Candidate, ReadError> {
    check_numbers(tokens, &start.position)?;
    let mark = |it: &Token| it.text.matches(char::is_alphabetic).find_map(Player::from_letter);
    let moves: Vec<_> = tokens.iter().filter_map(|it| Some((it.mv?, mark(it)))).collect();
    let line = tokens[0].line().number;
    Ok(Candidate { notation: Notation::Utn, line, game: start.play(&moves)? })
}

/// What is left of a game that lost moves is often legal, so no number may be too high.
fn check_numbers(tokens: &[Token], start: &Position) -> Result<(), ReadError> {
    // Each with the count of the moves before it.
    let numbers = tokens.iter().enumerate();
    let numbers = numbers.flat_map(|(ply, it)| it.numbers.iter().map(move |&n| (n, ply)));
    let numbers: Vec<_> = numbers.skip(has_title_number(&tokens[0]).into()).collect();
    let Some(&(first, first_ply)) = numbers.first() else { return Ok(()) };

    let turn = |ply| (ply + usize::from(start.turn() == Player::O)) / 2 + 1;
    // A sheet may count from 0, and a game from a position may count from anywhere.
    let base = if first > 0 && *start == Position::START { turn(first_ply) } else { first };
    let count = |number: usize| (number + turn(first_ply)).saturating_sub(base);
    // Some lists count each move, not each turn. But `1. 5-5 5-1 3.` may have lost a turn.
    let by_move = numbers.iter().all(|&(number, ply)| count(number) == ply + 1)
        && (numbers.len() > 2 || numbers.len() == tokens.len());
    let is_table = tokens.iter().step_by(2).all(|token| !token.numbers.is_empty());
    for &(number, ply) in &numbers {
        let (token, fits) = (&tokens[ply], by_move || count(number) == turn(ply));
        // Outside a table, a number with no dot may be what is left of a move.
        if !(token.is_numbered() || fits && is_table) {
            return Err(token.source.error_at(token.start));
        } else if !fits && (count(number) > turn(ply) || token.numbers.len() > 1) {
            return Err(ReadError::MissingMoves { line: token.line().number, number });
        }
    }
    Ok(())
}

/// As in `Round 3. 5-5` and `Game 3 5-5`. But the `15` of `Game 15 5-5` could be a move.
fn has_title_number(first: &Token) -> bool {
    let could_be_move = matches!(first.digits()[..], [_, cell, board, _] if cell == board);
    let is_title = first.follows_word() && !first.begins_game() && !first.numbers.is_empty();
    is_title && (first.is_numbered() || !could_be_move)
}

/// The game, if exactly one way to read the pairs is legal.
pub(super) fn read_pairs(tokens: &[Token], start: Start) -> Result<Candidate, ReadError> {
    let read = |&(notation, to_move): &Layout| {
        let mut moves = Vec::new();
        // CodinGame's `-1 -1` tells the first player that there was no move before.
        for token in tokens.iter().skip_while(|token| token.text.contains('-')) {
            for pair in token.digits().chunks(2) {
                let mv = to_move(pair[0], pair[1]).filter(|_| !token.text.contains('-'));
                moves.push((mv.ok_or_else(|| token.source.error_at(token.start))?, None));
            }
        }
        Ok(Candidate { notation, line: tokens[0].line().number, game: start.play(&moves)? })
    };
    let readings: Vec<_> = layouts(tokens).iter().map(read).collect();
    let Some(first) = readings.iter().flatten().next() else { return readings[0].clone() };
    let rival = readings.iter().flatten().find(|other| other.game != first.game);
    rival.map_or(Ok(first.clone()), |rival| Err(ReadError::ambiguous(first, rival)))
}

/// What the pairs could mean, the likeliest first.
fn layouts(tokens: &[Token]) -> Vec<Layout> {
    const LONGEST_HEADER: usize = 200;
    let above = tokens[0].before().trim_end().rsplit('\n').next().unwrap_or_default();
    let above = &above[..above.floor_char_boundary(LONGEST_HEADER)];
    let shares = |delimiter| above.contains(delimiter) && tokens[0].text.contains(delimiter);
    let is_header = above.contains(char::is_alphabetic) && sheet::DELIMITERS.chars().any(shares);
    // One pair a line is CodinGame's own form. Any other may be UTN that lost its dashes.
    let is_codingame = tokens[0].kind == Kind::Pair
        && tokens.windows(2).all(|two| two[0].gap_to(&two[1]).contains('\n'));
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

//! UTN, the native notation: its positions, moves and results, and whole games to write.

use super::error::ReadError;
use super::pattern::regex;
use super::record::{Record, write_result};
use super::tag::Tag;
use crate::{Game, Move, ParsePositionError, Player, Position, Slot};

pub(super) const POSITION: &str = r#"
    (?: [xo.]{1,20} (?: \ */\ * [xo.]+ ){3,}                    # Four boards or more
      | [xo.]{9}/[xo./]* | [xo.]{0,9}/[xo.]{9}[xo./]*           # or a whole one and a slash
      | (?: [xo.]{3,9} | [xo]?\.[xo]? ) [\ +][xo][\ +][\d-]     # or the end of a position
      | [\d-]"\]\n )                                            # or of its tag
    (?: [\ \t,;+]+ [xo] [\ \t,;+]+ [\d-]\d* )?"#;

/// Keeps lines short enough that mail and chat leave them whole.
const TURNS_PER_LINE: usize = 6;

/// A move, with whose it is said to be.
pub(super) type Marked = (Move, Option<Player>);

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

pub(super) fn read_position(text: &str, line: usize) -> Result<Game, ReadError> {
    let compact = regex!(r"\s*/\s*").replace_all(text, "/").replace([',', ';', '+'], " ");
    compact.parse().map(Game::new).map_err(|error| match error {
        ParsePositionError::Malformed => ReadError::unreadable(line, text),
        ParsePositionError::Impossible(why) => why.into(),
    })
}

/// uttt.org takes `-` only if a move could have sent to a closed board, even once the game is over.
pub(super) fn write_position(position: &Position) -> String {
    let (text, mover) = (position.to_string(), position.turn().opponent());
    let frees = |at: Move| !position.open_boards().contains(at.cell);
    let is_free = Move::all().any(|at| position.mark_at(at) == Some(mover) && frees(at));
    let mut named = Slot::ALL.map(|board| text.replace('-', &board.to_string())).into_iter();
    named.find(|named| !is_free && named.parse() == Ok(*position)).unwrap_or(text)
}

/// Writes `record` as a UTN game, with `other_lines` as variations in brackets. Each of them runs
/// from the start position. A game with no moves has no place for any.
pub fn write_tree(record: &Record, other_lines: &[Vec<Move>]) -> String {
    let game = &record.game;
    let mut tags = record.tags();
    // With no moves, the position is all that shows this to be a game.
    if *game.start() != Position::START || game.moves().is_empty() {
        tags.push(Tag::new("Position", write_position(game.start())));
    }
    let tags: Vec<_> = tags.iter().map(Tag::to_string).collect();

    let others: Vec<_> = other_lines.iter().map(Vec::as_slice).collect();
    let turns = turns(game.start(), game.moves(), 0, &others);
    let lines: Vec<_> = turns.chunks(TURNS_PER_LINE).map(|line| line.join(" ")).collect();
    let moves = format!("{} {}", lines.join("\n"), record.outcome().map_or("", write_result));
    format!("{}\n\n{}", tags.join("\n"), moves.trim()).trim().to_owned()
}

/// The numbered turns of `line` from its move `from`, such as `1. 5-5 5-1`. After each move come
/// the `others` that leave the line there, in brackets.
fn turns(start: &Position, line: &[Move], from: usize, others: &[&[Move]]) -> Vec<String> {
    let mut written: Vec<String> = Vec::new();
    for (ply, mv) in line.iter().enumerate().skip(from) {
        let half_turns = ply + usize::from(start.turn() == Player::O);
        let (number, is_x) = (half_turns / 2 + 1, half_turns.is_multiple_of(2));
        let mut text = mv.to_string();

        let mut leaving = others.to_vec();
        leaving.retain(|other| branch_point(line, other) == Some(ply));
        while let Some(&first) = leaving.first() {
            let group: Vec<_> = leaving.extract_if(.., |other| other[ply] == first[ply]).collect();
            text += &format!(" ({})", turns(start, first, ply, &group[1..]).join(" "));
        }

        match written.last_mut() {
            Some(turn) if !is_x => *turn += &format!(" {text}"),
            // uttt.org refuses a game that begins `1...`.
            None if !is_x && ply > 0 => written.push(format!("{number}... {text}")),
            _ => written.push(format!("{number}. {text}")),
        }
    }
    written
}

/// The move of `line` that `other` replaces. One that only goes on further repeats the last move.
fn branch_point(line: &[Move], other: &[Move]) -> Option<usize> {
    let shared = line.iter().zip(other).take_while(|(a, b)| a == b).count();
    (shared < other.len()).then(|| shared.min(line.len() - 1))
}

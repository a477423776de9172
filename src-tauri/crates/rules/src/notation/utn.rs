//! UTN, the native notation: its positions, moves and results, and whole games to write.

use super::{ReadError, Record, Tag, regex};
use crate::{Game, Move, Outcome, ParsePositionError, Player, Position, Slot};

pub(super) const POSITION: &str = r#"
    (?: [xo.]{1,20} (?: \ */\ * [xo.]+ ){3,}                    # Four boards or more
      | [xo.]{9}/[xo./]* | [xo.]{0,9}/[xo.]{9}[xo./]*           # or a whole one and a slash
      | (?: [xo.]{3,9} | [xo]?\.[xo]? ) [\ +][xo][\ +][\d-]     # or the end of a position
      | [\d-]"\]\n )                                            # or of its tag
    (?: [\ \t,;+]+ [xo] [\ \t,;+]+ [\d-]\d* )?"#;

/// Keeps lines short enough that mail and chat leave them whole.
const TURNS_PER_LINE: usize = 6;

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

pub(super) fn write_game(record: &Record) -> String {
    let game = &record.game;
    let result = game.position().outcome().or(record.agreed).map(write_result);

    let mut tags = record.other_tags.clone();
    for player in Player::ALL {
        tags.extend(record.names[player].iter().map(|name| Tag::new(&player.to_string(), name)));
    }
    tags.extend(result.map(|result| Tag::new("Result", result)));
    // With no moves, the position is all that shows this to be a game.
    if *game.start() != Position::START || game.moves().is_empty() {
        tags.push(Tag::new("Position", write_position(game.start())));
    }

    let tags: Vec<_> = tags.iter().map(Tag::to_string).collect();
    let lines: Vec<_> = turns(game).chunks(TURNS_PER_LINE).map(|line| line.join(" ")).collect();
    let moves = format!("{} {}", lines.join("\n"), result.unwrap_or_default());
    format!("{}\n\n{}", tags.join("\n"), moves.trim()).trim().to_owned()
}

/// Each of X's moves with its number and O's reply: `1. 5-5 5-1`.
fn turns(game: &Game) -> Vec<String> {
    let mut turns: Vec<String> = Vec::new();
    for (mv, before) in game.moves().iter().zip(game.positions()) {
        match (before.turn(), turns.last_mut()) {
            (Player::O, Some(turn)) => *turn += &format!(" {mv}"),
            // Even for O's move: uttt.org refuses `1...`.
            _ => turns.push(format!("{}. {mv}", turns.len() + 1)),
        }
    }
    turns
}

fn write_result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Player::X) => "1-0",
        Outcome::Win(Player::O) => "0-1",
        Outcome::Draw => "½-½",
    }
}

pub(super) fn read_result(text: &str) -> Option<Outcome> {
    let text = text.replace([' ', '\t'], "").replace("1/2", "½").replace("1⁄2", "½");
    let all = [Outcome::Win(Player::X), Outcome::Win(Player::O), Outcome::Draw];
    all.into_iter().find(|&outcome| write_result(outcome) == text)
}

//! Writes a UTN game, and spells its results.

use super::{Record, Tag};
use crate::{Game, Outcome, Player, Position};

/// Keeps lines short enough that mail and chat leave them whole.
const TURNS_PER_LINE: usize = 6;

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
        tags.push(Tag::new("Position", game.start().to_string()));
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
            (Player::O, None) => turns.push(format!("1... {mv}")),
            (Player::X, _) => turns.push(format!("{}. {mv}", turns.len() + 1)),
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
    match text.replace(' ', "").as_str() {
        "1-0" => Some(Outcome::Win(Player::X)),
        "0-1" => Some(Outcome::Win(Player::O)),
        "½-½" | "1/2-1/2" | "1⁄2-1⁄2" => Some(Outcome::Draw),
        _ => None,
    }
}

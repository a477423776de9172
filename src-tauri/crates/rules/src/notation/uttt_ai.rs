//! The two notations of uttt.ai: a game as actions, and a position as 93 digits.

use super::error::ReadError;
use super::pattern::regex;
use super::utn;
use crate::{BoardState, Game, ImpossiblePosition, Move, Outcome, Player, Position, Slot};

pub(super) const ACTIONS: &str =
    r"\w*[xo]\d+[xo]\d\w* (?: [-,;+\ ]+ [xo]\d\w* )* | (?m: ^\ * x\d\d? \ *$ )";
pub(super) const STATE: &str = r"\d{40,}";

const LINK: &str = "https://uttt.ai/init";
const DRAWN: u8 = 3;
const FREE_MOVE: u8 = 9;

pub(super) fn write_link(game: &Game) -> String {
    if *game.start() == Position::START {
        format!("{LINK}?actions={}", write_actions(game))
    } else {
        let digits = state(game.position()).into_iter().map(|digit| char::from(b'0' + digit));
        format!("{LINK}?state={}", digits.collect::<String>())
    }
}

fn write_actions(game: &Game) -> String {
    let turns = game.positions().iter().map(Position::turn);
    turns.zip(game.moves()).map(|(mark, mv)| format!("{mark}{}", mv.index())).collect()
}

/// Reads actions such as `X40O36`.
pub(super) fn read_actions(text: &str, line: usize) -> Result<Game, ReadError> {
    let actions = regex!(r"([xo])(\d+)|[[:alnum:]]+").captures_iter(text).map(|action| {
        let mv = action.get(2).and_then(|index| Move::from_index(index.as_str().parse().ok()?));
        let mv = mv.ok_or_else(|| ReadError::unreadable(line, &action[0]))?;
        Ok((mv, Player::from_letter(&action[1])))
    });
    utn::replay(Position::START, &actions.collect::<Result<Vec<_>, ReadError>>()?)
}

/// Whether `scrap` could have come loose from the end of the link to `game`.
pub(super) fn could_end(game: &Game, scrap: &str) -> bool {
    let actions = write_actions(game);
    ["", "X", "O"].iter().any(|mark| read_actions(&format!("{actions}{mark}{scrap}"), 0).is_ok())
}

pub(super) fn read_state(text: &str, line: usize) -> Result<Game, ReadError> {
    if !regex!(r"^[0-2]{81}[0-3]{9}[12]\d[0-3]$").is_match(text) {
        return Err(ReadError::unreadable(line, text));
    }
    let given: Vec<u8> = text.bytes().map(|digit| digit - b'0').collect();
    let player = |digit| Player::ALL.into_iter().find(|&player| player_digit(player) == digit);
    let position = Position::from_marks(
        std::array::from_fn(|index| player(given[index])),
        player(given[90]).unwrap_or(Player::X),
        Slot::from_number(given[91] + 1),
    )?;

    let actual = state(&position);
    let misstated = |board: &Slot| given[81 + board.index()] != actual[81 + board.index()];
    match Slot::ALL.into_iter().find(misstated) {
        Some(board) => Err(ImpossiblePosition::WrongBoardState { board }.into()),
        None if given[92] != actual[92] => Err(ImpossiblePosition::WrongResult.into()),
        None => Ok(Game::new(position)),
    }
}

fn state(position: &Position) -> Vec<u8> {
    let cells = Move::all().map(|at| position.mark_at(at).map_or(0, player_digit));
    let boards = Slot::ALL.map(|board| match position.board_state(board) {
        BoardState::Open => 0,
        BoardState::Won(winner) => player_digit(winner),
        BoardState::Drawn => DRAWN,
    });
    let forced = position.forced_board().map_or(FREE_MOVE, |board| board.number() - 1);
    let result = match position.outcome() {
        None => 0,
        Some(Outcome::Win(winner)) => player_digit(winner),
        Some(Outcome::Draw) => DRAWN,
    };
    cells.chain(boards).chain([player_digit(position.turn()), forced, result]).collect()
}

fn player_digit(player: Player) -> u8 {
    if player == Player::X { 1 } else { 2 }
}

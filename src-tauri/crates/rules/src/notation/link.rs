//! Links to a game or a position, at uttt.ai and uttt.org.

use super::{ReadError, regex, utn, uttt_ai};
use crate::Game;

pub(super) const UTTT_AI: &str = r"
    (?:https?://[!-~]*?)? (?: uttt\.ai/\w* | init ) /?\? (?:[^\s?]*?[&;])?? (?:actions|state)=
    [[:alnum:]]* (?: (?: [-,;+\ ]+[xo] | [^\s\w&][xo]? ) \d [[:alnum:]]* )* (?:&[\w&;=.~-]*)?";
pub(super) const UTTT_ORG: &str = r"
    (?:https?://[!-~]*?)? uttt\.org/\w*/?\? [\w&;=.+/%~-]*? \b(?:moves|position)=
    (?:[\w&;=.+/%~-]*[\w&;=+/%-])?";

/// A parameter that is not known is ignored, unless it looks like part of a game.
pub(super) fn read(link: &str, line: usize) -> Result<Game, ReadError> {
    let stray = regex!(
        r"^[&;] (?: [xo]?\d | [xo]$ )       # An action
        | ^[&;] (?: m|mo|mov|move|moves )$  # The start of `moves=`
        | [^\d-] \d-\d (?: $ | \+ )         # A move
        | [xo.]{9}/                         # A board
        "
    );
    let query = format!("&{}", link.rsplit('?').next().unwrap_or(link));
    let (mut game, mut moves) = (None, None);
    for found in regex!(r"[&;]([^&;=]*)=?((?:[^&;]|;[xo]\d)*)").captures_iter(&query) {
        let (parameter, [name, value]) = found.extract();
        match (name.to_ascii_lowercase().as_str(), &game) {
            ("actions", None) => game = Some(uttt_ai::read_actions(value, line)?),
            ("state", None) => game = Some(uttt_ai::read_state(value, line)?),
            ("position", None) => game = Some(utn::read_position(value, line)?),
            ("moves", _) if moves.is_none() && parameter.contains('=') => moves = Some(value),
            (name, _) if !stray.is_match(parameter) && !["actions", "state"].contains(&name) => {}
            _ => return Err(ReadError::unreadable(line, parameter)),
        }
    }
    let game: Game = game.unwrap_or_default();
    let Some(moves) = moves.filter(|moves| !moves.is_empty()) else { return Ok(game) };
    let read = |mv: &str| match mv {
        "" => Err(ReadError::CutShort { line }),
        _ => mv.parse().map_err(|_| ReadError::unreadable(line, mv)),
    };
    let moves = moves.split('+').map(read).collect::<Result<Vec<_>, _>>();
    Ok(Game::replay(*game.position(), moves?)?)
}

//! Notations that hold a whole game or position in one piece, such as other sites' links.

use super::error::{Candidate, Notation, ReadError};
use super::pattern::regex;
use super::{ultimattt, utn, uttt_ai};
use crate::Game;

const UTTT_AI: &str = r"
    (?:https?://[!-~]*?)? (?: uttt\.ai/\w* | init ) /?\? (?:[^\s?]*?[&;])?? (?:actions|state)=
    [[:alnum:]]* (?: (?: [-,;+\ ]+[xo] | [^\s\w&][xo]? ) \d [[:alnum:]]* )* (?:&[\w&;=.~-]*)?";
const UTTT_ORG: &str = r"
    (?:https?://[!-~]*?)? uttt\.org/\w*/?\? [\w&;=.+/%~-]*? \b(?:moves|position)=
    (?:[\w&;=.+/%~-]*[\w&;=+/%-])?";

type Reader = fn(&str, usize) -> Result<Game, ReadError>;

/// The patterns are loose, so that a damaged link or position is reported, not taken for words.
const FORMS: [(Notation, &str, Reader); 6] = [
    (Notation::UtttAi, UTTT_AI, read_link),
    (Notation::UtttOrg, UTTT_ORG, read_link),
    (Notation::UtttAi, uttt_ai::ACTIONS, uttt_ai::read_actions),
    (Notation::UtttAi, uttt_ai::STATE, uttt_ai::read_state),
    (Notation::Ultimattt, ultimattt::POSITION, ultimattt::read_position),
    (Notation::Utn, utn::POSITION, utn::read_position),
];

pub(super) fn pattern() -> String {
    FORMS.map(|(_, pattern, _)| pattern).join("|")
}

/// Reads the first one in `text`.
pub(super) fn read(text: &str, line: usize) -> Result<Candidate, ReadError> {
    let groups = regex!(FORMS.map(|(_, it, _)| format!("({it})")).join("|")).captures(text);
    let found = (1..).zip(FORMS).find_map(|(n, form)| Some((form, groups.as_ref()?.get(n)?)));
    let ((notation, _, read), found) = found.ok_or_else(|| ReadError::unreadable(line, text))?;
    Ok(Candidate { notation, line, game: read(found.as_str(), line)? })
}

/// A parameter that is not known is ignored, unless it looks like part of a game.
fn read_link(link: &str, line: usize) -> Result<Game, ReadError> {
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

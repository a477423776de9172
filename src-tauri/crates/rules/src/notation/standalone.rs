//! Finds the notations that are whole in themselves, links and positions, anywhere in a line.

use regex_lite::Captures;

use super::candidate::Candidate;
use super::{Notation, ReadError, regex, ultimattt, uttt_ai};
use crate::{Game, ParsePositionError, Position};

/// Takes the links and positions out of plain `text`, and returns them and what is left.
///
/// The patterns are loose, so that a damaged one is reported rather than passed over as chat.
pub(super) fn extract(text: &str, line: usize) -> (Vec<Candidate>, String) {
    let standalone = regex!(
        r"(?xi)
          (?: uttt\.ai/\w* | \binit ) /?\? (?: [^\s?]*? [&;] )??
              (?: actions= (?<actions> [[:alnum:]]* (?: [-,;\x20]+ [xo]\d [[:alnum:]]* )* )
                | state= (?<state> [[:alnum:]]* ) )
              (?<query> & [\w&;=.-]* )?
        | ^\s* (?<bare_actions> \d{0,2} [xo]\d [xo\d]* ) \s*$
        | (?<bare_state> \d{40,} )
        | (?<ultimattt> [xo] \s*;\s* [xo.\#@]+ \s*;\s* [xo.]+ (?: \s*/\s* [xo.]+ )* )
        | (?<boards> [xo.]+ (?: \s*/\s* [xo.]+ ){3,} )
              (?: [\s,;]+ (?<turn>[xo]) [\s,;]+ (?<forced> -|\d+ ) )?"
    );
    let mut candidates = Vec::new();
    let rest = standalone.replace_all(text, |found: &Captures<'_>| {
        let (notation, game) = read(found, line);
        candidates.push(Candidate { notation, line, game });
        " "
    });
    (candidates, rest.into_owned())
}

fn read(found: &Captures<'_>, line: usize) -> (Notation, Result<Game, ReadError>) {
    let part = |name| found.name(name).map(|part| part.as_str());
    if let Some(query) =
        part("query").filter(|query| regex!("(?i)[&;](actions|state)=").is_match(query))
    {
        (Notation::UtttAi, Err(ReadError::unreadable(line, query)))
    } else if let Some(actions) = part("actions").or(part("bare_actions")) {
        (Notation::UtttAi, uttt_ai::read_actions(actions, line))
    } else if let Some(state) = part("state").or(part("bare_state")) {
        (Notation::UtttAi, uttt_ai::read_state(state, line).map(Game::new))
    } else if let Some(position) = part("ultimattt") {
        (Notation::Ultimattt, ultimattt::read_position(position, line).map(Game::new))
    } else {
        let [boards, turn, forced] =
            ["boards", "turn", "forced"].map(|name| part(name).unwrap_or(""));
        let position = format!("{} {turn} {forced}", boards.replace(' ', "")).parse::<Position>();
        let game = position.map(Game::new).map_err(|error| match error {
            ParsePositionError::Malformed => ReadError::unreadable(line, &found[0]),
            ParsePositionError::Impossible(why) => why.into(),
        });
        (Notation::Utn, game)
    }
}

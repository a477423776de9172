//! Tells moves from chat, one line at a time.

use super::{regex, utn};
use crate::{Move, Outcome};

/// What a plain line holds, once its tags, links and positions are out.
pub(super) enum Line<'a> {
    Blank,
    /// A title or a remark.
    Prose {
        /// It opens with a number or holds a move, so it may be a damaged line of the game.
        suspect: bool,
        /// The move that it ends with, as in `Round 1-5`.
        last: Option<Move>,
    },
    Moves(Run),
    /// Nothing but numbers, as in CodinGame's `4 4`.
    Numbers(Vec<&'a str>),
    /// Moves, with this word among them that has no place there.
    Faulty(&'a str),
}

/// The UTN moves of one line.
#[derive(Default)]
pub(super) struct Run {
    pub(super) moves: Vec<Move>,
    pub(super) result: Option<Outcome>,
    /// It opens with `1.`.
    pub(super) begins_game: bool,
    /// The move number that it opens with.
    pub(super) number: Option<usize>,
    /// Words come before it, as in `My game: 5-5 5-1`.
    pub(super) in_prose: bool,
    /// It opens with a number that has no dot: a spreadsheet's row, or a move that lost its dash.
    pub(super) row: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Move(Move),
    /// `2.`, `2)` or `2...`
    MoveNumber,
    Result(Outcome),
    /// Nearly a move, like `5-0`.
    Damaged,
    Word,
}

type Word<'a> = (Token, &'a str);

impl<'a> Line<'a> {
    pub(super) fn read(text: &'a str) -> Self {
        if regex!(r#"^[ ,;"|>\[(]*(?:(?:-1|\d+)(?:[ ,;"|\[\]()]+|$))+$"#).is_match(text) {
            return Self::Numbers(regex!(r"-?\d+").find_iter(text).map(|n| n.as_str()).collect());
        }
        let words = words(text);
        match words[..] {
            [] => Self::Blank,
            [(Token::Word, first), (Token::Move(_), _), ..] if first.parse::<usize>().is_ok() => {
                Self::run(&words[1..], Run { row: first.parse().ok(), ..Run::default() })
            }
            [(Token::Word, _), ..] => Self::after_words(&words),
            [(Token::MoveNumber, _), ..]
                if !words.iter().any(is_move_like) && words.iter().any(is_prose) =>
            {
                Self::prose(&words)
            }
            _ => Self::run(&words, Run::default()),
        }
    }

    /// In a sentence, moves count only when numbered or in a row: a lone `2-1` is likelier a score.
    fn after_words(words: &[Word<'a>]) -> Self {
        let start = words.windows(2).position(|pair| match pair {
            [(Token::MoveNumber, _), (Token::Move(_), _)] => true,
            _ => pair.iter().all(is_move_like),
        });
        let Some(start) = start else { return Self::prose(words) };
        let end = words.iter().rposition(is_move_like).map_or(start, |last| last + 1);
        let result = matches!(words.get(end), Some((Token::Result(_), _)));
        Self::run(
            &words[start..end + usize::from(result)],
            Run { in_prose: true, ..Run::default() },
        )
    }

    fn prose(words: &[Word<'a>]) -> Self {
        let numbered = words[0].1.starts_with(|c: char| c.is_ascii_digit());
        let last = match words {
            [.., (Token::Move(last), _)] => Some(*last),
            _ => None,
        };
        Self::Prose { suspect: numbered || words.iter().any(is_move_like), last }
    }

    fn run(words: &[Word<'a>], mut run: Run) -> Self {
        if let [(Token::MoveNumber, number), (Token::Move(_), _), ..] = words {
            run.begins_game = matches!(*number, "1." | "1)");
            run.number = number.trim_end_matches(['.', ')']).parse().ok();
        }
        for (index, &(token, text)) in words.iter().enumerate() {
            match token {
                Token::Move(mv) => run.moves.push(mv),
                Token::MoveNumber => {}
                Token::Result(result) if !words[index..].iter().any(is_move_like) => {
                    run.result = Some(result);
                    break;
                }
                _ => return Self::Faulty(text),
            }
        }
        Self::Moves(run)
    }
}

fn is_move_like(&(token, _): &Word<'_>) -> bool {
    matches!(token, Token::Move(_) | Token::Damaged)
}

fn is_prose(&(token, _): &Word<'_>) -> bool {
    token == Token::Word
}

/// Splits at spaces, commas, quotes and markup, and after a move number or a colon.
fn words(text: &str) -> Vec<Word<'_>> {
    let word = regex!(
        r#"(?x)
          \d+ (?: \.+ | \) )
        | [^\s\d,;"'`|*_<>\[\]]+ :
        | (?: (?:\d|½|1/2) \x20?-\x20? )? [^\s,;"'`|*_<>\[\]]+"#
    );
    let words = word.find_iter(text).map(|word| word.as_str());
    words.filter_map(|word| Some((token(word)?, word))).collect()
}

/// `None` for decoration: bullets, emoji, and the `X:` or `O` before a move.
fn token(word: &str) -> Option<Token> {
    let bare = word.trim_end_matches(['.', ':', '!', '?', '+', '#']);
    let unmarked = bare.trim_start_matches(['x', 'o', 'X', 'O']);
    if bare.len() <= 1 && unmarked.is_empty() || !word.contains(char::is_alphanumeric) {
        None
    } else if regex!(r"^\d+(?:\.+|\))$").is_match(word) {
        Some(Token::MoveNumber)
    } else if let Ok(mv) = unmarked.replace(' ', "").parse() {
        Some(Token::Move(mv))
    } else if let Some(result) = utn::read_result(bare) {
        Some(Token::Result(result))
    } else if regex!(r"^(?:\d-.?|.?-\d)$|(?:^|[^\d-])\d\d?-\d\d?(?:$|[^\d-])").is_match(bare) {
        Some(Token::Damaged)
    } else {
        Some(Token::Word)
    }
}

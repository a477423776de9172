//! Pairs that pass for moves of the game, but may be a date, a score or a move that was taken back.

use super::clean::has_words;
use super::error::ReadError;
use super::pattern::regex;
use super::token::Token;

/// Signs that can part moves, but can also set one apart or cross it out.
const SIGNS: &str = ":,.·-/|]】~>=→❌✗✘🚫";

/// Refuses a list with a move that the game could do without, and that something marks out.
pub(super) fn check(moves: &[Token]) -> Result<(), ReadError> {
    let doubtful = dated(moves).or(set_apart(moves));
    doubtful.map_or(Ok(()), |it| Err(ReadError::doubtful(it.line().number, it.text)))
}

/// `Sunday 3-5`, in the app's languages.
fn dated<'a>(moves: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let day = regex!(
        r"(?: \b (?: (?:mon|tues|wednes|thurs|fri|satur|sun)day | mon|tue|wed|thu|fri|sat|sun
            | lunes|martes|miércoles|jueves|viernes|sábado|domingo|feira
            | (?:lun|mar|mercre|jeu|vendre|same)di | dimanche
            | (?:mon|diens|donners|frei|sams|sonn)tag | mittwoch | date | score ) | 曜日? ) [\ ,.]* $"
    );
    moves.first().filter(|it| it.mv.is_some() && it.numbers.is_empty() && day.is_match(it.before()))
}

/// `3-5: 5-5 5-1` or `4-4 -> 4-6`: beside it is a sign that parts no other moves.
fn set_apart<'a>(moves: &'a [Token<'a>]) -> Option<&'a Token<'a>> {
    let gaps = moves.windows(2).map(|two| two[0].gap_to(&two[1]).lines().next().unwrap_or(""));
    let gaps: Vec<_> = gaps.collect();
    let is_lone = |sign| gaps.iter().filter(|gap| gap.contains(sign)).count() == 1;
    let odd: Vec<_> =
        SIGNS.chars().filter(|&sign| is_lone(sign) && (gaps.len() > 2 || sign == ':')).collect();
    moves.windows(2).zip(&gaps).enumerate().find_map(|(index, (two, gap))| {
        let (this, next) = (&two[0], &two[1]);
        let is_odd = gap.contains(&odd[..]) && next.numbers.is_empty();
        let is_first = index == 0 && !this.is_numbered();
        let is_replaced = this.mv?.board == next.mv?.board;
        if is_odd && (is_first || is_replaced) {
            return Some(this);
        }
        let ends_list = gap.trim() == "," && !has_words(next.after());
        (is_odd && index + 1 == gaps.len() && !ends_list || gap.contains("~~")).then_some(next)
    })
}

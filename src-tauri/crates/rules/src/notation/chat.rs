//! A chat's export, in which each line begins with a name, and often a time.

use std::collections::BTreeSet;

use super::clean::{Line, has_words};
use super::error::ReadError;
use super::pattern::regex;

const DATE: &str = r"\b (?: \d{4}-\d\d-\d\dT? | \d\d?-\d\d?-\d{4} | \d{1,4}[./]\d\d?[./]\d\d+ )";
const TIME: &str = r"\b \d\d?:\d\d (?: :\d\d )? (?: \ ?[ap]\.?m\b\.? )?";
/// `Ana`, `Ana99` or `+49 151`.
const NAME: &str = r"(?: [^\d:/] | [^\s\d:/[:punct:]]\d+ | \+[\d\ ]+ )*";

/// Takes out names, dates, times, phone numbers, and remarks by players who send a move each.
pub(super) fn strip(lines: &mut [Line]) -> Result<(), ReadError> {
    // With no times, a chat shows itself by two names over three moves or more.
    let label = regex!(r"^ \W* ([^\d:]{2,40}) : \s");
    let one_move = regex!(r"^ \W* (?: \d+\.+ \ * )? \d-\d \W* $");
    let labelled = lines.iter().filter_map(|it| Some((label.captures(&it.text)?, &it.text)));
    let moves = labelled.filter(|(label, text)| one_move.is_match(&text[label[0].len()..]));
    let names: Vec<_> = moves.map(|(label, _)| label[1].to_owned()).collect();
    let has_labels = names.len() > 2 && BTreeSet::from_iter(names).len() == 2;

    let stamp = regex!(format!(
        r"^ (?: (?: {DATE} | [^\d/] )*? {TIME} ( {NAME}: | \t{NAME}\t | \W*<{NAME}> )? )+"
    ));
    let when = regex!(format!(
        r"( (?:uttt\.|init\?) \S* ) | {DATE} | {TIME} (?:{NAME}:)? | \b\d\d\d\d\b | \+\d[\d\ ]{{6,}}"
    ));
    for line in lines.iter_mut() {
        let found =
            stamp.captures(&line.text).or(label.captures(&line.text).filter(|_| has_labels));
        line.speaker = found.as_ref().and_then(|it| Some(it.get(1)?.as_str().to_owned()));
        // The dot shows that something stood there, which may set a pair apart from the moves.
        line.text =
            when.replace_all(&line.text[found.map_or(0, |it| it[0].len())..], "$1 · ").into();
    }

    let messages = lines.iter_mut().filter(|line| line.speaker.is_some());
    let (moves, remarks): (Vec<_>, Vec<_>) =
        messages.partition(|it| it.text.contains(char::is_numeric));
    let is_reply = |two: &[&mut Line]| two[0].speaker != two[1].speaker;
    if moves.iter().all(|it| one_move.is_match(&it.text)) && moves.windows(2).any(is_reply) {
        // Of two moves from one player, the second may correct the first.
        if let Some([first, _]) = moves.windows(2).find(|two| !is_reply(two)) {
            return Err(ReadError::doubtful(first.number, &first.text));
        }
        let remarks = remarks.into_iter().filter(|remark| has_words(&remark.text));
        remarks.for_each(|remark| remark.text.clear());
    }
    Ok(())
}

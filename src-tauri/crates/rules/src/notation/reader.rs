//! Walks through a text line by line, and puts together the one record that it holds.

use super::candidate::{self, Candidate};
use super::heading::{Heading, is_damaged_moves};
use super::line::{Line, Run};
use super::transcript::{Start, Transcript};
use super::{ReadError, Record, Tag, clean, regex, standalone, utn};
use crate::{Game, Move, Outcome, Player, Position};

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let mut reader = Reader::default();
    for (line, text) in (1..).zip(clean::lines(text)) {
        reader.read_line(text, line)?;
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    tags: Vec<Tag>,
    results: Vec<Outcome>,
    /// Links and positions.
    standalone: Vec<Candidate>,
    lists: Vec<Transcript>,
    /// The position that the next list would follow.
    start: Option<Start>,
    /// The last list can take more moves.
    in_list: bool,
    /// The error to give if it does, because prose has come between.
    interruption: Option<ReadError>,
    heading: Option<Heading>,
    after_blank: bool,
    any_prose: bool,
}

impl Reader {
    fn read_line(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        let (tags, text) = Tag::extract(text, line)?;
        let text = clean::plain(&text);
        for tag in tags {
            self.add_tag(tag, line)?;
        }

        let (found, rest) = standalone::extract(&text, line);
        let is_chat = !found.is_empty() && text.contains('?');
        for candidate in found {
            self.add_standalone(candidate, Start::Likely);
        }
        // What is left of UGI's `position fen ... moves ...`.
        let rest = regex!(r"(?i)^\s*(?:position\s+\w+\s+)?moves\b").replace(&rest, "");
        match Line::read(&rest) {
            // A message around a link is free to hold scores, times and dates.
            Line::Faulty(_) | Line::Numbers(_) if is_chat => {}
            content => self.add(content, line, &rest),
        }
        Ok(())
    }

    fn add_tag(&mut self, tag: Tag, line: usize) -> Result<(), ReadError> {
        (self.in_list, self.heading) = (false, None);
        if tag.name.eq_ignore_ascii_case("Position") {
            let value = clean::plain(&tag.value);
            let (found, _) = standalone::extract(&value, line);
            let [position] = found.try_into().map_err(|_| ReadError::unreadable(line, &value))?;
            self.add_standalone(position, Start::Known);
        } else if tag.name.eq_ignore_ascii_case("Result") {
            self.results.extend(utn::read_result(&clean::plain(&tag.value)));
        } else {
            self.tags.push(tag);
        }
        Ok(())
    }

    fn add_standalone(&mut self, candidate: Candidate, start: fn(Position) -> Start) {
        self.in_list = false;
        if let (Ok(game), []) = (&candidate.game, candidate.moves()) {
            self.start = Some(start(*game.start()));
        }
        self.standalone.push(candidate);
    }

    fn add(&mut self, content: Line<'_>, line: usize, text: &str) {
        let after_blank = std::mem::replace(&mut self.after_blank, matches!(content, Line::Blank));
        match content {
            // A blank line sets a title apart from the moves.
            Line::Blank => _ = self.heading.take_if(|above| matches!(above, Heading::EndsWith(_))),
            Line::Prose { suspect: true, .. }
                if self.in_list && (!after_blank || is_damaged_moves(text)) =>
            {
                self.list(line).fail(ReadError::unreadable(line, text));
            }
            Line::Prose { last, .. } => self.add_prose(last, line, text),
            Line::Moves(run) => self.add_run(run, line),
            Line::Numbers(numbers) if numbers.len() == 1 && !self.in_list => {
                self.add_prose(None, line, text)
            }
            Line::Numbers(numbers) => self.list(line).add_numbers(&numbers, line),
            Line::Faulty(word) => self.list(line).fail(ReadError::unreadable(line, word)),
        }
    }

    fn add_prose(&mut self, last: Option<Move>, line: usize, text: &str) {
        self.any_prose = true;
        self.heading = last.map(Heading::EndsWith).or_else(|| Heading::read(text, line));
        self.interruption.get_or_insert_with(|| ReadError::unreadable(line, text));
    }

    fn add_run(&mut self, run: Run, line: usize) {
        let result = run.result;
        if run.begins_game {
            (self.in_list, self.heading) = (false, None);
        }
        if !run.moves.is_empty() {
            self.list(line).add_moves(run, line);
        }
        if self.in_list && result.is_some() {
            self.results.extend(result);
            self.in_list = false;
        }
    }

    /// The list that `line` belongs to.
    fn list(&mut self, line: usize) -> &mut Transcript {
        let interruption = self.interruption.take().filter(|_| self.in_list);
        let heading = self.heading.take();
        if !std::mem::replace(&mut self.in_list, true) {
            let start = self.start.take().unwrap_or(Start::Known(Position::START));
            self.lists.push(Transcript::new(line, start, heading));
        }
        let list = self.lists.last_mut().expect("a list is open");
        if let Some(fault) = interruption {
            list.fail(fault);
        }
        list
    }

    fn finish(self) -> Result<Record, ReadError> {
        let (certain, uncertain): (Vec<_>, Vec<_>) =
            self.lists.iter().partition(|list| list.certain);
        let mut candidates = self.standalone;
        candidates.extend(certain.into_iter().flat_map(Transcript::candidates));
        let mut rivals: Vec<_> = uncertain.into_iter().flat_map(Transcript::candidates).collect();
        rivals.retain(|rival| !candidates.iter().any(|game| is_remark_on(rival, game)));
        candidates.extend(rivals);

        let only_tags = !self.tags.is_empty() && !self.any_prose;
        let game = candidate::agree(candidates)?.or(only_tags.then(Game::default));
        let mut record = Record::new(game.ok_or(ReadError::NothingFound)?);
        match record.game.position().outcome() {
            Some(actual) if self.results.iter().any(|&stated| stated != actual) => {
                return Err(ReadError::WrongResult { actual });
            }
            Some(_) => {}
            None => record.agreed = self.results.first().copied(),
        }
        for tag in self.tags {
            match Player::from_letter(&tag.name) {
                Some(player) => {
                    record.names[player] = Some(tag.value).filter(|name| !name.is_empty())
                }
                None => record.other_tags.push(tag),
            }
        }
        Ok(record)
    }
}

/// Whether `rival`, found among words, only talks about `game`: it is no game, or is its opening.
fn is_remark_on(rival: &Candidate, game: &Candidate) -> bool {
    let has_moves = game.game.is_err() || !game.moves().is_empty();
    has_moves && game.moves().starts_with(rival.moves())
}

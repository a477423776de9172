//! A game with its names, deal and ending, and the UTN tags that hold them.

use super::clean;
use super::error::ReadError;
use super::tag::Tag;
use crate::{ByPlayer, Game, Outcome, Player};

/// A game, with what its text says about it. A lone position is a game with no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The start and the moves.
    pub game: Game,
    /// The players' names, as plain text.
    pub names: ByPlayer<Option<String>>,
    /// How many of the first moves were dealt, not chosen. At most all of them.
    pub dealt: usize,
    /// The result of a game that ended off the board.
    pub(super) result: Option<Outcome>,
    /// How it came to that result.
    pub(super) termination: Option<Termination>,
    /// The tags that mean nothing to us, kept to be written again.
    other_tags: Vec<Tag>,
}

/// How a game ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// The loser gave up.
    Resignation,
    /// The players called it a draw.
    Agreement,
    /// The side to move ran out of time.
    Time,
    /// A draw was called, since neither side could still make a line.
    NoLineLeft,
}

impl Termination {
    /// In the order that links number them.
    pub(super) const ALL: [Self; 4] =
        [Self::Resignation, Self::Agreement, Self::Time, Self::NoLineLeft];

    pub(super) fn can_give(self, outcome: Outcome) -> bool {
        match self {
            Self::Resignation => outcome != Outcome::Draw,
            Self::Agreement | Self::NoLineLeft => outcome == Outcome::Draw,
            Self::Time => true,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
            Self::NoLineLeft => "no line left",
        }
    }
}

impl Record {
    /// A record of `game` alone.
    pub fn new(game: Game) -> Self {
        let (names, other_tags) = Default::default();
        Self { game, names, dealt: 0, result: None, termination: None, other_tags }
    }

    /// The result of a game that ended off the board, and how, if the record gives both and they
    /// agree.
    pub fn termination(&self) -> Option<(Outcome, Termination)> {
        self.result.zip(self.termination)
    }

    /// Records that the game ended off the board.
    pub fn terminate(&mut self, outcome: Outcome, how: Termination) {
        self.result = Some(outcome);
        self.termination = Some(how).filter(|how| how.can_give(outcome));
        self.other_tags.retain(|tag| !tag.is("Termination") && !tag.is("OutOfTime"));
    }

    /// The result, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.result)
    }

    /// A record of `game` with its `tags`, each with its line, and the `results` after its moves.
    pub(super) fn from_tags(
        game: Game,
        tags: &[(usize, Tag)],
        results: &[Outcome],
    ) -> Result<Self, ReadError> {
        let (mut record, mut stated) = (Self::new(game), Vec::new());
        for (line, tag) in tags.iter().cloned() {
            if let Some(player) = Player::from_letter(&tag.name) {
                record.names[player] = Some(tag.value).filter(|name| !name.is_empty());
            } else if tag.is("Result") {
                stated.extend(read_result(&clean::plain(&tag.value)));
            } else if tag.is("Dealt") {
                let dealt = tag.value.trim().parse().ok();
                let dealt = dealt.filter(|&dealt| dealt <= record.game.moves().len());
                record.dealt =
                    dealt.ok_or_else(|| ReadError::unreadable(line, &tag.to_string()))?;
            } else {
                record.other_tags.push(tag);
            }
        }
        let mut stated = stated.iter().chain(results).copied();
        match record.game.position().outcome() {
            Some(actual) if stated.any(|it| it != actual) => {
                return Err(ReadError::WrongResult { actual });
            }
            Some(_) => {}
            None => record.result = stated.next(),
        }
        if let Some((outcome, how)) = record.stated_termination() {
            record.terminate(outcome, how);
        }
        Ok(record)
    }

    /// What the tags say of the ending, unless the result or the board contradicts them.
    fn stated_termination(&self) -> Option<(Outcome, Termination)> {
        let value = |name| Some(self.other_tags.iter().find(|tag| tag.is(name))?.value.trim());
        let (outcome, word) = (self.result?, value("Termination")?);
        let how = Termination::ALL.into_iter().find(|how| word.eq_ignore_ascii_case(how.word()))?;
        let is_to_move = |side| Player::from_letter(side) == Some(self.game.position().turn());
        let fits = how.can_give(outcome) && value("OutOfTime").is_none_or(is_to_move);
        fits.then_some((outcome, how))
    }

    /// Every tag but `Position`, in the order that they are written.
    pub(super) fn tags(&self) -> Vec<Tag> {
        let mut tags = self.other_tags.clone();
        tags.extend(self.termination.map(|how| Tag::new("Termination", how.word())));
        // A win shows who ran out. A draw does not.
        if self.termination() == Some((Outcome::Draw, Termination::Time)) {
            tags.push(Tag::new("OutOfTime", self.game.position().turn().to_string()));
        }
        for player in Player::ALL {
            tags.extend(self.names[player].iter().map(|name| Tag::new(&player.to_string(), name)));
        }
        tags.extend(self.outcome().map(|outcome| Tag::new("Result", write_result(outcome))));
        let dealt = self.dealt.min(self.game.moves().len());
        tags.extend((dealt > 0).then(|| Tag::new("Dealt", dealt.to_string())));
        tags
    }
}

pub(super) fn write_result(outcome: Outcome) -> &'static str {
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

//! What a restore cannot know, and so asks.

use std::collections::BTreeMap;

use crate::analysis::Analysis;
use crate::id::PlayerId;
use crate::matches::Match;
use crate::name::Name;

/// By each question's key. One that is not here has its default.
pub(crate) type Answers = BTreeMap<String, bool>;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// It stays the same when another answer changes.
    pub(crate) key: String,
    pub(crate) about: About,
    pub(crate) yes: bool,
}

/// Each says what yes means.
#[derive(Clone, Debug)]
pub(crate) enum About {
    /// The two are one person.
    SamePerson { here: Name, in_backup: Name },
    /// They stay, or come back. `here` if it was this device that removed them.
    Removal { name: Name, here: bool },
    /// The statistics of one, or the running score of two, stay or come back.
    Reset { players: Vec<PlayerId>, here: bool },
    /// Go on with the backup's version.
    Match { here: Box<Match>, in_backup: Box<Match> },
    /// Take the backup's analysis board.
    Analysis { here: Box<Analysis>, in_backup: Box<Analysis> },
    /// Take the backup's settings.
    Settings,
}

/// Gives the player's answers, and notes each question for them to see.
pub(super) struct Asker<'a> {
    pub(super) answers: &'a Answers,
    pub(super) asked: Vec<Question>,
}

impl Asker<'_> {
    pub(super) fn ask(&mut self, key: String, about: About, default: bool) -> bool {
        let yes = self.answers.get(&key).copied().unwrap_or(default);
        self.asked.push(Question { key, about, yes });
        yes
    }
}

/// Whether to go on with `theirs`, of two versions of one match.
pub(super) fn prefers_theirs(ours: &Match, theirs: &Match, asker: &mut Asker) -> bool {
    if ours.follows(theirs) || theirs.follows(ours) {
        return !ours.follows(theirs);
    }
    // A result that is here stays, unless the player chooses otherwise.
    let is_further = !ours.is_over() && theirs.game.moves().len() > ours.game.moves().len();
    let about = About::Match { here: ours.clone().into(), in_backup: theirs.clone().into() };
    asker.ask(format!("match-{}", ours.id), about, is_further)
}

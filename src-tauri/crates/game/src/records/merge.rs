//! The one merge. Facts are joined by union, and whatever that cannot settle is asked.

use super::question::Asker;
use super::side::Side;
use super::{About, Answers, Question, Records, open, people, removed};
use crate::device::Device;
use crate::fact::{Fact, Facts, Subject, What, append, union};
use crate::id::PlayerId;
use crate::totals::Totals;

pub(crate) struct Merged {
    pub(crate) records: Records,
    pub(crate) totals: Totals,
    pub(crate) questions: Vec<Question>,
}

/// Merging the same again, with the same answers, changes nothing.
pub(crate) fn merge(ours: &Records, theirs: &Records, answers: &Answers) -> Merged {
    let (here, there) = (Side::of(ours), Side::of(theirs));
    let (sides, asker) = ([&here, &there], &mut Asker { answers, asked: Vec::new() });
    let mut facts = union(ours.facts.clone(), &theirs.facts);

    let stand_in =
        here.stand_in().filter(|&id| !there.totals.people.is_empty() && !there.knows(id));
    let their_stand_in = there.stand_in().filter(|&id| stand_in.is_none() && !here.knows(id));
    if let Some(id) = stand_in.or(their_stand_in) {
        facts.retain(|fact| !is_about(fact, id));
    }
    question_rulings(&mut facts, sides, asker);
    people::join_strangers(&mut facts, sides, asker);
    removed::forget_their_facts(&mut facts);
    people::join_friends(&mut facts);
    people::tell_apart(&mut facts, sides);

    let mut records = open::merge(facts, [ours, theirs], asker);
    removed::forget_their_names(&mut records);
    let totals = Totals::of(&records.facts);
    records.device = device([ours, theirs], stand_in.is_some(), &totals, asker);
    Merged { records, totals, questions: std::mem::take(&mut asker.asked) }
}

/// Adds facts that change what earlier ones come to.
pub(crate) fn amend(mut records: Records, amendments: Vec<What>) -> Merged {
    amendments.into_iter().for_each(|what| append(&mut records.facts, what));
    merge(&records, &Records::default(), &Answers::new())
}

fn is_about(fact: &Fact, id: PlayerId) -> bool {
    matches!(fact.what, What::Named { player, .. } if player == id) || fact.what.owners() == [id]
}

/// A removal or a reset that one side has never heard of would take away what that side holds, so
/// the player may undo it.
fn question_rulings(facts: &mut Facts, sides: [&Side; 2], asker: &mut Asker) {
    let players = Totals::of_players(facts);
    let mut undone = Vec::new();
    for fact in facts.iter().filter(|fact| !players.is_undone(fact)) {
        let here = sides[0].holds(fact.id);
        let unaware = sides[usize::from(here)];
        let about = match &fact.what {
            _ if unaware.holds(fact.id) => None,
            What::Removed { ids } => {
                let person = |&id| unaware.totals.person(unaware.totals.owner(id)?);
                ids.iter().find_map(person).map(|it| About::Removal { name: it.name.clone(), here })
            }
            What::Reset { of, results, scores } if unaware.would_lose(*of, results, scores) => {
                let players = match *of {
                    Subject::Person(id) => vec![id],
                    Subject::Pair(pair) => pair.into(),
                };
                Some(About::Reset { players, here })
            }
            _ => None,
        };
        if about.is_some_and(|about| asker.ask(format!("keep-{}", fact.id), about, true)) {
            undone.push(fact.id);
        }
    }
    undone.into_iter().for_each(|fact| append(facts, What::Undone { fact }));
}

/// A device that `is_new` becomes the backup's. Any other only offers to take its settings.
fn device([ours, theirs]: [&Records; 2], is_new: bool, all: &Totals, asker: &mut Asker) -> Device {
    let differ = !theirs.facts.is_empty() && ours.device.settings != theirs.device.settings;
    let takes_settings = differ && asker.ask("settings".into(), About::Settings, is_new);
    let mut device = if is_new { theirs } else { ours }.device.clone();
    device.settings = if takes_settings { theirs } else { ours }.device.settings;
    device.current = all.resolve(device.current);
    device.activity.retain(|&id, _| all.person(id).is_some());
    device
}

//! From format 2 to today's records. The same save always gives the same facts, so an old backup
//! can be restored any number of times, on any device.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use sttt_rules::{ByPlayer, Position};

use super::roll::Roll;
use super::{opening, resets, v1, v2};
use crate::analysis::Analysis;
use crate::device::Device;
use crate::device::activity::RecentActivity;
use crate::device::lineup::{Lineup, Sitter};
use crate::device::settings::{Channel, DeviceSettings};
use crate::fact::{Fact, Facts, LAST_UPGRADED, Role, What};
use crate::id::{MatchId, PlayerId};
use crate::matches::clocks::{Clocks, TimeControl};
use crate::matches::cpu::Opponent;
use crate::matches::ending::Ending;
use crate::matches::finished::Finished;
use crate::matches::link::LinkMatch;
use crate::matches::seats::{Seat, Seats};
use crate::matches::{Help, Match, Mode};
use crate::move_tree::MoveTree;
use crate::person::preferences::Preferences;
use crate::records::Records;
use crate::transcript::{Moves, Transcript};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// One bad match refuses it, and its names give way to any that the device has.
    Backup,
    Files,
    /// The save has been lost, so there are no totals but those of the matches.
    HistoryAlone,
}

/// With how many finished matches were bad. `None` if anything else is.
pub(super) fn upgrade(
    save: v2::Save,
    history: Vec<v2::Finished>,
    first: PlayerId,
    source: Source,
) -> Option<(Records, usize)> {
    let mut roll = Roll::of(&save.people, save.departures, first)?;
    let (history, lost) = roll.history(history.into_iter().chain(save.finished));
    if source == Source::Backup && lost > 0 {
        return None;
    }
    let mut records = Records::default();
    for stored in save.unfinished {
        let mut open = roll.load(stored, None, None)?;
        open.commit_if_far_enough();
        if open.mode() == Mode::TwoPlayer {
            open.has_help = save.lineup.help;
        }
        let owner = open.owner().filter(|&id| id == PlayerId::NOBODY).map(|_| roll.people[0].1);
        open.seats.pair[0] = owner.map_or(open.seats.pair[0], Seat::Local);
        records.matches.push(open);
    }
    records.device = roll.device(save.device, save.lineup, save.current)?;

    let (mut openings, mut players) = (Vec::new(), Vec::new());
    let unreviewed: Vec<_> = save.unreviewed.iter().map(|it| it.played.id).collect();
    for (mut stored, (_, id, name)) in save.people.into_iter().zip(roll.people.clone()) {
        let role = Role::Person { colour: stored.colour.into() };
        players.push(What::Named { player: id, name, role });
        players.push(What::Preferred { person: id, preferences: preferences(&stored.preferences) });
        for link in std::mem::take(&mut stored.links) {
            records.links.push(roll.link(link, id)?);
        }
        if let Some(stored) = stored.analysis.take() {
            records.analyses.push(analysis(stored, id)?);
        }
        let theirs: Vec<_> = history.iter().filter(|it| it.owners.contains(&id)).collect();
        records.device.activity.insert(id, activity(&stored.lately, &theirs));
        openings.push(What::Opening(opening::of_person(stored, id, &theirs, &unreviewed)?.into()));
    }
    openings.extend(opening::of_scores(save.pairs, &history, &mut roll));
    openings.retain(|_| source != Source::HistoryAlone);
    let resets = resets::split_off(&mut openings, &history);
    players.extend(roll.others.into_iter().map(|(player, (name, role))| What::Named {
        player,
        name,
        role,
    }));

    records.facts = in_order(history, players.into_iter().chain(openings).chain(resets), source);
    records.is_possible().then_some(())?;
    records.matches.retain(Match::has_started);
    Some((records, lost))
}

/// Matches keep their order, and are spaced by their dates, so that those which another save has
/// fall into place among them. The rest follows, so that a later save's names and settings prevail.
fn in_order(history: Vec<Finished>, rest: impl Iterator<Item = What>, source: Source) -> Facts {
    let (mut facts, mut order) = (Facts::new(), 0);
    for finished in history {
        order = finished.at.try_into().unwrap_or(0).max(order + 1);
        facts.push(Rc::new(Fact::repeatable(What::Ended(finished), order)));
    }
    order += if source == Source::Backup { 1 } else { LAST_UPGRADED / 2 };
    facts.extend(rest.zip(order..).map(|(what, order)| Rc::new(Fact::repeatable(what, order))));
    facts
}

impl Roll {
    /// With `first` in the first seat, if it is given.
    fn load(
        &mut self,
        stored: v2::Match,
        ending: Option<v2::Ending>,
        first: Option<PlayerId>,
    ) -> Option<Match> {
        let moves = stored.moves.try_into().ok()?;
        let game =
            Transcript { start: stored.start.unwrap_or(Position::START), moves }.replay().ok()?;
        let first =
            first.map_or_else(|| self.seat(&stored.seats[0], PlayerId::NOBODY), Seat::Local);
        let pair = [first, self.seat(&stored.seats[1], first.id()?)];
        let ending = ending.map(|it| Ending { outcome: it.outcome, cause: it.cause.into() });
        let loaded = Match {
            given: stored.given,
            help: ByPlayer::from_fn(|side| Help {
                hint: stored.hinted.contains(&side),
                undo: stored.undone.contains(&side),
                net: false,
            }),
            clocks: stored.clocks.map(|v2::Clocks { control, after_moves, spent }| Clocks {
                control: time_control(control),
                after_moves,
                spent,
            }),
            ending: ending.or(Ending::on_the_board(game.position())),
            game,
            ..Match::new(
                stored.id,
                Seats { pair, side: stored.side },
                stored.touched_at.unwrap_or(0),
            )
        };
        loaded.is_possible().then_some(loaded)
    }

    /// In the order in which History listed them, oldest first, and how many were bad.
    fn history(&mut self, stored: impl Iterator<Item = v2::Finished>) -> (Vec<Finished>, usize) {
        let (mut history, mut lost) = (Vec::new(), 0);
        for mut finished in stored {
            let had_owners = !finished.owners.is_empty();
            finished.owners.retain(|&id| self.departed.iter().all(|it| it.id != id));
            if finished.owners.is_empty() && had_owners {
                continue;
            }
            let is_merged = finished.merged;
            match self.finished(finished) {
                Some(finished) => history.push((finished, is_merged)),
                None => lost += 1,
            }
        }
        // A later entry replaced any earlier one with its id.
        let latest: HashMap<MatchId, usize> =
            history.iter().map(|(it, _)| it.id).zip(0..).collect();
        let kept = history.into_iter().zip(0..).filter(|((it, _), place)| latest[&it.id] == *place);
        let (mut merged, played): (Vec<_>, Vec<_>) =
            kept.map(|(it, _)| it).partition(|&(_, is_merged)| is_merged);
        // Those that a restore had added went by their dates.
        merged.sort_by_key(|(finished, _)| finished.at);
        let mut ordered = Vec::new();
        for (finished, _) in played.into_iter().rev() {
            while let Some((later, _)) = merged.pop_if(|(other, _)| other.at > finished.at) {
                ordered.push(later);
            }
            ordered.push(finished);
        }
        (merged.into_iter().map(|(it, _)| it).chain(ordered.into_iter().rev()).collect(), lost)
    }

    /// A match of nobody who is known was the first person's.
    fn finished(&mut self, mut stored: v2::Finished) -> Option<Finished> {
        let mut owners: Vec<_> = stored.owners.iter().filter_map(|&id| self.person(id)).collect();
        if owners.is_empty() {
            let (stray, (first, id, _)) =
                (v2::Seat::Person(*stored.owners.first()?), &self.people[0]);
            let seats = stored.played.seats.iter_mut().filter(|seat| **seat == stray);
            seats.for_each(|seat| *seat = v2::Seat::Person(*first));
            owners.push(*id);
        }
        let ended = self.load(stored.played, stored.ending, None)?;
        Finished::new(&ended, stored.ended_at, owners)
            .filter(|it| crate::now::DATES.contains(&it.at))
    }

    fn link(&mut self, stored: v2::LinkMatch, owner: PlayerId) -> Option<LinkMatch> {
        Some(LinkMatch {
            current: self.load(stored.current, stored.ending, Some(owner))?,
            draft: stored.draft,
            is_unsent: stored.unsent,
            previous: stored.previous,
            has_rematch: stored.has_rematch,
            signature: owner,
            trusted: Vec::new(),
            live: None,
        })
    }

    fn device(&self, stored: v1::Device, lineup: v2::Lineup, current: PlayerId) -> Option<Device> {
        let channel =
            |it: v1::Channel| Some(Channel { on: it.on, volume: it.volume.try_into().ok()? });
        let sitter = |seat: v2::Seat| match seat {
            v2::Seat::Person(id) => Some(self.person(id).map_or(Sitter::default(), Sitter::Person)),
            v2::Seat::Guest(name) => Some(Sitter::Name(name)),
            _ => None,
        };
        let ([first, second], current) =
            (lineup.seats.map(sitter), self.person(current).unwrap_or(self.people[0].1));
        Some(Device {
            settings: DeviceSettings {
                seating: stored.seating.into(),
                sound: channel(stored.sound)?,
                music: channel(stored.music)?,
                haptics: stored.haptics,
                appearance: stored.theme.into(),
                language: stored.language.map(Into::into),
            },
            lineup: Lineup {
                seats: [first?, second?],
                has_help: lineup.help,
                clocks: lineup.clocks.map(time_control),
                quick: false,
                chosen_by: current,
                ..Lineup::default()
            },
            current,
            activity: BTreeMap::new(),
        })
    }
}

fn time_control(v2::TimeControl { seconds, increment }: v2::TimeControl) -> TimeControl {
    TimeControl { seconds, increment }
}

fn preferences(stored: &v2::Preferences) -> Preferences {
    Preferences {
        opponent: match stored.strength.level() {
            _ if stored.match_me => Opponent::MatchMe,
            Some(level) => Opponent::Level { level },
            None => Opponent::AnyStrength { strength: stored.strength },
        },
        side: stored.side,
        take_turns: stored.take_turns,
        quick: false,
        cpu_help: stored.help,
        cpu_net: false,
        look: None,
        confirm_moves: stored.confirm_moves,
        show_rating: stored.show_rating,
        show_values: stored.show_values,
    }
}

fn analysis(stored: v2::Analysis, person: PlayerId) -> Option<Analysis> {
    let lines = stored.lines.into_iter().map(|line| Some(Moves::try_from(line).ok()?.0));
    let tree = MoveTree::of_lines(stored.start, lines.collect::<Option<_>>()?, stored.place)?;
    Some(Analysis { person, tree, is_own_work: stored.own_work })
}

fn activity(stored: &v2::Lately, history: &[&Finished]) -> RecentActivity {
    let last = history.iter().rfind(|it| Some(it.id) == stored.last_match);
    let has_looked = stored.moment.is_none() && stored.begun.contains(&v2::Activity::Moment);
    RecentActivity {
        unseen: last.filter(|_| !has_looked).map(|it| it.fact_id()),
        day: stored.day,
        lesson: None,
    }
}

//! Format 2's totals as opening balances. They can hold more than the history explains, such as
//! abandoned matches, or less, after a reset.

use std::collections::BTreeMap;

use sttt_coach::{Exercise, Theme};
use sttt_engine::Level;
use sttt_rules::ByPlayer;

use super::roll::Roll;
use super::{v1, v2};
use crate::fact::{Opening, What};
use crate::id::{FactId, MatchId, PlayerId};
use crate::journey::{Journey, Step};
use crate::matches::cpu::{Cpu, Rival};
use crate::matches::finished::Finished;
use crate::matches::seats::Seat;
use crate::person::progress::{OwnMistake, Progress};
use crate::person::rating_history::{Point, RatingHistory};
use crate::person::repetition::Repetition;
use crate::person::reviews::{Moment, ReviewSummary};
use crate::person::statistics::{RecentResult, Statistics, Tally, TwoPlayerTally, add_one};
use crate::rating::{Glicko, Rating};
use crate::scores::{Pair, Score, pair_key};

/// `history` is theirs, oldest first.
pub(super) fn of_person(
    stored: v2::Person,
    person: PlayerId,
    history: &[&Finished],
    unreviewed: &[MatchId],
) -> Option<Opening> {
    let fact_of = |id: MatchId| history.iter().rfind(|it| it.id == id).map(|it| it.fact_id());
    let moment = match stored.lately.moment {
        Some((index, stored)) => Some(Moment { index, exercise: exercise(stored)? }),
        None => None,
    };
    let summary = |it: &v2::Digest| ReviewSummary {
        of: fact_of(it.id).unwrap_or(FactId(it.id.0)),
        accuracy: ByPlayer { x: it.accuracy.x, o: it.accuracy.o },
        moments: it.moments.len(),
        faults: it.faults.iter().filter_map(|fault| fault.theme().map(Theme::from)).collect(),
        costliest: moment.filter(|_| stored.lately.last_match == Some(it.id)),
    };
    let summaries = stored.digests.iter().map(summary).collect();
    let statistics = statistics(stored.statistics, stored.standing, stored.best_win, history);
    Some(Opening {
        person,
        covers: history.iter().map(|it| it.fact_id()).collect(),
        reset: Vec::new(),
        statistics,
        progress: progress(stored.progress)?,
        summaries,
        unreviewed: unreviewed.iter().filter_map(|&id| fact_of(id)).collect(),
    })
}

fn statistics(
    stored: v1::Statistics,
    standing: v2::Standing,
    best_win: Option<sttt_engine::Strength>,
    history: &[&Finished],
) -> Statistics {
    let level = |stored: v1::Level| Rival::Level(stored.into());
    let recent = |it: &v1::Recent| RecentResult { who: level(it.level), result: it.fate.into() };
    let point = |(at, value, provisional)| Point { at, value, provisional };
    let v1::TwoPlayerTally { wins, draws } = stored.two_player;
    let mut statistics = Statistics {
        overall: tally(stored.overall),
        rivals: stored.levels.into_iter().map(|(it, stored)| (level(it), tally(stored))).collect(),
        two_player: TwoPlayerTally { wins: ByPlayer { x: wins.x, o: wins.o }, draws },
        recent: stored.recent.iter().map(recent).collect(),
        points: stored.points,
        medals: Level::ALL.into_iter().filter(|it| Some(it.strength()) <= best_win).collect(),
        ratings: RatingHistory {
            current: rating(standing.rating),
            points: standing.trail.into_iter().map(point).collect(),
        },
    };
    // Those since the last reset.
    let against_cpu: Vec<_> =
        history.iter().copied().filter(|it| it.seats.cpu().is_some()).collect();
    let counted =
        &against_cpu[against_cpu.len().saturating_sub(statistics.overall.matches() as usize)..];
    if standing.awaits_history {
        statistics.ratings = recount(counted, |cpu| cpu).ratings;
    }
    give_rivals_their_rows(&mut statistics, counted);
    statistics
}

/// With each CPU taken for `who`.
fn recount(matches: &[&Finished], who: impl Fn(Cpu) -> Cpu) -> Statistics {
    let mut statistics = Statistics::default();
    for &finished in matches {
        let mut finished = finished.clone();
        finished.seats.pair[1] =
            finished.seats.cpu().map_or(finished.seats.pair[1], |it| Seat::Cpu(who(it)));
        statistics.add(&finished, Some(finished.seats.side));
    }
    statistics
}

/// Match me and Any strength were counted under the nearest level. They are taken out of it again,
/// as far as the history shows them.
fn give_rivals_their_rows(statistics: &mut Statistics, counted: &[&Finished]) {
    let as_now = recount(counted, |cpu| cpu);
    let as_then =
        recount(counted, |cpu| Cpu { who: Rival::Level(cpu.strength.nearest_level()), ..cpu });
    let mut rows = statistics.rivals.clone();
    for (&who, then) in as_then.rivals.iter().filter(|&(&who, &then)| then != as_now.against(who)) {
        let (stored, now) = (statistics.against(who), as_now.against(who));
        let moved = |count: fn(&Tally) -> u32| {
            count(&stored).checked_sub(count(then))?.checked_add(count(&now))
        };
        let counts = [
            |it: &Tally| it.wins,
            |it: &Tally| it.draws,
            |it: &Tally| it.losses,
            |it: &Tally| it.wins_with_help,
        ];
        // Otherwise these are not the matches that were counted.
        let [Some(wins), Some(draws), Some(losses), Some(helped)] = counts.map(moved) else {
            return;
        };
        rows.insert(who, Tally { wins, draws, losses, wins_with_help: helped.min(wins), ..now });
    }
    rows.extend([Rival::MatchMe, Rival::AnyStrength].map(|who| (who, as_now.against(who))));
    rows.retain(|_, tally| tally.matches() > 0);
    statistics.rivals = rows;
    let pairs =
        statistics.recent.iter_mut().rev().zip(as_now.recent.iter().zip(&as_then.recent).rev());
    pairs
        .take_while(|(stored, (_, then))| *stored == *then)
        .for_each(|(stored, (now, _))| *stored = *now);
}

fn tally(stored: v1::Tally) -> Tally {
    let v1::Tally {
        wins,
        draws,
        losses,
        assisted_wins,
        winning_streak,
        losing_streak,
        best_streak,
    } = stored;
    Tally {
        wins,
        draws,
        losses,
        wins_with_help: assisted_wins,
        winning_streak,
        losing_streak,
        best_streak,
    }
}

fn rating(v2::Rating { results, settled }: v2::Rating) -> Rating {
    match settled {
        Some([rating, deviation, volatility]) => {
            Rating::Settled(Glicko { rating, deviation, volatility })
        }
        None => Rating::Provisional(
            results.into_iter().map(|(against, it)| (against, it.into())).collect(),
        ),
    }
}

fn exercise(v1::Exercise { position, last_move, played, best }: v1::Exercise) -> Option<Exercise> {
    Exercise::new(position, last_move, played, best)
}

fn progress(stored: v2::Progress) -> Option<Progress> {
    let repetition = |v2::Repetition { since, streak }| Repetition { since, streak };
    let mistake = |it: v2::Mistake| {
        Some(OwnMistake {
            exercise: exercise(it.exercise)?,
            solved: it.solved,
            repetition: repetition(it.repetition),
        })
    };
    // The first minute has taken the place of the seven lessons on the rules.
    let mut journey = Journey::default();
    journey.passed.extend((stored.lessons.len() == 7).then_some(Step::FirstMinute));
    Some(Progress {
        journey,
        latest_daily: Default::default(),
        strategy: stored.strategy.into_iter().map(Into::into).collect(),
        puzzles: stored.puzzles.into_iter().map(Into::into).collect(),
        missed: stored.missed.into_iter().map(|(id, it)| (id.into(), repetition(it))).collect(),
        rating: rating(stored.rating),
        dailies: stored.dailies,
        mistakes: stored.mistakes.into_iter().map(mistake).collect::<Option<_>>()?,
    })
}

/// One for each pair with a running score or a match, the latest last. A match by link counted for
/// whoever had the friend's name at the device, and now counts for the friend.
pub(super) fn of_scores(stored: Vec<v2::Pair>, history: &[Finished], roll: &mut Roll) -> Vec<What> {
    let mut pairs = Vec::new();
    for v2::Pair { seats, score: v1::Score { wins, draws }, next_side } in stored.into_iter().rev()
    {
        let players = seats.map(|seat| roll.seat(&seat, PlayerId::NOBODY).id().unwrap_or_default());
        pairs.push(Pair { players, score: Score { wins, draws }, next_side, series: None });
    }
    let mut covers = BTreeMap::<_, Vec<_>>::new();
    for finished in history {
        if let Some(players) = finished.seats.scorers() {
            covers.entry(pair_key(players)).or_default().push(finished.fact_id());
        }
    }
    for Pair { players, .. } in &mut pairs {
        if !covers.contains_key(&pair_key(*players)) {
            *players = roll.as_friends(*players).unwrap_or(*players);
        }
    }
    history.iter().rev().for_each(|finished| _ = give_to_friend(&mut pairs, finished, roll));

    let opening = |pair, covers| What::OpeningScore { pair, covers, reset: Vec::new() };
    let mut openings = Vec::new();
    for pair in pairs {
        let covers = covers.remove(&pair_key(pair.players)).unwrap_or_default();
        openings.push(opening(pair, covers));
    }
    // These scores had been reset or dropped.
    let empty = |(players, covers)| opening(Pair::new(players), covers);
    openings.into_iter().chain(covers.into_iter().map(empty)).collect()
}

/// Takes a match by link out of the score of the friend's namesake, if it is there.
fn give_to_friend(pairs: &mut Vec<Pair>, finished: &Finished, roll: &mut Roll) -> Option<()> {
    let (seats, outcome) = (finished.seats, finished.ending.outcome);
    let players @ [person, friend] = seats.scorers().filter(|_| !seats.pair[1].is_local())?;
    let place_of = |pairs: &[Pair], players| {
        pairs.iter().position(|pair| pair_key(pair.players) == pair_key(players))
    };
    let place = place_of(pairs, [person, roll.called(&roll.name_of(friend))])?;
    pairs[place] = pairs[place].led_by(person);
    let count = pairs[place].score.count_of(outcome, seats.side);
    *count = count.checked_sub(1)?;

    let place = place_of(pairs, players).unwrap_or_else(|| {
        pairs.insert(place + 1, Pair::new(players));
        place + 1
    });
    pairs[place] = pairs[place].led_by(person);
    add_one(pairs[place].score.count_of(outcome, seats.side));
    Some(())
}

//! Law 3: every total is its opening balance, if it has one, plus a plain count of the other matches.
//! Nothing here calls the fold, or anything that it is made of.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use sttt_engine::Level;
use sttt_rules::{Outcome, Player};

use crate::fact::{Fact, Facts, LAST_UPGRADED, Opening, Role, Subject, What};
use crate::id::{FactId, PlayerId, TournamentId};
use crate::journey::Attempt;
use crate::matches::Help;
use crate::matches::cpu::Rival;
use crate::matches::ending::Cause;
use crate::matches::ending::MatchResult::{self, Draw, Loss, Win};
use crate::matches::finished::Finished;
use crate::matches::seats::Seat;
use crate::person::Person;
use crate::person::progress::ProblemId;
use crate::person::statistics::{RecentResult, Statistics, Tally};
use crate::totals::Totals;
use crate::tournament::{Event, Played};

const NOBODY: PlayerId = PlayerId::NOBODY;

/// The facts that stand. A player goes by the lowest of their ids.
pub(super) struct Ledger<'a> {
    pub(super) facts: Vec<&'a Fact>,
    lowest: BTreeMap<PlayerId, PlayerId>,
    pub(super) removed: BTreeSet<PlayerId>,
}

/// An opening balance: its fact, the ids that it was kept under, its results, its matches, and
/// those that had been reset.
type Balance<'a> = (&'a Fact, BTreeSet<PlayerId>, usize, &'a [FactId], &'a [FactId]);

impl<'a> Ledger<'a> {
    pub(super) fn of(all: &'a Facts) -> Self {
        let stands = |it: &&Fact| {
            !all.iter().any(|by| by.order > it.order && by.what == What::Undone { fact: it.id })
        };
        let facts: Vec<_> = all.iter().map(AsRef::as_ref).filter(stands).collect();
        let (mut lowest, mut removed) = (BTreeMap::new(), BTreeSet::new());
        for fact in &facts {
            match &fact.what {
                What::Removed { ids } => removed.extend(ids),
                &What::Joined { from, into } => {
                    let both = [from, into].map(|id| *lowest.entry(id).or_insert(id));
                    let same = lowest.values_mut().filter(|it| both.contains(it));
                    same.for_each(|it| *it = both[0].min(both[1]));
                }
                _ => {}
            }
        }
        Self { facts, lowest, removed }
    }

    pub(super) fn who(&self, id: PlayerId) -> PlayerId {
        self.lowest.get(&id).copied().unwrap_or(id)
    }

    /// The ids of the people whom a fact belongs to, or says to be people, unless they were removed.
    pub(super) fn holders(&self, fact: &Fact) -> Vec<PlayerId> {
        let ids = match fact.what {
            What::Named { player, role: Role::Person { .. }, .. } => vec![player],
            What::Named { .. } => Vec::new(),
            _ => fact.what.owners().into(),
        };
        ids.into_iter().filter(|id| !self.removed.contains(id)).collect()
    }

    pub(super) fn people(&self) -> BTreeSet<PlayerId> {
        self.facts.iter().flat_map(|it| self.holders(it)).map(|id| self.who(id)).collect()
    }

    /// The first copy of each.
    fn facts_of(&self, person: PlayerId) -> Vec<&'a Fact> {
        let mut seen = BTreeSet::new();
        let is_theirs = |it: &&Fact| self.holders(it).iter().any(|&id| self.who(id) == person);
        self.facts.iter().copied().filter(is_theirs).filter(|it| seen.insert(it.id)).collect()
    }

    /// Whether a reset keeps `id` out of the statistics of `person` or, with none, out of the scores.
    pub(super) fn is_reset(&self, id: FactId, person: Option<PlayerId>) -> bool {
        self.resets(id, person).next().is_some()
    }

    pub(super) fn resets(&self, id: FactId, who: Option<PlayerId>) -> impl Iterator<Item = FactId> {
        let covers = move |it: &&&Fact| match (&it.what, who) {
            (What::Reset { scores, .. }, None) => scores.contains(&id),
            (What::Reset { of: Subject::Person(of), results, .. }, Some(person)) => {
                self.who(*of) == self.who(person) && results.contains(&id)
            }
            _ => false,
        };
        self.facts.iter().filter(covers).map(|it| it.id)
    }

    /// Of those that no reset has touched: the fullest, and the matches that it stands for.
    fn opening(&self, all: &mut Vec<Balance<'a>>, of: Option<PlayerId>) -> Option<Opened<'a>> {
        all.retain(|it| !it.3.iter().chain([&it.0.id]).any(|&id| self.is_reset(id, of)));
        all.sort_by_key(|(fact, _, results, covers, _)| {
            (*results, covers.len(), fact.order, fact.id)
        });
        let (fact, ids, results, covers, _) = all.last()?;
        let mut covered = covers.to_vec();
        for (_, other_ids, other_results, counted, reset) in all.iter() {
            let others = [*reset, *counted].concat();
            let extra: Vec<_> = others.iter().filter(|id| !covers.contains(id)).collect();
            if other_ids == ids || extra.len() < others.len() {
                let lost = results.saturating_sub(covers.len());
                let lost_there_too = other_results.saturating_sub(counted.len());
                covered.extend(extra.into_iter().take(lost.saturating_sub(lost_there_too)));
            }
        }
        Some((fact, covered))
    }

    /// Who had X and who had O, unless one was the CPU or a friend who is not known.
    fn players(&self, it: &Finished) -> Option<[PlayerId; 2]> {
        let (first, second) = match it.seats.pair {
            [Seat::Local(a), Seat::Local(b)] if self.who(a) == self.who(b) => (a, NOBODY),
            [Seat::Local(a), Seat::Local(b)] => (a, b),
            [Seat::Local(a), Seat::Friend(b)] if b != NOBODY => (a, b),
            _ => return None,
        };
        let both = if it.seats.side == Player::X { [first, second] } else { [second, first] };
        Some(both.map(|id| self.who(id)))
    }

    /// Each running score, as the wins of the lower id, the wins of the higher, and the draws. Two
    /// who have no name are told apart only by their seats, so their wins are counted together.
    fn scores(&self) -> BTreeMap<[PlayerId; 2], [u32; 3]> {
        let key = |[a, b]: [PlayerId; 2]| [a.min(b), a.max(b)];
        let place = |winner, [lower, _]: [PlayerId; 2]| usize::from(winner != lower);
        let (mut scores, mut counted) = (BTreeMap::<_, [u32; 3]>::new(), BTreeSet::new());
        let mut balances = BTreeMap::<_, Vec<Balance>>::new();
        for &fact in &self.facts {
            if let What::OpeningScore { pair, covers, reset } = &fact.what {
                let results = (pair.score.wins.iter().sum::<u32>() + pair.score.draws) as usize;
                let of_pair = balances.entry(key(pair.players.map(|id| self.who(id))));
                of_pair.or_default().push((fact, pair.players.into(), results, covers, reset));
            }
        }
        balances.retain(|[a, b], _| a != b || *a == NOBODY);
        for (two, mut all) in balances {
            let Some((fact, covered)) = self.opening(&mut all, None) else { continue };
            let What::OpeningScore { pair, .. } = &fact.what else { unreachable!() };
            let score = scores.entry(two).or_insert([0, 0, pair.score.draws]);
            (0..2).for_each(|it| {
                score[place(self.who(pair.players[it]), two)] += pair.score.wins[it]
            });
            counted.extend(covered.into_iter().map(|id| (two, id)));
        }
        for fact in self.facts.iter().filter(|it| !self.is_reset(it.id, None)) {
            let What::Ended(it) = &fact.what else { continue };
            let Some([x, o]) = self.players(it) else { continue };
            let two = key([x, o]);
            if counted.insert((two, fact.id)) {
                scores.entry(two).or_default()[match it.ending.outcome {
                    Outcome::Win(Player::X) => place(x, two),
                    Outcome::Win(Player::O) => place(o, two),
                    Outcome::Draw => 2,
                }] += 1;
            }
        }
        scores.retain(|_, score| *score != [0; 3]);
        scores
    }
}

type Opened<'a> = (&'a Fact, Vec<FactId>);

pub(super) fn check(facts: &Facts, totals: &Totals) {
    let ledger = Ledger::of(facts);
    let mut people: Vec<_> = totals.people.iter().map(|it| ledger.who(it.id)).collect();
    people.sort();
    assert_eq!(people, Vec::from_iter(ledger.people()));
    for person in &totals.people {
        let theirs = ledger.facts_of(ledger.who(person.id));
        check_statistics(&ledger, &theirs, person);
        check_progress(&theirs, person);
    }

    let mut scores = BTreeMap::new();
    for pair in &totals.scores.0 {
        let ([a, b], [won, lost]) = (pair.players.map(|id| ledger.who(id)), pair.score.wins);
        let [first, second] = match a.cmp(&b) {
            std::cmp::Ordering::Less => [won, lost],
            std::cmp::Ordering::Equal => [won + lost, 0],
            std::cmp::Ordering::Greater => [lost, won],
        };
        let before = scores.insert([a.min(b), a.max(b)], [first, second, pair.score.draws]);
        assert_eq!(before, None, "a pair has two scores");
    }
    assert_eq!(scores, ledger.scores());
    check_tournaments(&ledger, totals);
    check_nets(&ledger, totals);
}

/// Each that was begun and not put away has the first result of each pairing.
fn check_tournaments(ledger: &Ledger, totals: &Totals) {
    let mut open: Vec<(TournamentId, Vec<Played>, Vec<usize>)> = Vec::new();
    for fact in &ledger.facts {
        let What::Tournament { id, event, .. } = &fact.what else { continue };
        match (event, open.iter_mut().find(|it| it.0 == *id)) {
            (Event::Begun { .. }, _) => open.push((*id, Vec::new(), Vec::new())),
            (Event::Closed, _) => open.retain(|it| it.0 != *id),
            (&Event::Left(place), Some((.., left))) => left.push(place),
            (&Event::Played(new), Some((_, played, _))) => {
                played.extend(played.iter().all(|it| it.pairing != new.pairing).then_some(new))
            }
            (_, None) => {}
        }
    }
    let shown = totals.tournaments.0.iter().map(|it| (it.id, it.played.clone(), it.left.clone()));
    assert_eq!(Vec::from_iter(shown), open);
}

/// The margin of each named player's net against each opponent, as a step from 0 to 6.
fn check_nets(ledger: &Ledger, totals: &Totals) {
    let (mut margins, mut seen) = (BTreeMap::new(), BTreeSet::new());
    for it in ledger.facts.iter().filter(|it| seen.insert(it.id)).filter_map(|it| it.finished()) {
        for side in Player::ALL.into_iter().filter(|&side| it.nets[side]) {
            let [own, other] =
                [side, side.opponent()].map(|side| it.seats[side].id().map(|id| ledger.who(id)));
            if own == other || [own, other].contains(&Some(NOBODY)) {
                continue;
            }
            let key = (own, other, it.seats.cpu().map(|cpu| cpu.who));
            let (margin, ..) = margins.entry(key).or_insert((2_u8, it.seats, side));
            *margin = match it.ending.outcome {
                Outcome::Draw => *margin,
                Outcome::Win(winner) if winner != side => margin.saturating_sub(1),
                Outcome::Win(_) if it.help[side].net => (*margin + 1).min(6),
                Outcome::Win(_) => *margin + if *margin <= 4 { 2 } else { 0 },
            };
        }
    }
    for (margin, seats, side) in margins.into_values() {
        assert_eq!(json!(totals.nets.margin(&totals.resolve_seats(seats), side)), margin);
    }
}

fn opening_in(fact: &Fact) -> Option<&Opening> {
    if let What::Opening(opening) = &fact.what { Some(opening) } else { None }
}

fn check_statistics(ledger: &Ledger, theirs: &[&Fact], person: &Person) {
    let mut balances = Vec::new();
    for (fact, it) in theirs.iter().filter_map(|&fact| Some((fact, opening_in(fact)?))) {
        let Statistics { overall: cpu, two_player: two, .. } = it.statistics;
        let results = cpu.wins + cpu.draws + cpu.losses + two.wins.x + two.wins.o + two.draws;
        balances.push((fact, [it.person].into(), results as usize, &it.covers[..], &it.reset[..]));
    }
    let (mut count, mut covered) = (Statistics::default(), Vec::new());
    if let Some((fact, its_matches)) = ledger.opening(&mut balances, Some(person.id)) {
        (count, covered) = (opening_in(fact).unwrap().statistics.clone(), its_matches);
    }
    // No reset takes a medal, except that one of an older format had already done so.
    let openings = theirs.iter().filter_map(|it| opening_in(it));
    count.medals.extend(openings.flat_map(|it| &it.statistics.medals));
    for (fact, it) in theirs.iter().filter_map(|fact| Some((fact, fact.finished()?))) {
        let is_new = |id| ledger.facts.iter().any(|it| it.id == id && it.order > LAST_UPGRADED);
        if ledger.resets(fact.id, Some(person.id)).any(is_new) {
            let mut alone = Statistics::default();
            count_match(&mut alone, it, Some(it.seats.side));
            count.medals.extend(alone.medals);
        }
    }

    // Each result for the rating, with its date.
    let mut rated = Vec::new();
    for fact in theirs.iter().filter(|it| !covered.contains(&it.id)) {
        match &fact.what {
            _ if ledger.is_reset(fact.id, Some(person.id)) => {}
            What::Abandoned(it) => rated.extend(it.rated.map(|against| (against, Loss, it.at))),
            What::Ended(it) => {
                let is_in = |seat: &Seat| matches!(*seat, Seat::Local(id) if ledger.who(id) == ledger.who(person.id));
                let marks = [it.seats.side, it.seats.side.opponent()];
                let side = it.seats.pair.iter().position(is_in).map(|place| marks[place]);
                let result = count_match(&mut count, it, side);
                rated.extend(it.seats.cpu().map(|cpu| (cpu.strength, result, it.at)));
            }
            _ => {}
        }
    }

    // What a list of results is worth is the rating's own business, but the list must be this one.
    let shown = &person.statistics;
    let dates = count.ratings.points.iter().map(|it| it.at).chain(rated.iter().map(|it| it.2));
    assert_eq!(Vec::from_iter(shown.ratings.points.iter().map(|it| it.at)), Vec::from_iter(dates));
    let mut rating = count.ratings.current.clone();
    rated.iter().for_each(|it| rating.add(it.0, it.1));
    assert_eq!(shown.ratings.current, rating);
    count.recent.drain(..count.recent.len().saturating_sub(20));
    assert_eq!(*shown, Statistics { ratings: shown.ratings.clone(), ..count });
    let history = theirs.iter().filter(|it| matches!(it.what, What::Ended(_)));
    assert_eq!(person.history.total(), history.count());
}

/// Gives the result as the rating takes it.
fn count_match(count: &mut Statistics, it: &Finished, side: Option<Player>) -> MatchResult {
    let helped = Player::ALL.into_iter().filter(|&player| side.is_none_or(|it| it == player));
    let is_help = |help: Help| help.hint || help.undo || (help.net && it.seats.cpu().is_some());
    let had_help = helped.map(|player| it.help[player]).any(is_help);
    let result = match it.ending.outcome {
        Outcome::Draw => Draw,
        Outcome::Win(winner) if winner == it.seats.side => Win,
        Outcome::Win(_) => Loss,
    };
    let mut points = 10;
    match (it.seats.pair[1], it.ending.outcome) {
        (Seat::Cpu(cpu), _) => {
            count_result(&mut count.overall, result, had_help);
            count_result(count.rivals.entry(cpu.who).or_default(), result, had_help);
            count.recent.push_back(RecentResult { who: cpu.who, result });
            if let (Rival::Level(level), Win, false)
            | (Rival::Level(level @ Level::Master), Draw, false) = (cpu.who, result, had_help)
                && cpu.strength >= level.strength()
            {
                count.medals.insert(level);
            }
            points = points_against(cpu.strength.get(), result);
        }
        (_, Outcome::Win(winner)) => count.two_player.wins[winner] += 1,
        (_, Outcome::Draw) => count.two_player.draws += 1,
    }
    if it.game.moves().len() >= it.dealt + 10 || (it.dealt > 0 && it.ending.cause == Cause::Line) {
        count.points += if had_help { points / 2 } else { points };
    }
    if result == Win && had_help { Draw } else { result }
}

fn count_result(tally: &mut Tally, result: MatchResult, had_help: bool) {
    let [win, draw, loss] = [Win, Draw, Loss].map(|it| u32::from(it == result));
    (tally.wins, tally.draws, tally.losses) =
        (tally.wins + win, tally.draws + draw, tally.losses + loss);
    tally.wins_with_help += win * u32::from(had_help);
    tally.winning_streak = win * (tally.winning_streak + 1);
    tally.losing_streak = loss * (tally.losing_streak + 1);
    tally.best_streak = tally.best_streak.max(tally.winning_streak);
}

/// On the straight line between the levels to either side.
fn points_against(strength: u16, result: MatchResult) -> u32 {
    let (strengths, units) = (Level::ALL.map(|it| it.strength().get()), [2, 4, 8, 12, 18, 30]);
    let strength = strength.clamp(strengths[0], strengths[5]);
    let above = (1..6).find(|&it| strengths[it] >= strength).unwrap();
    let factor = [(Win, 5), (Draw, 2), (Loss, 1)].iter().find(|it| it.0 == result).unwrap().1;
    let rise = factor * (units[above] - units[above - 1]) * (strength - strengths[above - 1]);
    let rise = f64::from(rise) / f64::from(strengths[above] - strengths[above - 1]);
    u32::from(factor * units[above - 1]) + rise.round() as u32
}

fn check_progress(theirs: &[&Fact], Person { progress, .. }: &Person) {
    let (mut steps, mut strategy) = (BTreeSet::new(), BTreeSet::new());
    let (mut puzzles, mut dailies) = (BTreeSet::new(), BTreeSet::new());
    for fact in theirs {
        match &fact.what {
            What::Opening(it) => {
                steps.extend(&it.progress.journey.passed);
                strategy.extend(&it.progress.strategy);
                puzzles.extend(&it.progress.puzzles);
                dailies.extend(&it.progress.dailies);
            }
            &What::Journeyed { step, attempt, .. } if attempt != Attempt::Missed => {
                _ = steps.insert(step)
            }
            &What::StrategyLesson { theme, .. } => _ = strategy.insert(theme),
            &What::Solved { problem: ProblemId::Puzzle(id, _), daily, .. } => {
                puzzles.insert(id);
                dailies.extend(daily);
            }
            _ => {}
        }
    }
    assert_eq!((&progress.journey.passed, &progress.strategy), (&steps, &strategy));
    assert_eq!((&progress.puzzles, &progress.dailies), (&puzzles, &dailies));
}

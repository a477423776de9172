//! A person, to and from the latest version.

use super::matches::{DATES, load_link, read, spell};
use super::{Flaw, v1, v2};
use crate::household::analysis::Analysis;
use crate::household::links;
use crate::household::person::{Person, Preferences};
use crate::household::reviews::Digest;
use crate::household::standing::{Point, Standing};
use crate::household::statistics::{RecentResult, Statistics, Tally, TwoPlayerTally};
use crate::matches::ending::MatchResult;
use crate::move_tree::MoveTree;
use crate::rating::{Glicko, Rating};

alike!(Preferences, v2::Preferences,
    strength match_me side take_turns help confirm_moves show_rating show_values);
alike!(Digest, v2::Digest, id accuracy moments faults);
alike!(TwoPlayerTally, v1::TwoPlayerTally, wins draws);
alike!(Tally, v1::Tally, wins draws losses assisted_wins winning_streak losing_streak best_streak);

impl From<&Person> for v2::Person {
    fn from(person: &Person) -> Self {
        let Person {
            id,
            name,
            colour,
            preferences,
            statistics,
            progress,
            digests,
            analysis,
            lately,
            links,
        } = person;
        let recent = |it: &RecentResult| v1::Recent { level: it.level, fate: it.result.into() };
        Self {
            id: *id,
            name: name.clone(),
            colour: *colour,
            preferences: preferences.into(),
            statistics: v1::Statistics {
                overall: (&statistics.overall).into(),
                levels: statistics.levels.iter().map(|(&level, it)| (level, it.into())).collect(),
                two_player: (&statistics.two_player).into(),
                recent: statistics.recent.iter().map(recent).collect(),
                points: statistics.points,
            },
            best_win: statistics.best_win,
            standing: (&statistics.standing).into(),
            progress: progress.into(),
            lately: lately.into(),
            links: links.iter().map(Into::into).collect(),
            digests: digests.iter().map(Into::into).collect(),
            analysis: (*analysis != Analysis::default()).then(|| analysis.into()),
        }
    }
}

impl TryFrom<v2::Person> for Person {
    type Error = Flaw;

    fn try_from(stored: v2::Person) -> Result<Self, Flaw> {
        let v2::Person { id, name, colour, preferences, statistics, progress, .. } = stored;
        let recent = |v1::Recent { level, fate }| RecentResult { level, result: fate.into() };
        let statistics = Statistics {
            overall: statistics.overall.into(),
            levels: statistics.levels.into_iter().map(|(level, it)| (level, it.into())).collect(),
            two_player: statistics.two_player.into(),
            recent: statistics.recent.into_iter().map(recent).collect(),
            points: statistics.points,
            best_win: stored.best_win,
            standing: stored.standing.into(),
        };
        let is_dated = statistics.standing.trail.iter().all(|point| DATES.contains(&point.at));
        if !is_dated || !statistics.is_possible() {
            return Err("the statistics contradict themselves");
        }
        if stored.links.len() > 2 * links::LIMIT {
            return Err("there are too many matches by link");
        }
        let links = stored.links.into_iter();
        Ok(Self {
            id,
            name,
            colour,
            preferences: preferences.into(),
            statistics,
            progress: progress.try_into()?,
            lately: stored.lately.into(),
            links: links.map(|link| load_link(link, id)).collect::<Result<_, _>>()?,
            digests: stored.digests.into_iter().map(Into::into).collect(),
            analysis: stored.analysis.map(TryInto::try_into).transpose()?.unwrap_or_default(),
        })
    }
}

impl From<&Standing> for v2::Standing {
    fn from(Standing { rating, trail, awaits_history }: &Standing) -> Self {
        Self {
            rating: rating.into(),
            trail: trail.iter().map(|it| (it.at, it.value, it.is_provisional)).collect(),
            awaits_history: *awaits_history,
        }
    }
}

impl From<v2::Standing> for Standing {
    fn from(v2::Standing { rating, trail, awaits_history }: v2::Standing) -> Self {
        let point = |(at, value, is_provisional)| Point { at, value, is_provisional };
        Self {
            rating: rating.into(),
            trail: trail.into_iter().map(point).collect(),
            awaits_history,
        }
    }
}

impl From<&Rating> for v2::Rating {
    fn from(rating: &Rating) -> Self {
        let (results, settled) = match rating {
            Rating::Provisional(results) => (&results[..], None),
            Rating::Settled(it) => (&[][..], Some([it.rating, it.deviation, it.volatility])),
        };
        let results = results.iter().map(|&(against, result)| (against, result.into()));
        Self { results: results.collect(), settled }
    }
}

impl From<v2::Rating> for Rating {
    fn from(v2::Rating { results, settled }: v2::Rating) -> Self {
        let results = results.into_iter().map(|(against, fate)| (against, fate.into()));
        match settled {
            Some([rating, deviation, volatility]) => {
                Self::Settled(Glicko { rating, deviation, volatility })
            }
            None => Self::Provisional(results.collect()),
        }
    }
}

impl From<&Analysis> for v2::Analysis {
    fn from(Analysis { tree, is_own_work }: &Analysis) -> Self {
        Self {
            start: *tree.showing().start(),
            lines: tree.lines().iter().map(|line| spell(line)).collect(),
            place: tree.place(),
            own_work: *is_own_work,
        }
    }
}

impl TryFrom<v2::Analysis> for Analysis {
    type Error = Flaw;

    fn try_from(
        v2::Analysis { start, lines, place, own_work }: v2::Analysis,
    ) -> Result<Self, Flaw> {
        let lines = lines.iter().map(|line| read(line)).collect::<Result<_, _>>()?;
        let tree = MoveTree::of_lines(start, lines, place).ok_or("an analysis is impossible")?;
        Ok(Self { tree, is_own_work: own_work })
    }
}

impl From<MatchResult> for v1::Fate {
    fn from(result: MatchResult) -> Self {
        match result {
            MatchResult::Win => Self::Win,
            MatchResult::Draw => Self::Draw,
            MatchResult::Loss => Self::Loss,
        }
    }
}

impl From<v1::Fate> for MatchResult {
    fn from(fate: v1::Fate) -> Self {
        match fate {
            v1::Fate::Win => Self::Win,
            v1::Fate::Draw => Self::Draw,
            v1::Fate::Loss => Self::Loss,
        }
    }
}

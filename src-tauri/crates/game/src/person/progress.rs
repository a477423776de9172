//! Lessons taken and puzzles solved, and those that are to come back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Puzzle, PuzzleId, Theme};
use sttt_engine::Strength;

use super::repetition::Repetition;
use crate::journey::{Journey, Step};
use crate::matches::ending::MatchResult;
use crate::rating::Rating;

/// Only this many of their latest mistakes come back.
const MISTAKE_LIMIT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) journey: Journey,
    /// The strategy lessons that are done.
    pub(crate) strategy: BTreeSet<Theme>,
    /// Those that have been solved, even if with help.
    pub(crate) puzzles: BTreeSet<PuzzleId>,
    /// Those that have been missed, until they are learnt.
    pub(crate) missed: BTreeMap<PuzzleId, Repetition>,
    /// From the first attempt at each puzzle.
    pub(crate) rating: Rating,
    /// The days on which any of the three was solved, counted from 1970.
    pub(crate) dailies: BTreeSet<i32>,
    /// The latest of those days, with the puzzles that were solved for it.
    pub(crate) latest_daily: (i32, BTreeSet<PuzzleId>),
    /// Oldest first.
    pub(crate) mistakes: Vec<OwnMistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnMistake {
    pub(crate) exercise: Exercise,
    /// Whether it ever has been, even if with help.
    pub(crate) solved: bool,
    pub(crate) repetition: Repetition,
}

/// Something to solve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Problem {
    Shipped(&'static Puzzle),
    Own(Exercise),
}

/// A [`Problem`] as a fact names it. The puzzle may no longer be shipped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum ProblemId {
    /// With its rating at the time.
    Puzzle(PuzzleId, u16),
    Mistake(Exercise),
}

impl Problem {
    pub(crate) fn id(self) -> ProblemId {
        match self {
            Self::Shipped(puzzle) => ProblemId::Puzzle(puzzle.id, puzzle.rating),
            Self::Own(exercise) => ProblemId::Mistake(exercise),
        }
    }
}

impl Progress {
    /// Adds a mistake, unless an earlier review of the same game already has.
    pub(crate) fn add_mistake(&mut self, exercise: Exercise, today: i32) {
        if !self.has_mistake(&exercise) {
            let repetition = Repetition::missed(today);
            self.mistakes.push(OwnMistake { exercise, solved: false, repetition });
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKE_LIMIT));
        }
    }

    pub(crate) fn has_mistake(&self, exercise: &Exercise) -> bool {
        self.mistakes.iter().any(|known| known.exercise.position() == exercise.position())
    }

    fn mistakes_like(&mut self, exercise: Exercise) -> impl Iterator<Item = &mut OwnMistake> {
        self.mistakes.iter_mut().filter(move |known| known.exercise == exercise)
    }

    pub(crate) fn has_met(&self, id: PuzzleId) -> bool {
        self.puzzles.contains(&id) || self.missed.contains_key(&id)
    }

    /// Records whether `problem` was solved with no hint and no wrong move.
    pub(crate) fn attempt(&mut self, problem: ProblemId, is_solved: bool, today: i32) {
        match problem {
            ProblemId::Mistake(exercise) => {
                for OwnMistake { repetition, .. } in self.mistakes_like(exercise) {
                    if is_solved {
                        repetition.solve(today)
                    } else {
                        *repetition = Repetition::missed(today)
                    }
                }
            }
            ProblemId::Puzzle(id, rating) => {
                if let Some(against) = Strength::new(rating).ok().filter(|_| !self.has_met(id)) {
                    let result = if is_solved { MatchResult::Win } else { MatchResult::Loss };
                    self.rating.add(against, result);
                }
                if is_solved {
                    self.missed.entry(id).and_modify(|it| it.solve(today));
                    self.missed.retain(|_, repetition| !repetition.is_learnt());
                } else {
                    self.missed.insert(id, Repetition::missed(today));
                }
            }
        }
    }

    pub(crate) fn solve(&mut self, problem: ProblemId) {
        match problem {
            ProblemId::Puzzle(id, _) => _ = self.puzzles.insert(id),
            ProblemId::Mistake(exercise) => {
                self.mistakes_like(exercise).for_each(|it| it.solved = true)
            }
        }
    }

    pub(crate) fn solve_daily(&mut self, day: i32, problem: ProblemId) {
        let ProblemId::Puzzle(id, _) = problem else { return };
        if self.latest_daily.0 != day {
            self.latest_daily = (day, BTreeSet::new());
        }
        self.latest_daily.1.insert(id);
        self.dailies.insert(day);
    }

    pub(crate) fn has_solved_daily(&self, day: i32, id: PuzzleId) -> bool {
        self.latest_daily.0 == day && self.latest_daily.1.contains(&id)
    }

    /// Their own mistakes, latest first, and then the puzzles.
    pub(crate) fn due(&self, today: i32) -> impl Iterator<Item = Problem> {
        let own = self.mistakes.iter().rev().filter(move |it| it.repetition.is_due(today));
        let missed = self.missed.iter().filter(move |(_, repetition)| repetition.is_due(today));
        let shipped = missed.filter_map(|(&id, _)| Puzzle::with_id(id).map(Problem::Shipped));
        own.map(|mistake| Problem::Own(mistake.exercise)).chain(shipped)
    }

    /// What has come back, and then their own mistakes that they have never solved.
    pub(crate) fn to_try_again(&self, today: i32) -> impl Iterator<Item = Problem> {
        let waits = move |it: &&OwnMistake| !it.solved && !it.repetition.is_due(today);
        let unsolved = self.mistakes.iter().rev().filter(waits);
        self.due(today).chain(unsolved.map(|mistake| Problem::Own(mistake.exercise)))
    }

    /// The first minute counts as one.
    pub(crate) fn lessons_done(&self) -> usize {
        usize::from(self.journey.passed.contains(&Step::FirstMinute)) + self.strategy.len()
    }

    /// Adds what `other` has. Where both have a puzzle rating or a repetition, this one's stays.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let unmet = other.missed.iter().filter(|&(&id, _)| !self.has_met(id));
        self.missed.extend(unmet.collect::<Vec<_>>());
        self.journey.passed.extend(&other.journey.passed);
        self.strategy.extend(&other.strategy);
        self.puzzles.extend(&other.puzzles);
        self.dailies.extend(&other.dailies);
        if self.rating == Rating::default() {
            self.rating.clone_from(&other.rating);
        }
        let (known, new): (Vec<OwnMistake>, _) =
            other.mistakes.iter().partition(|it| self.has_mistake(&it.exercise));
        for solved in known.iter().filter(|it| it.solved) {
            self.solve(ProblemId::Mistake(solved.exercise));
        }
        self.mistakes.splice(..0, new);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKE_LIMIT));
    }
}

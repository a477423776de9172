//! Explains a move by what tells it from another.

mod causes;
mod gain;

use sttt_engine::Score;
use sttt_rules::{Move, Position};

use self::causes::Cause;
pub(crate) use self::gain::plans;
use crate::outlook::{points, winners_moves};
use crate::searcher::ScoredMove;
use crate::tactics::Play;
use crate::variation::{NEAR, Variation};
use crate::{Fault, Grade, Highlight, Reason, Solver};

/// The positions that the solver may expand for one comparison.
pub(crate) const SOLVER_NODES: u64 = 10_000;

/// The lines after two moves of one position.
pub(crate) struct Comparison {
    pub(crate) better: Variation,
    pub(crate) worse: Variation,
}

/// A fact about a move, what it mentions, and the line that shows it.
#[derive(Clone)]
pub(crate) struct Explanation<Fact> {
    pub(crate) fact: Fact,
    pub(crate) highlight: Highlight,
    pub(crate) line: Vec<Move>,
}

/// The moves that a reason must not be as true of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Against {
    /// The worse move, which was played.
    Played,
    /// Every other legal move, of which the worse move is the best.
    All,
}

impl Comparison {
    /// `None` if either move is illegal.
    pub(crate) fn new(
        position: &Position,
        better: &ScoredMove,
        worse: &ScoredMove,
        solver: &mut Solver,
    ) -> Option<Self> {
        let [better, worse] = [better, worse].map(|choice| {
            let mut variation = Variation::new(position, choice)?;
            // If the solver runs out of nodes, the engine's own line is kept.
            variation.shorten_win(solver).ok();
            Some(variation)
        });
        Some(Self { better: better?, worse: worse? })
    }

    /// The expected points that the worse move gives up.
    fn loss(&self) -> f32 {
        points(self.better.score) - points(self.worse.score)
    }

    /// Whether the worse move loses more than a good move may.
    pub(crate) fn is_clear(&self) -> bool {
        Grade::of_choice(self.better.score, self.loss()) > Grade::Good
    }

    /// What is wrong with the worse move.
    pub(crate) fn fault(&self) -> Explanation<Fault> {
        self.explained(self.cause())
    }

    /// The same where no stakes are told, so that a small cause is better than none.
    pub(crate) fn any_fault(&self) -> Explanation<Fault> {
        self.explained(self.any_cause())
    }

    fn explained(&self, cause: Cause) -> Explanation<Fault> {
        let line = self.worse.cut(cause.worse_plies());
        Explanation { fact: cause.fault, highlight: cause.fault.highlight(self), line }
    }

    /// Why the better move is better. `others_lose` says that every other move is proven to lose.
    pub(crate) fn reason(&self, against: Against, others_lose: bool) -> Explanation<Reason> {
        let (best, is_hint) = (self.better.first(), against == Against::All);
        let (cause, visible) = (self.cause(), self.visible_reason(against));
        let (reason, plies) = match (self.better.score, self.worse.score) {
            _ if best.wins_match() => (Reason::WinsMatch, 1),
            (Score::Win { plies }, worse) => {
                let moves = winners_moves(plies);
                // The length of a distant win is only a bound.
                let as_quick =
                    matches!(worse, Score::Win { plies: its } if its <= plies || moves > NEAR);
                let win = Reason::ForcesWin { moves, finish: self.better.finish() };
                match visible {
                    _ if as_quick && !is_hint => (Reason::OneOfSeveral, 1),
                    _ if moves <= NEAR => (win, plies.into()),
                    _ => (win, visible.map_or(1, |(_, plies)| plies)),
                }
            }
            _ if others_lose => (Reason::OnlyDefence, 1),
            (Score::Loss { .. }, _) if is_hint => (Reason::FightsOn, 1),
            scores => visible.unwrap_or(match scores {
                (Score::Draw, Score::Loss { .. }) => (Reason::HoldsDraw, 1),
                _ if self.is_clear() || !is_hint && self.loss() > 0.0 => (Reason::NoCrispReason, 1),
                _ => (Reason::OneOfSeveral, 1),
            }),
        };
        let difference = if is_hint { 1 } else { cause.better_plies() };
        reason.explained(self.better.up_to(plies.max(difference)))
    }

    /// A reason that needs no proof, and the plies that show it.
    fn visible_reason(&self, against: Against) -> Option<(Reason, usize)> {
        let (best, worse) = (self.better.first(), self.worse.first());
        let (others, causes): (Vec<_>, Vec<_>) = match against {
            Against::Played => (vec![*worse], vec![self.cause()]),
            Against::All => (
                Play::all(&best.before).filter(|other| other.mv != best.mv).collect(),
                // Between moves that are as good as each other, the lines differ by chance.
                self.causes().filter(|_| self.is_clear()).collect(),
            ),
        };
        let mirrors = causes.iter().filter_map(|cause| Some((cause.reason?, cause.better_plies())));
        // Prefer a reason about the whole line to one about its first move.
        let (plans, mirrors): (Vec<_>, Vec<_>) = mirrors
            .filter(|(reason, _)| against == Against::Played || !reason.only_avoids())
            .partition(|(reason, plies)| *plies > 2 && !reason.only_avoids());
        let (boards, lesser) = Reason::seen(best)
            .into_iter()
            .map(|reason| (reason, 1))
            .partition(|(it, _)| it.wins_board());
        let mut reasons = [plans, boards, mirrors, lesser].into_iter().flatten();
        let is_large = Grade::of_loss(self.loss()) == Grade::Blunder;
        reasons.find(|(it, _)| {
            let is_too_small = is_large && it.is_small();
            !is_too_small && !others.iter().any(|other| it.fits(other))
        })
    }
}

/// Why `best` is best. `runner_up` is the best of the other moves, and `None` if there are none.
pub(crate) fn reason_for_best(
    position: &Position,
    best: &ScoredMove,
    runner_up: Option<&ScoredMove>,
    solver: &mut Solver,
) -> Option<Explanation<Reason>> {
    if let Some(runner_up) = runner_up {
        let comparison = Comparison::new(position, best, runner_up, solver)?;
        return Some(comparison.reason(Against::All, !best.loses() && runner_up.loses()));
    }
    let mut only = Variation::new(position, best)?;
    only.shorten_win(solver).ok();
    Some(match only.score {
        _ if only.first().wins_match() => Reason::WinsMatch.explained(only.up_to(1)),
        Score::Win { plies } => {
            let moves = winners_moves(plies);
            Reason::ForcesWin { moves, finish: only.finish() }
                .explained(only.up_to(if moves <= NEAR { plies.into() } else { 1 }))
        }
        _ => Reason::OnlyMove.explained(only.up_to(1)),
    })
}

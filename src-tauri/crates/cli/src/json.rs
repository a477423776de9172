//! The objects that `--json` prints, as docs/cli.md describes them. Scripts rely on these names, so
//! they are kept apart from the coach's types, which are free to change. Grades, stakes, reasons, faults
//! and ideas are the exception: a test pins how the coach spells them.

use serde::Serialize;
use sttt_coach::{
    Advice, Evaluation, Fault, Grade, Idea, Line, MoveReview, Outlook, Reason, Stakes, Story,
};
use sttt_engine::Strength;
use sttt_rules::{ByPlayer, Move, Outcome, Player, Slot};

/// What `sttt review --json` prints.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Review<'a> {
    moves: Vec<ReviewedMove<'a>>,
    dealt: usize,
    accuracy: ByPlayer<Option<u8>>,
    turning_points: Vec<usize>,
    moments: Vec<usize>,
    deciding_move: Option<usize>,
    best_moves: ByPlayer<Option<usize>>,
}

impl<'a> Review<'a> {
    pub(crate) fn new(
        moves: &'a [MoveReview],
        dealt: usize,
        story: &Story,
        strengths: ByPlayer<Option<Strength>>,
    ) -> Self {
        let chosen = &moves[dealt..];
        let summary = sttt_coach::summarize(chosen);
        Self {
            moves: moves.iter().map(ReviewedMove::from).collect(),
            dealt,
            accuracy: summary.accuracy,
            turning_points: summary.turning_points,
            moments: sttt_coach::moments(chosen, strengths),
            deciding_move: story.deciding_move,
            best_moves: sttt_coach::best_moves(chosen),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReviewedMove<'a> {
    r#move: Move,
    index: usize,
    player: Player,
    played: Move,
    forced: bool,
    best: Move,
    grade: Grade,
    before: Value,
    after: Value,
    loss: f32,
    stakes: Option<Stakes>,
    reason: Reason,
    reason_highlight: Highlight<'a>,
    fault: Option<Fault>,
    fault_highlight: Highlight<'a>,
    refutation: &'a [Move],
    best_line: &'a [Move],
    seen_with: &'a [u32],
}

impl<'a> From<&'a MoveReview> for ReviewedMove<'a> {
    fn from(review: &'a MoveReview) -> Self {
        let highlight =
            |it: &'a sttt_coach::Highlight| Highlight { cells: &it.cells, boards: &it.boards };
        Self {
            r#move: review.played,
            index: review.index,
            player: review.player,
            played: review.played,
            forced: review.forced,
            best: review.best,
            grade: review.grade,
            before: review.before.into(),
            after: review.after.into(),
            loss: review.loss,
            stakes: review.stakes(),
            reason: review.reason,
            reason_highlight: highlight(&review.reason_highlight),
            fault: review.fault,
            fault_highlight: highlight(&review.fault_highlight),
            refutation: &review.refutation,
            best_line: &review.best_line,
            seen_with: &review.seen_with,
        }
    }
}

#[derive(Serialize)]
struct Highlight<'a> {
    cells: &'a [Move],
    boards: &'a [Slot],
}

/// What `sttt hint --json` prints.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hint<'a> {
    r#move: Move,
    idea: Idea,
    reason: Reason,
    as_good: &'a [Move],
}

impl<'a> From<&'a Advice> for Hint<'a> {
    fn from(advice: &'a Advice) -> Self {
        let Advice { best, idea, reason, ref as_good, .. } = *advice;
        Self { r#move: best, idea, reason, as_good }
    }
}

/// What `sttt analyse --json` prints.
#[derive(Serialize)]
pub(crate) struct Analysis<'a> {
    player: Player,
    depth: u8,
    moves: Vec<AnalysedMove<'a>>,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(player: Player, evaluation: &'a Evaluation) -> Self {
        let analysed = |Line { moves, outlook, .. }: &'a Line| AnalysedMove {
            r#move: moves[0],
            value: (*outlook).into(),
            line: moves,
        };
        Self {
            player,
            depth: evaluation.depth,
            moves: evaluation.lines.iter().map(analysed).collect(),
        }
    }
}

#[derive(Serialize)]
struct AnalysedMove<'a> {
    r#move: Move,
    value: Value,
    line: &'a [Move],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Value {
    x_chances: f32,
    proven: Option<Outcome>,
    win_within: Option<u8>,
}

impl From<Outlook> for Value {
    fn from(Outlook { x_chances, proven, win_within }: Outlook) -> Self {
        Self { x_chances, proven, win_within }
    }
}

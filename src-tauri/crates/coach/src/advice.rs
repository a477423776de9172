//! A hint: a move that is about as good as any, and why.

mod choice;
mod price;
mod remark;

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Move, Player, Position};
use ts_rs::TS;

use self::choice::Choice;
pub use self::price::Price;
pub use self::remark::{Landing, Remark};
use crate::comparison::{Explanation, SOLVER_NODES, reason_for_best};
use crate::searcher::Searcher;
use crate::tactics::{Play, live_boards};
use crate::{Finish, Highlight, Idea, Outlook, Reason, Solver};

/// To find the best move, and then to rank the others.
const NODES: u64 = 1_000_000;
const RANKING_NODES: u64 = 350_000;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The move to play: of those that are about as good as any, the easiest to explain.
    pub best: Move,
    /// Why.
    pub reason: Reason,
    /// How that is told: one sentence or two.
    pub remarks: Vec<Remark>,
    /// Worse moves that those warn of.
    pub avoid: Vec<Move>,
    /// The other moves that are as good, and of which the reason is as true.
    pub as_good: Vec<Move>,
    /// What the remarks mention. The cells always include `best`.
    pub highlight: Highlight,
    /// How the position stands.
    pub outlook: Outlook,
    /// `best` and what follows it, as far as it takes to show the reason.
    pub line: Vec<Move>,
    /// What to look for: the first step of a hint.
    pub idea: Idea,
    /// What the idea mentions. It never singles out `best`.
    pub idea_highlight: Highlight,
}

/// A move to play and its reason, always the same for one position.
/// `None` if the game is over or `stop` was set.
pub fn advise(engine: &mut Engine, position: &Position, stop: &AtomicBool) -> Option<Advice> {
    let mut searcher = Searcher::new(engine, stop);
    let best = searcher.search(position, None, NODES)?.best_other?;
    let outlook = Outlook::new(best.score, position.turn());
    let mut ranked = searcher.rank(position, RANKING_NODES)?;
    ranked.retain(|other| other.mv != best.mv);
    ranked.insert(0, best);

    let choice = Choice::among(position, &ranked)?;
    let Choice { play, point, .. } = choice;
    let (chosen, others): (Vec<_>, Vec<_>) = ranked.iter().partition(|it| it.mv == play.mv);
    let solver = &mut Solver::with_budget(SOLVER_NODES, stop);
    let proved = reason_for_best(position, chosen[0], others.first().copied(), solver)?;
    let is_only_defence = proved.fact == Reason::OnlyDefence;
    let (explanation, start) = explain(&play, point, proved);
    let Explanation { fact: reason, line, .. } = explanation.clone();
    let Explanation { fact: told, highlight, .. } = start.unwrap_or(explanation);

    let (idea, idea_highlight) = Idea::behind(told, &play, choice.foil(told).as_ref());
    let remarks = Remark::all(told, idea, &play, is_only_defence);
    let mut highlight = match remarks[0] {
        Remark::Reason(_) => highlight,
        _ => idea_highlight.clone(),
    };
    highlight.add_cells([play.mv]);
    remarks.iter().for_each(|remark| remark.light(&play, &mut highlight));
    let avoid = choice.avoid(&remarks);
    if matches!(remarks[0], Remark::Warning(Idea::AvoidThreat { .. })) {
        avoid.iter().for_each(|it| highlight.add_threat(position, play.after.turn(), it.cell));
    }
    let as_good = choice.as_good(reason, &ranked);
    highlight.cells.extend(as_good.iter().filter(|_| reason == Reason::OneOfSeveral));

    (!stop.load(Ordering::Relaxed)).then_some(Advice {
        best: play.mv,
        reason,
        avoid,
        remarks,
        as_good,
        highlight,
        outlook,
        line,
        idea,
        idea_highlight,
    })
}

/// The reason for `play`, from its `point` and what the search has `proved`. With a win that takes
/// some moves comes what its start can be seen to do, which is told in its place.
fn explain(
    play: &Play,
    point: Option<Reason>,
    proved: Explanation<Reason>,
) -> (Explanation<Reason>, Option<Explanation<Reason>>) {
    let explained = |reason: Reason| reason.explained(&[*play]);
    let is_dead = Player::ALL.into_iter().all(|side| live_boards(&play.before, side).is_empty());
    let is_trapped =
        Play::all(&play.before).all(|it| Play::all(&it.after).any(|it| it.wins_match()));
    // Beside a swap, only a board that is won, or a gain in one that decides the match, is the point.
    let decides = |side| play.before.needed_boards(side).contains(play.mv.board);
    let is_decisive = Player::ALL.into_iter().any(decides)
        && point.is_some_and(|it| !it.is_small() && !it.is_about_the_send(play.mv));
    let swap = swap(play).filter(|it| it.fact.wins_board() || !play.wins_board() && !is_decisive);
    let point = swap.or(point.map(explained));
    // Any point is easier to see than a plan, but a small one is not why a move wins or holds.
    let large = point.clone().filter(|point| !point.fact.is_small());
    match proved.fact {
        _ if is_dead => (explained(Reason::NoLineLeft), None),
        _ if is_trapped => (explained(Reason::Trapped), None),
        Reason::WinsMatch | Reason::ForcesWin { finish: Some(Finish::Trap { .. }), .. } => {
            (proved, None)
        }
        Reason::ForcesWin { .. } => (proved, large),
        Reason::OnlyDefence => (large.unwrap_or(proved), None),
        _ => (point.unwrap_or(proved), None),
    }
}

/// What `play` gets in return, if the opponent takes the board that it offers.
fn swap(play: &Play) -> Option<Explanation<Reason>> {
    let take = Play::all(&play.after).find(Play::wins_board)?;
    match Price::all(play).next()? {
        Price::Trades { board, gain } | Price::TradesForFreeMove { board, gain: Some(gain) } => {
            let win = Play::all(&take.after).find(|it| it.mv.board == gain && it.wins_board())?;
            Some(Reason::Sacrifices { board, gain }.explained(&[*play, take, win]))
        }
        Price::Evens { board: given, .. } => {
            let board = play.mv.board;
            let reason = match play.new_needed_boards().iter().find(|&it| it != given) {
                Some(target) => Reason::WinsBoardAndThreatens { board, target },
                None => Reason::WinsBoard { board },
            };
            Some(reason.explained(&[*play]))
        }
        _ => None,
    }
}

//! A hint: the best move, and why.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::Engine;
use sttt_rules::{Move, Position, Slot, SlotSet};
use ts_rs::TS;

use crate::comparison::{Explanation, SOLVER_NODES, reason_for_best};
use crate::outlook::points;
use crate::searcher::{ScoredMove, Searcher};
use crate::tactics::Play;
use crate::{Highlight, Idea, Outlook, Reason, Solver};

/// To find the best move, and then to rank the others.
const NODES: u64 = 1_000_000;
const RANKING_NODES: u64 = 350_000;

/// Two moves that differ by less than this many expected points are as good as each other.
const ALIKE: f32 = 0.02;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The move to play.
    pub best: Move,
    /// Why.
    pub reason: Reason,
    /// What the reason mentions. The cells always include `best`, and `as_good`.
    pub highlight: Highlight,
    /// The other moves that are about as good, and of which the reason's sentence is as true.
    pub as_good: Vec<Move>,
    /// What `best` seems to cost, which a reason should not pass over.
    pub price: Option<Price>,
    /// How the position stands.
    pub outlook: Outlook,
    /// `best` and what follows it, as far as it takes to show the reason.
    pub line: Vec<Move>,
    /// What to look for: the first step of a hint.
    pub idea: Idea,
    /// What the idea mentions. It never singles out `best`.
    pub idea_highlight: Highlight,
}

/// What a best move can be seen to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Price {
    /// "Winning board {board} can wait."
    Waits { board: Slot },
    /// "Board {board} is worth giving up."
    GivesBoard { board: Slot },
    /// "A free move is worth giving here."
    GivesFreeMove,
}

impl Price {
    pub(crate) fn of(play: &Play) -> Option<Self> {
        let waits = tempting(play).first().map(|other| Self::Waits { board: other.mv.board });
        let gift =
            play.board_winning_replies().next().map(|it| Self::GivesBoard { board: it.board });
        waits.or(play.gives_free_move().then_some(Self::GivesFreeMove)).or(gift)
    }
}

/// The moves that would win a board, if `play` wins none.
fn tempting(play: &Play) -> Vec<Play> {
    Play::all(&play.before).filter(|other| other.wins_board() && !play.wins_board()).collect()
}

/// The best move and its reason, always the same for one position.
/// `None` if the game is over or `stop` was set.
pub fn advise(engine: &mut Engine, position: &Position, stop: &AtomicBool) -> Option<Advice> {
    let mut searcher = Searcher::new(engine, stop);
    let best = searcher.search(position, None, NODES)?.best_other?;
    let mut others = searcher.rank(position, RANKING_NODES)?;
    others.retain(|other| other.mv != best.mv);
    let solver = &mut Solver::with_budget(SOLVER_NODES, stop);
    let proved = reason_for_best(position, &best, others.first(), solver)?;

    let play = Play::new(position, best.mv)?;
    let plays_near = |model: &ScoredMove, margin: f32| -> Vec<Play> {
        let is_near = |it: &&ScoredMove| (points(it.score) - points(model.score)).abs() < margin;
        others.iter().rev().filter(is_near).filter_map(|it| Play::new(position, it.mv)).collect()
    };
    // A deeper search might find any of the lowest moves to be the worst.
    let worst = others.last().map_or(Vec::new(), |last| {
        plays_near(last, ALIKE.max((points(best.score) - points(last.score)) / 3.0))
    });
    // A player who can win a board wants to know why not.
    let point = Reason::point(&play, &[worst.clone(), tempting(&play)].concat())
        .or_else(|| Reason::point(&play, &worst))
        .or_else(|| Reason::point(&play, worst.get(..1)?));
    // Any point is easier to see than a plan, but a small one is not why a move wins or holds.
    let point = point.filter(|point| match proved.fact {
        Reason::WinsMatch | Reason::ForcesWin { moves: ..=2, .. } => false,
        Reason::ForcesWin { .. } | Reason::OnlyDefence => !point.is_small(),
        _ => true,
    });
    let Explanation { fact: reason, mut highlight, line } =
        point.map_or(proved, |point| point.explained(&[play]));

    let shares = |other: &Play| match reason {
        Reason::OneOfSeveral => true,
        Reason::KeepsOut { .. } | Reason::KeepsFromCentre => Reason::seen(other).contains(&reason),
        _ => false,
    };
    // Proven moves differ in length, and one with a price needs its own sentence.
    let alike = if best.is_proven() || Price::of(&play).is_some() {
        Vec::new()
    } else {
        plays_near(&best, ALIKE)
    };
    let as_good: Vec<_> = alike.into_iter().filter(shares).map(|other| other.mv).collect();
    let names_no_price = matches!(
        reason,
        Reason::WinsMatch
            | Reason::ForcesWin { moves: ..=2, .. }
            | Reason::OnlyMove
            | Reason::Sacrifices { .. }
            | Reason::FightsOn
            | Reason::OneOfSeveral
            | Reason::NoCrispReason
    );
    let price = Price::of(&play).filter(|_| !names_no_price);
    if let Some(Price::Waits { board } | Price::GivesBoard { board }) = price {
        highlight = Highlight::new(
            highlight.cells,
            highlight.boards.into_iter().chain([board]).collect::<SlotSet>(),
        );
    }
    if !as_good.is_empty() {
        highlight.cells = [&[best.mv], &as_good[..]].concat();
    }
    let (idea, idea_highlight) = Idea::behind(reason, &play, worst.first());
    let outlook = Outlook::new(best.score, position.turn());
    let advice = Advice {
        best: best.mv,
        reason,
        highlight,
        as_good,
        price,
        outlook,
        line,
        idea,
        idea_highlight,
    };
    (!stop.load(Ordering::Relaxed)).then_some(advice)
}

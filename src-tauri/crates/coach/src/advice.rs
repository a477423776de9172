//! A hint: a move that is as good as any, and why.

mod price;

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use sttt_engine::{Engine, Score};
use sttt_rules::{Move, Player, Position};
use ts_rs::TS;

pub use self::price::Price;
use self::price::tempting;
use crate::comparison::{Explanation, SOLVER_NODES, reason_for_best};
use crate::outlook::points;
use crate::searcher::{ScoredMove, Searcher};
use crate::tactics::{Play, live_boards, winning_cells};
use crate::{Finish, Highlight, Idea, Outlook, Reason, Solver, Worth};

/// To find the best move, and then to rank the others.
const NODES: u64 = 1_000_000;
const RANKING_NODES: u64 = 350_000;

/// Two moves that differ by less than this many expected points are as good as each other.
const ALIKE: f32 = 0.02;

/// A move that loses less than this can be advised, if it is easier to explain than the best.
const SOUND: f32 = 0.04;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The move to play: of those that are as good as any, the easiest to explain.
    pub best: Move,
    /// Why.
    pub reason: Reason,
    /// If the reason is a win that takes some moves: what `best` can be seen to do at once.
    pub start: Option<Reason>,
    /// Why the board of that, or else of the reason, matters. A price takes its place.
    pub worth: Option<Worth>,
    /// What `best` seems to cost.
    pub price: Option<Price>,
    /// The other moves that are about as good, and of which the reason's sentence is as true.
    pub as_good: Vec<Move>,
    /// What all of those mention. The cells always include `best`.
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

/// A move that could be advised, and what there is to say of it.
struct Choice {
    play: Play,
    point: Option<Reason>,
    price: Option<Price>,
    /// A worse move, of which the point is false.
    foil: Option<Play>,
}

impl Choice {
    /// `worse` are the lowest of the other moves, the worst first.
    fn new(play: Play, worse: &[Play]) -> Self {
        let worse: Vec<_> = worse.iter().filter(|it| it.mv != play.mv).copied().collect();
        // A player who can win a board wants to know why not.
        let point = Reason::point(&play, &[worse.clone(), tempting(&play)].concat())
            .or_else(|| Reason::point(&play, &worse))
            .or_else(|| Reason::point(&play, worse.get(..1)?));
        let price = Price::of(&play);
        // With nothing else to add, two in a row is told with what it is good for.
        let point = point.map(|point| match point {
            Reason::SetsUpLine { board }
                if price.is_none()
                    && point.worth(&play.before, play.mv).is_none()
                    && winning_cells(&play.before, play.player(), board).is_empty() =>
            {
                Reason::TakesSafeCells { board }
            }
            _ => point,
        });
        Self { play, point, price, foil: worse.first().copied() }
    }

    /// How hard it is to explain. Nothing small is worth a price.
    fn obscurity(&self) -> u8 {
        match (self.point, self.price) {
            (None, _) => 3,
            (Some(_), None) => 0,
            (Some(point), Some(price)) => {
                u8::from(point.is_small()) + u8::from(!price.is_plain() && !point.wins_board())
            }
        }
    }
}

/// A move to play and its reason, always the same for one position.
/// `None` if the game is over or `stop` was set.
pub fn advise(engine: &mut Engine, position: &Position, stop: &AtomicBool) -> Option<Advice> {
    let mut searcher = Searcher::new(engine, stop);
    let best = searcher.search(position, None, NODES)?.best_other?;
    let mut others = searcher.rank(position, RANKING_NODES)?;
    others.retain(|other| other.mv != best.mv);
    let solver = &mut Solver::with_budget(SOLVER_NODES, stop);
    let proved = reason_for_best(position, &best, others.first(), solver)?;

    let [sound, alike] = [SOUND, ALIKE].map(|margin| plays_near(position, &best, &others, margin));
    let choice = choose(&sound, &worst_plays(position, &best, &others), &others)?;
    let Choice { play, point, foil, .. } = choice;
    let is_dead = Player::ALL.into_iter().all(|side| live_boards(position, side).is_empty());
    let is_trapped = Play::all(position).all(|it| Play::all(&it.after).any(|it| it.wins_match()));
    // Any point is easier to see than a plan, but a small one is not why a move wins or holds.
    let large = point.filter(|point| !point.is_small());
    let (explanation, start) = match proved.fact {
        _ if is_dead => (Reason::NoLineLeft.explained(&[play]), None),
        _ if is_trapped => (Reason::Trapped.explained(&[play]), None),
        Reason::WinsMatch | Reason::ForcesWin { finish: Some(Finish::Trap { .. }), .. } => {
            (proved, None)
        }
        Reason::ForcesWin { .. } => (proved, large),
        Reason::OnlyDefence => (large.map_or(proved, |it| it.explained(&[play])), None),
        _ => (point.map_or(proved, |it| it.explained(&[play])), None),
    };
    let Explanation { fact: reason, highlight, line } = explanation;
    let told = start.unwrap_or(reason);
    let mut highlight = start.map_or(highlight, |it| it.explained(&[play]).highlight);

    let price = choice.price.filter(|price| match told {
        Reason::ForcesWin { finish: Some(Finish::Line { .. }), .. } | Reason::OnlyDefence => {
            price.is_plain()
        }
        _ => Some(told) == point,
    });
    let worth = told.worth(position, play.mv).filter(|_| price.is_none());
    let shares = |other: &&Play| match reason {
        Reason::OneOfSeveral => true,
        Reason::KeepsOut { .. } | Reason::KeepsFromCentre => {
            price.is_none() && Price::of(other).is_none() && reason.fits(other)
        }
        _ => false,
    };
    let as_good: Vec<_> =
        alike.iter().filter(|it| it.mv != play.mv).filter(shares).map(|it| it.mv).collect();
    highlight.cells.extend(&as_good);
    highlight.add_boards(price.map(Price::boards).unwrap_or_default());
    worth.inspect(|worth| worth.light(&mut highlight));

    let (idea, idea_highlight) = Idea::behind(told, &play, foil.as_ref());
    (!stop.load(Ordering::Relaxed)).then_some(Advice {
        best: play.mv,
        reason,
        start,
        worth,
        price,
        as_good,
        highlight,
        outlook: Outlook::new(best.score, position.turn()),
        line,
        idea,
        idea_highlight,
    })
}

/// `best`, and then the `others` within `margin` of it. A win has none, or hints might never end it.
fn plays_near(
    position: &Position,
    best: &ScoredMove,
    others: &[ScoredMove],
    margin: f32,
) -> Vec<Play> {
    let is_alike = |other: &&ScoredMove| match (best.score, other.score) {
        (Score::Draw, Score::Draw) => true,
        (Score::Loss { plies }, Score::Loss { plies: its }) => its >= plies,
        (Score::Estimate { .. }, score) => {
            !other.loses() && points(best.score) - points(score) < margin
        }
        _ => false,
    };
    let alike = [best].into_iter().chain(others.iter().filter(is_alike));
    alike.filter_map(|it| Play::new(position, it.mv)).collect()
}

/// The lowest of the `others`, the worst first. A deeper search might find any of them to be that.
fn worst_plays(position: &Position, best: &ScoredMove, others: &[ScoredMove]) -> Vec<Play> {
    let Some(least) = others.last().map(|last| points(last.score)) else { return Vec::new() };
    let margin = ALIKE.max((points(best.score) - least) / 3.0);
    let lowest = others.iter().rev().take_while(|it| points(it.score) - least < margin);
    lowest.filter_map(|it| Play::new(position, it.mv)).collect()
}

/// The first of `sound` that is easiest to explain. Failing a point that is false of the `worst`
/// moves, one that is false of any of the `others` says what to avoid.
fn choose(sound: &[Play], worst: &[Play], others: &[ScoredMove]) -> Option<Choice> {
    let choice =
        sound.iter().map(|&play| Choice::new(play, worst)).min_by_key(Choice::obscurity)?;
    if choice.point.is_some() {
        return Some(choice);
    }
    let foils = others.iter().rev().filter_map(|it| Play::new(&choice.play.before, it.mv));
    let mut contrasts = foils.map(|foil| Choice::new(choice.play, &[foil]));
    Some(contrasts.find(|it| it.point.is_some()).unwrap_or(choice))
}

//! The safety net in a match: a move that it warns of is played only when it is insisted on.

use serde::Serialize;
use sttt_coach::{Margin, Pitfall};
use sttt_rules::{ByPlayer, Move, Position};
use ts_rs::TS;

use super::MatchScreen;
use crate::board::BoardView;
use crate::cue::Cue;
use crate::household::Household;
use crate::job::Job;
use crate::matches::Match;
use crate::refusal::Refusal;
use crate::screens::Context;

/// What the net knows of this turn.
#[derive(Debug, Default)]
pub(super) struct Net {
    /// With what they were found for, so that they never outlive it.
    found: Option<(Position, Margin, Vec<Pitfall>)>,
    /// The move that was last tried: it has been warned of, or it waits for the pitfalls.
    pub(super) tried: Option<Move>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct NetView {
    /// Which sides have one.
    sides: ByPlayer<bool>,
    /// The moves that it would warn of, so that the page can do so as the finger lifts.
    pitfalls: Vec<Pitfall>,
    /// The one of them that has just been tried.
    warning: Option<Pitfall>,
}

impl MatchScreen {
    /// What has to be found, if the side to move has a net and may play now.
    fn net_search(&self, current: &Match, household: &Household) -> Option<(Position, Margin)> {
        self.require_own_turn(current).ok()?;
        Some((*current.game.position(), household.margin(current, current.to_move())?))
    }

    /// `None` while they are being found.
    fn pitfalls(&self, current: &Match, household: &Household) -> Option<&[Pitfall]> {
        let Some(wanted) = self.net_search(current, household) else { return Some(&[]) };
        let (position, margin, pitfalls) = self.net.found.as_ref()?;
        ((*position, *margin) == wanted).then_some(pitfalls)
    }

    fn warning(&self, current: &Match, household: &Household) -> Option<Pitfall> {
        let tried = self.net.tried.filter(|_| self.looking_at.is_none());
        self.pitfalls(current, household)?.iter().copied().find(|it| Some(it.mv) == tried)
    }

    pub(super) fn net_job(&self, current: &Match, household: &Household) -> Option<Job> {
        let (position, margin) = self.net_search(current, household)?;
        self.pitfalls(current, household)
            .is_none()
            .then_some(Job::FindPitfalls { position, margin })
    }

    pub(super) fn take_pitfalls(&mut self, pitfalls: Vec<Pitfall>, cx: &mut Context) {
        let found = self.net_search(self.current(cx.household), cx.household);
        self.net.found = found.map(|(position, margin)| (position, margin, pitfalls));
        if let Some(mv) = self.net.tried {
            self.try_move(mv, cx).expect("a move is checked before it waits");
        }
    }

    /// Plays `mv`, unless the net warns of it or has yet to know.
    pub(super) fn try_move(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let mut open = self.current(cx.household).clone();
        open.game.position().play(mv)?;
        match self.pitfalls(&open, cx.household) {
            None => {}
            Some(pitfalls) if pitfalls.iter().any(|it| it.mv == mv) => {
                let side = open.to_move();
                open.help[side].net = true;
                cx.household.matches.put(open);
                cx.cues.push(Cue::Warned);
                self.hint = None;
            }
            Some(_) => return self.place(mv, cx),
        }
        self.net.tried = Some(mv);
        Ok(())
    }

    pub(super) fn play_anyway(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let warning = self.warning(self.current(cx.household), cx.household);
        warning.filter(|it| it.mv == mv).ok_or(Refusal::Outdated)?;
        self.place(mv, cx)
    }

    pub(super) fn net_view(&self, current: &Match, household: &Household) -> Option<NetView> {
        let sides = ByPlayer::from_fn(|side| household.margin(current, side).is_some());
        (sides.x || sides.o).then(|| NetView {
            sides,
            pitfalls: self.pitfalls(current, household).unwrap_or_default().to_vec(),
            warning: self.warning(current, household),
        })
    }

    /// No mark is drawn early for a move that the net may hold back.
    pub(super) fn behind_net(
        &self,
        board: BoardView,
        current: &Match,
        household: &Household,
    ) -> BoardView {
        let pitfalls = self.pitfalls(current, household);
        let is_held = |mv| pitfalls.is_none_or(|all| all.iter().any(|it| it.mv == mv));
        board.holding(is_held, self.warning(current, household).map(|it| it.mv))
    }
}

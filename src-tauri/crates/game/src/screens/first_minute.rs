//! The first minute: the rules in four taps, each on a cell that pulses, and then a real match.

use serde::{Deserialize, Serialize};
use sttt_rules::{Game, Move, Player, Position};
use ts_rs::TS;

use super::{Context, Go, journey};
use crate::board::{BoardView, Tap};
use crate::cue::{self, Cue};
use crate::journey::chapters::FIRST_MATCH;
use crate::journey::{Attempt, Step};
use crate::refusal::Refusal;

/// What a move of the script shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum Rule {
    /// "Three boards in a row win!"
    Goal,
    /// "Your cell picks their board."
    Send,
    /// "Their cell picks your board."
    Sent,
    /// "Sent to a closed board? Play anywhere."
    FreeMove,
}

/// Each scene's position, and the moves from it. X's are the player's.
const SCENES: [(&str, &[(&str, Rule)]); 2] = [
    (
        "xxx....../...xxx.../...xx..../o..o..o../..o.o..../.o......./........./....o..../..o...... x 3",
        &[("3-6", Rule::Goal)],
    ),
    (
        "o......../........./........./........./........./........./......xx./........./....o.... x 5",
        &[
            ("5-3", Rule::Send),
            ("3-7", Rule::Sent),
            ("7-9", Rule::Sent),
            ("9-7", Rule::FreeMove),
            ("5-5", Rule::FreeMove),
        ],
    ),
];

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum FirstMinuteAction {
    /// The page has shown the last move: play the reply, or go on to what comes next.
    GoOn,
}

#[derive(Debug)]
pub(crate) struct FirstMinuteScreen {
    scene: usize,
    game: Game,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct FirstMinuteView {
    /// That of the move to make or, until the player has another, of their last.
    rule: Rule,
    /// While it suggests no move, it waits to be told to go on.
    board: BoardView,
    /// How many of the player's taps are behind, and how many there are.
    taps: (usize, usize),
}

impl Default for FirstMinuteScreen {
    fn default() -> Self {
        Self::at(0)
    }
}

fn taps_in(scenes: &[(&str, &[(&str, Rule)])]) -> usize {
    scenes.iter().map(|(_, moves)| moves.len().div_ceil(2)).sum()
}

impl FirstMinuteScreen {
    fn at(scene: usize) -> Self {
        Self { scene, game: Game::new(SCENES[scene].0.parse().expect("the scenes are tested")) }
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    /// The script's next move, if it is `side`'s.
    fn move_of(&self, side: Player) -> Option<Move> {
        let (mv, _) = SCENES[self.scene].1.get(self.game.moves().len())?;
        mv.parse().ok().filter(|_| self.position().turn() == side)
    }

    /// Where the rule is to play anywhere, any cell will do.
    fn accepts(&self, mv: Move) -> bool {
        self.move_of(Player::X)
            .is_some_and(|it| it == mv || self.position().forced_board().is_none())
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        self.position().play(mv)?;
        if !self.accepts(mv) {
            return Err(Refusal::NotAvailable);
        }
        cue::play(&mut self.game, mv, cx.cues)?;
        cx.cues.extend(self.position().outcome().map(|_| Cue::Won));
        Ok(())
    }

    pub(super) fn act(&mut self, _: FirstMinuteAction, cx: &mut Context) -> Result<Go, Refusal> {
        match (self.move_of(Player::X), self.move_of(Player::O)) {
            (Some(_), _) => return Err(Refusal::NotAvailable),
            (_, Some(reply)) => cue::play(&mut self.game, reply, cx.cues)?,
            _ if self.scene + 1 < SCENES.len() => *self = Self::at(self.scene + 1),
            _ => {
                cx.household.record_attempt(Step::FirstMinute, Attempt::Passed);
                return journey::take(FIRST_MATCH, cx).map(Go::Afresh);
            }
        }
        Ok(Go::Stay)
    }

    pub(super) fn view(&self) -> FirstMinuteView {
        let (asked, made) = (self.move_of(Player::X), self.game.moves().len());
        let board = BoardView::of(&self.game, Some(Tap::Play)).keeping(|mv| self.accepts(mv));
        FirstMinuteView {
            rule: SCENES[self.scene].1[made - usize::from(asked.is_none())].1,
            board: board.suggesting(asked),
            taps: (taps_in(&SCENES[..self.scene]) + made.div_ceil(2), taps_in(&SCENES)),
        }
    }
}

//! A match on the screen.

use serde::Serialize;
use sttt_coach::{Advice, Reason};
use sttt_rules::{ByPlayer, Move, Outcome};
use ts_rs::TS;

use super::Context;
use crate::action::Action;
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::job::{Answer, Job};
use crate::matches::{Help, Match, Mode, Setup};
use crate::profile::pairs::PairScore;
use crate::profile::{Profile, Reward};
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Playing {
    pub(crate) current: Match,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    Running,
    FindingHint,
    Hinting(Advice),
    Paused,
    /// Final: the result has been counted.
    Over(Option<Reward>),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MatchView {
    setup: Setup,
    board: BoardView,
    boards_won: ByPlayer<usize>,
    status: MatchStatus,
    /// Whether hints and undo are on offer at all.
    assists: bool,
    /// Whether a person has moved, so that there is something to undo, or to lose by a restart.
    started: bool,
    /// The running score of two players.
    pair: Option<PairScore>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum MatchStatus {
    Waiting,
    CpuThinking,
    FindingHint,
    Hint { reason: Reason },
    Paused,
    Over { outcome: Outcome, help: Help, reward: Option<Reward> },
}

impl Playing {
    /// Puts an unfinished match on the screen, which makes it the latest.
    pub(crate) fn new(current: Match, profile: &mut Profile) -> Self {
        profile.keep(&current);
        Self { current, phase: Phase::Running }
    }

    pub(crate) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<(), Refusal> {
        match (action, &self.phase) {
            (&Action::Play { mv, .. }, _) => {
                self.require_own_turn()?;
                self.play(mv, cx)?;
            }
            (_, Phase::Over(_)) => return Err(Refusal::NotAvailable),
            (Action::Pause, _) => self.pause(),
            (Action::Resume, Phase::Paused) => self.phase = Phase::Running,
            (Action::Undo | Action::Hint, _) if !self.has_assists(cx.profile) => {
                return Err(Refusal::AssistsOff);
            }
            (Action::Undo, Phase::Paused) => return Err(Refusal::Paused),
            (Action::Undo, _) => self.undo(cx)?,
            (Action::Hint, _) if self.current.cpu_to_move().is_some() => {
                return Err(Refusal::NotYourTurn);
            }
            (Action::Hint, Phase::Hinting(_)) => cx.cues.push(Cue::Hinted),
            // Also from the pause, which is where Hint lives when players sit face to face.
            (Action::Hint, _) => self.phase = Phase::FindingHint,
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(())
    }

    pub(crate) fn pause(&mut self) {
        if !self.current.is_over() {
            self.phase = Phase::Paused;
        }
    }

    pub(crate) fn job(&self) -> Option<Job> {
        let position = *self.current.game.position();
        match self.phase {
            Phase::Running => {
                let level = self.current.cpu_to_move()?;
                Some(Job::CpuMove { position, level, seed: self.current.id.0 })
            }
            Phase::FindingHint => Some(Job::Advise { position }),
            _ => None,
        }
    }

    pub(crate) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::CpuMove(mv) => self.play(mv, cx).unwrap_or_else(|_| self.pause()),
            Answer::Advice(advice) => {
                self.phase = Phase::Hinting(advice);
                self.current.help.hint = true;
                cx.profile.keep(&self.current);
                cx.cues.push(Cue::Hinted);
            }
            // The engine failed. Resuming asks it again.
            _ => self.pause(),
        }
    }

    fn require_own_turn(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Paused => Err(Refusal::Paused),
            _ if self.current.cpu_to_move().is_some() => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    fn has_assists(&self, profile: &Profile) -> bool {
        self.current.setup.mode() != Mode::TwoPlayer || profile.settings.assists
    }

    fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        cue::play(&mut self.current.game, mv, cx.cues)?;
        let Some(outcome) = self.current.game.position().outcome() else {
            self.carry_on(cx.profile);
            return Ok(());
        };
        self.phase = Phase::Over(cx.profile.finish(&self.current, outcome, cx.now.timestamp));
        cx.cues.push(match outcome {
            Outcome::Draw => Cue::Drawn,
            Outcome::Win(winner) if self.current.setup.cpu_level(winner).is_some() => Cue::Lost,
            Outcome::Win(_) => Cue::Won,
        });
        Ok(())
    }

    fn undo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let moves = self.current.undo_point().ok_or(Refusal::NothingToUndo)?;
        self.current.game.truncate(moves);
        self.current.help.undo = true;
        self.carry_on(cx.profile);
        cx.cues.push(Cue::Undone);
        Ok(())
    }

    fn carry_on(&mut self, profile: &mut Profile) {
        self.phase = Phase::Running;
        profile.keep(&self.current);
    }

    pub(crate) fn view(&self, profile: &Profile) -> MatchView {
        let Match { setup, game, help, .. } = &self.current;
        let mut board = BoardView::playable_if(self.require_own_turn().is_ok(), game);
        let status = match (&self.phase, game.position().outcome()) {
            (&Phase::Over(reward), Some(outcome)) => {
                MatchStatus::Over { outcome, help: *help, reward }
            }
            (Phase::Paused, _) => MatchStatus::Paused,
            (Phase::FindingHint, _) => MatchStatus::FindingHint,
            (Phase::Hinting(advice), _) => {
                board = board.suggesting(Some(advice.best)).lighting(Some(&advice.highlight));
                MatchStatus::Hint { reason: advice.reason }
            }
            _ if self.current.cpu_to_move().is_some() => MatchStatus::CpuThinking,
            _ => MatchStatus::Waiting,
        };
        MatchView {
            setup: setup.clone(),
            board,
            boards_won: ByPlayer::from_fn(|player| game.position().boards_won(player).len()),
            status,
            assists: self.has_assists(profile),
            started: self.current.undo_point().is_some(),
            pair: match setup {
                Setup::TwoPlayer { names, .. } => Some(profile.pairs.score(names)),
                _ => None,
            },
        }
    }
}

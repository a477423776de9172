//! A match on the screen.

mod timing;
mod view;

use std::time::Duration;

use sttt_coach::Advice;
use sttt_engine::Level;
use sttt_rules::{IllegalMove, Move, Player};

pub(crate) use self::view::MatchView;
use super::players::record;
use super::reviewing::Reviewing;
use super::{Context, Go};
use crate::action::Action;
use crate::cue::{self, Cue};
use crate::household::Household;
use crate::household::person::Reward;
use crate::id::PersonId;
use crate::job::{Answer, Job};
use crate::matches::ending::{Ending, no_line_left};
use crate::matches::seats::Seats;
use crate::matches::{Match, Mode};
use crate::move_tree::MoveTree;
use crate::refusal::Refusal;

#[derive(Debug)]
pub(crate) struct Playing {
    pub(crate) current: Match,
    phase: Phase,
    /// While a clock runs: the uptime up to which it has been charged.
    charged_until: Option<Duration>,
}

#[derive(Debug)]
enum Phase {
    Running,
    FindingHint(HintStep),
    Hinting(HintStep, Advice),
    Paused,
    /// Final: the result has been counted.
    Over(Vec<(PersonId, Reward)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum HintStep {
    Idea,
    Move,
}

impl Playing {
    /// Clocks that have started wait until both players are ready.
    pub(super) fn new(current: Match) -> Self {
        let phase = if current.is_on_the_clock() { Phase::Paused } else { Phase::Running };
        Self { current, phase, charged_until: None }
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        match (action, self.current.is_over()) {
            (&Action::Export { format }, _) => {
                cx.export(&record(&self.current, cx.household), format)
            }
            (&Action::Play { mv, .. }, _) => {
                self.require_own_turn()?;
                self.play(mv, cx)?;
            }
            (Action::Review, true) => {
                return Ok(Go::Deeper(
                    Reviewing::of_match(self.current.clone(), cx.household).into(),
                ));
            }
            (Action::Analyse, true) => {
                return Ok(cx.analyse(MoveTree::of(self.current.game.clone())));
            }
            (&Action::PlayAgain { level }, true) => return Ok(self.play_again(level, cx)),
            (_, true) => return Err(Refusal::NotAvailable),
            (Action::Restart, _) => return Ok(self.follow_with(self.current.seats.clone(), cx)),
            (Action::Pause, _) => self.pause(),
            (Action::Resume, _) if matches!(self.phase, Phase::Paused) => {
                self.phase = Phase::Running
            }
            (Action::Undo, _) => self.undo(cx)?,
            (Action::Nudge, _) => self.hint(HintStep::Idea, cx)?,
            (Action::Hint, _) => self.hint(HintStep::Move, cx)?,
            (Action::Resign, _) => self.end(Ending::resigned(self.person_to_act()), cx),
            (Action::AgreeDraw, _) => self.agree_draw(cx)?,
            _ => return Err(Refusal::NotAvailable),
        }
        Ok(Go::Stay)
    }

    pub(crate) fn pause(&mut self) {
        if !self.current.is_over() {
            self.phase = Phase::Paused;
        }
    }

    /// Takes the match as the household has it. False if another has taken its place there.
    pub(crate) fn refresh(&mut self, household: &Household) -> bool {
        let kept = household.unfinished.iter().find(|it| it.id == self.current.id);
        kept.inspect(|kept| self.current.seats = kept.seats.clone()).is_some()
            || self.current.is_over()
    }

    pub(super) fn job(&self) -> Option<Job> {
        let position = *self.current.game.position();
        match self.phase {
            Phase::Running => {
                let strength = self.current.cpu_to_move()?.strength;
                Some(Job::CpuMove { position, strength, seed: self.current.id.0 })
            }
            Phase::FindingHint(_) => Some(Job::Advise { position }),
            _ => None,
        }
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match (answer, &self.phase) {
            (Answer::CpuMove(mv), _) => self.play(mv, cx).unwrap_or_else(|_| self.pause()),
            (Answer::Advice(advice), &Phase::FindingHint(step)) => {
                let player = self.current.to_move();
                self.phase = Phase::Hinting(step, advice);
                self.current.help[player].hint = true;
                cx.household.keep(&self.current);
                cx.cues.push(Cue::Hinted);
            }
            // The engine failed. Resuming asks it again.
            _ => self.pause(),
        }
    }

    /// The side to move or, against the CPU, the person on either turn.
    fn person_to_act(&self) -> Player {
        let seats = &self.current.seats;
        if seats.cpu().is_some() { seats.side } else { self.current.to_move() }
    }

    fn require_own_turn(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over(_) => Err(IllegalMove::GameOver.into()),
            Phase::Paused => Err(Refusal::Paused),
            _ if !self.current.seats[self.current.to_move()].is_here() => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let Match { game, seats, clocks, touched_at, .. } = &mut self.current;
        cue::play(game, mv, cx.cues)?;
        *touched_at = cx.now.timestamp;
        if let Some(clocks) = clocks {
            clocks.press(seats);
        }
        match Ending::on_the_board(game.position()) {
            Some(ending) => self.end(ending, cx),
            None => self.carry_on(cx.household),
        }
        Ok(())
    }

    /// Also from the pause, which is where Hint lives when players sit face to face.
    fn hint(&mut self, step: HintStep, cx: &mut Context) -> Result<(), Refusal> {
        if !cx.household.allows_help(&self.current, self.person_to_act()) {
            return Err(Refusal::AssistsOff);
        }
        match &mut self.phase {
            _ if self.current.cpu_to_move().is_some() => return Err(Refusal::NotYourTurn),
            Phase::FindingHint(asked) => *asked = step.max(*asked),
            Phase::Hinting(shown, _) => {
                *shown = step.max(*shown);
                cx.cues.push(Cue::Hinted);
            }
            phase => *phase = Phase::FindingHint(step),
        }
        Ok(())
    }

    /// The index and the side of the last move by a seat that has help.
    fn undoable_move(&self, household: &Household) -> Option<(usize, Player)> {
        self.current.own_moves().rfind(|&(_, player)| household.allows_help(&self.current, player))
    }

    fn undo(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        if !Player::ALL.iter().any(|&player| cx.household.allows_help(&self.current, player)) {
            return Err(Refusal::AssistsOff);
        } else if matches!(self.phase, Phase::Paused) {
            return Err(Refusal::Paused);
        }
        let (index, player) = self.undoable_move(cx.household).ok_or(Refusal::NothingToUndo)?;
        self.current.rewind(index);
        self.current.help[player].undo = true;
        self.carry_on(cx.household);
        cx.cues.push(Cue::Undone);
        Ok(())
    }

    /// The CPU agrees only when nothing else can come of the game.
    fn agree_draw(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let position = self.current.game.position();
        if self.current.seats.cpu().is_some() && !no_line_left(position) {
            return Err(Refusal::NotAvailable);
        }
        self.end(Ending::agreed(position), cx);
        Ok(())
    }

    fn carry_on(&mut self, household: &mut Household) {
        self.phase = Phase::Running;
        household.keep(&self.current);
    }

    fn end(&mut self, ending: Ending, cx: &mut Context) {
        self.current.ending = Some(ending);
        self.charged_until = None;
        self.phase = Phase::Over(cx.household.finish(&self.current, cx.now));
        cx.cues.push(Cue::of_ending(ending.outcome, &self.current.seats));
    }

    fn play_again(&self, level: Option<Level>, cx: &mut Context) -> Go {
        let mut seats = self.current.seats.clone();
        let mode = self.current.mode();
        if mode == Mode::TwoPlayer
            || (mode == Mode::Cpu && cx.household.me().preferences.take_turns)
        {
            seats.side = seats.side.opponent();
        }
        if let (Mode::Cpu, Some(level)) = (mode, level) {
            cx.household.me_mut().preferences.choose(level.strength());
            seats.pair = cx.against_cpu(None).pair;
        }
        self.follow_with(seats, cx)
    }

    /// Goes to a new match from the same start. Two players are whoever the line-up now holds.
    fn follow_with(&self, seats: Seats, cx: &mut Context) -> Go {
        let mut next = match self.current.mode() {
            Mode::Cpu => cx.begin_against_cpu(Some(&seats)),
            Mode::TwoPlayer => cx.begin(Seats { pair: cx.household.next_pair(), ..seats }),
            Mode::Practice | Mode::Link => cx.begin(seats),
        };
        if let Some(given) = self.current.given {
            next = Match { given: Some(given), game: self.current.game.clone(), ..next };
            next.rewind(given);
        }
        Go::Across(next.into())
    }
}

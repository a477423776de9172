//! A match on the screen. Until it ends it is the household's, and the screen only names it.

mod begin;
mod net;
mod timing;
mod view;

use std::time::Duration;

use serde::Deserialize;
use sttt_coach::Advice;
use sttt_engine::Level;
use sttt_rules::notation::Format;
use sttt_rules::{IllegalMove, Move, Player};
use ts_rs::TS;

use self::net::Net;
pub(crate) use self::view::MatchView;
use super::players::record;
use super::{Context, Go, Screen};
use crate::cue::{self, Cue};
use crate::household::lineup::SeatChange;
use crate::household::{Counted, Household};
use crate::id::MatchId;
use crate::job::{Answer, Job};
use crate::matches::ending::{Ending, no_line_left};
use crate::matches::{Match, Mode};
use crate::move_tree::MoveTree;
use crate::nets::NetNews;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum MatchAction {
    /// Take back the last move of `side`, with any reply. With none, the last move by anyone who
    /// has help.
    Undo {
        side: Option<Player>,
    },
    /// The idea behind the best move, and then the move. It also ends a pause.
    Hint,
    /// Play the move that the safety net has just warned of.
    PlayAnyway {
        #[serde(rename = "move")]
        mv: Move,
    },
    Pause,
    Resume,
    /// Look at the board after so many moves or, with none, as it stands. It changes nothing.
    LookAt {
        moves: Option<usize>,
    },
    /// Change one of two players' seats.
    Seat {
        change: SeatChange,
    },
    /// Begin again. Against the CPU, it is with the opponent and side that are now chosen.
    Restart,
    /// `side` gives up. With none, the side to move does or, against the CPU, the person.
    Resign {
        side: Option<Player>,
    },
    /// The CPU agrees only when neither side has a line left.
    AgreeDraw,
    Export {
        format: Format,
    },

    /// Once it is over: follow it with another, at a new `level` if one is given. After a
    /// tournament's match, go to the standings.
    PlayAgain {
        level: Option<Level>,
    },
    /// Take the safety net that the result offers, and play again.
    TakeNet,
    Review,
    Analyse,
}

#[derive(Debug)]
pub(crate) struct MatchScreen {
    id: MatchId,
    /// Once it has ended, and has been counted.
    over: Option<(Match, Counted)>,
    is_paused: bool,
    hint: Option<Hint>,
    net: Net,
    looking_at: Option<usize>,
    /// While a clock runs: the uptime up to which it has been charged.
    charged_until: Option<Duration>,
}

#[derive(Debug)]
struct Hint {
    /// `None` while it is being found.
    advice: Option<Advice>,
    shows_move: bool,
}

impl From<MatchScreen> for Screen {
    fn from(screen: MatchScreen) -> Self {
        Self::Match(Box::new(screen))
    }
}

impl MatchScreen {
    pub(crate) fn id(&self) -> MatchId {
        self.id
    }

    pub(super) fn is_valid(&self, household: &Household) -> bool {
        self.over.is_some() || household.matches.get(self.id.0).is_some()
    }

    pub(super) fn current<'a>(&'a self, household: &'a Household) -> &'a Match {
        let ended = self.over.as_ref().map(|(ended, _)| ended);
        ended.or(household.matches.get(self.id.0)).expect("a screen whose match has gone is left")
    }

    pub(super) fn act(&mut self, action: MatchAction, cx: &mut Context) -> Result<Go, Refusal> {
        let current = self.current(cx.household).clone();
        let only_if = |holds: bool| holds.then(|| current.clone()).ok_or(Refusal::NotAvailable);
        let (open, ended) = (only_if(!current.is_over()), only_if(current.is_over()));
        match action {
            MatchAction::Undo { side } => self.undo(open?, side, cx)?,
            MatchAction::Hint => self.hint(&open?, cx)?,
            MatchAction::PlayAnyway { mv } => self.play_anyway(mv, cx)?,
            MatchAction::Pause => open.map(|_| self.pause())?,
            MatchAction::Resume if !self.is_paused => return Err(Refusal::NotAvailable),
            MatchAction::Resume => {
                (self.is_paused, self.hint, self.looking_at) = (false, None, None)
            }
            MatchAction::LookAt { moves } if moves > Some(current.game.moves().len()) => {
                return Err(Refusal::NotAvailable);
            }
            MatchAction::LookAt { moves } => {
                self.looking_at = moves.filter(|&moves| moves < current.game.moves().len());
            }
            MatchAction::Seat { change } => {
                let is_open = !current.is_over() && !current.is_in_a_tournament();
                let mut open = only_if(is_open && current.mode() == Mode::TwoPlayer)?;
                cx.household.change_seat(&mut open, change)?;
                cx.household.matches.put(open);
                cx.cues.push(Cue::SeatChanged);
            }
            MatchAction::Restart => return Ok(Go::Across(self.restart(&open?, cx).into())),
            MatchAction::Resign { side } => {
                let ending = Ending::resigned(player_here(&current, side)?);
                return Ok(self.call_off(open?, ending, cx));
            }
            MatchAction::AgreeDraw => {
                let position = current.game.position();
                if current.seats.cpu().is_some() && !no_line_left(position) {
                    return Err(Refusal::NotAvailable);
                }
                return Ok(self.call_off(open?, Ending::agreed(position), cx));
            }
            MatchAction::Export { format } => {
                cx.export(&record(&current, cx.household.totals()), format)
            }
            MatchAction::PlayAgain { .. } if current.is_in_a_tournament() => {
                return ended.map(|_| Go::Afresh(Screen::Tournament));
            }
            MatchAction::PlayAgain { level } => {
                return Ok(Go::Across(self.play_again(&ended?, level, cx).into()));
            }
            MatchAction::TakeNet => {
                let Some((last, Counted { net_news: Some(NetNews::Offered(side)), .. })) =
                    &mut self.over
                else {
                    return Err(Refusal::NotAvailable);
                };
                cx.household.set_net(last, *side, true);
                return self.act(MatchAction::PlayAgain { level: None }, cx);
            }
            MatchAction::Review => return Ok(Go::Review(ended?.into())),
            MatchAction::Analyse => return Ok(cx.analyse(MoveTree::of(ended?.game))),
        }
        Ok(Go::Stay)
    }

    pub(crate) fn pause(&mut self) {
        (self.is_paused, self.net.tried) = (self.over.is_none(), None);
    }

    pub(super) fn job(&self, household: &Household) -> Option<Job> {
        let current = self.current(household);
        let (position, net_job) = (*current.game.position(), self.net_job(current, household));
        match self.hint {
            _ if self.is_paused => None,
            _ if net_job.is_some() => net_job,
            Some(Hint { advice: None, .. }) => Some(Job::Advise { position }),
            _ => Some(Job::CpuMove { position, cpu: current.cpu_to_move()?, seed: current.id.0 }),
        }
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match (answer, &mut self.hint) {
            (Answer::CpuMove(mv), _) => self.place(mv, cx).unwrap_or_else(|_| self.pause()),
            (Answer::Pitfalls(pitfalls), _) => self.take_pitfalls(pitfalls, cx),
            (Answer::Advice(advice), Some(hint)) => {
                hint.advice = Some(*advice);
                let mut open = self.current(cx.household).clone();
                let helped = open.to_move();
                open.help[helped].hint = true;
                cx.household.matches.put(open);
                cx.cues.push(Cue::Hinted);
            }
            // The engine failed. Resuming asks it again.
            _ => (self.is_paused, self.hint, self.net.tried) = (true, None, None),
        }
    }

    fn require_own_turn(&self, current: &Match) -> Result<(), Refusal> {
        if current.is_over() {
            Err(IllegalMove::GameOver.into())
        } else if self.is_paused {
            Err(Refusal::Paused)
        } else if !current.seats[current.to_move()].is_local() {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        self.require_own_turn(self.current(cx.household))?;
        self.try_move(mv, cx).map(|()| self.looking_at = None)
    }

    fn place(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let mut open = self.current(cx.household).clone();
        cue::play(&mut open.game, mv, cx.cues)?;
        open.touched_at = cx.now.timestamp;
        open.commit_if_far_enough();
        if let Some(clocks) = &mut open.clocks {
            clocks.press(&open.seats);
        }
        (self.hint, self.net.tried) = (None, None);
        match Ending::on_the_board(open.game.position()) {
            Some(ending) => self.end(open, ending, cx),
            None => cx.household.matches.put(open),
        }
        Ok(())
    }

    /// It ends a pause, since face to face the Hint button is in the pause menu.
    fn hint(&mut self, open: &Match, cx: &mut Context) -> Result<(), Refusal> {
        if !cx.household.allows_help(open, player_here(open, None)?) {
            return Err(Refusal::HelpOff);
        } else if open.cpu_to_move().is_some() {
            return Err(Refusal::NotYourTurn);
        }
        match &mut self.hint {
            // The idea has yet to be shown.
            Some(Hint { advice: None, .. }) => {}
            Some(hint) => {
                hint.shows_move = true;
                cx.cues.push(Cue::Hinted);
            }
            None => self.hint = Some(Hint { advice: None, shows_move: false }),
        }
        (self.is_paused, self.looking_at, self.net.tried) = (false, None, None);
        Ok(())
    }

    fn undo(
        &mut self,
        mut open: Match,
        side: Option<Player>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let may_undo =
            |player| side.is_none_or(|it| it == player) && cx.household.allows_help(&open, player);
        if !Player::ALL.into_iter().any(may_undo) {
            return Err(Refusal::HelpOff);
        } else if self.is_paused {
            return Err(Refusal::Paused);
        }
        let last = open.own_moves().rfind(|&(_, player)| may_undo(player));
        let (index, player) = last.ok_or(Refusal::NothingToUndo)?;
        open.rewind(index);
        open.help[player].undo = true;
        (self.hint, self.looking_at, self.net.tried) = (None, None, None);
        cx.household.matches.put(open);
        cx.cues.push(Cue::Undone);
        Ok(())
    }

    /// Ends it off the board. If nobody has moved in it, it is only left.
    fn call_off(&mut self, open: Match, ending: Ending, cx: &mut Context) -> Go {
        if !open.has_started() {
            return Go::Back;
        }
        self.end(open, ending, cx);
        Go::Stay
    }

    fn end(&mut self, open: Match, ending: Ending, cx: &mut Context) {
        let mut ended = Match { ending: Some(ending), ..open };
        let counted = cx.household.finish(&ended, cx.now);
        if let Some(NetNews::Outgrown(side)) = counted.net_news {
            cx.household.set_net(&mut ended, side, false);
        }
        cx.cues.push(Cue::of_ending(ending.outcome, &ended.seats));
        *self = Self { over: Some((ended, counted)), ..Self::of(self.id) };
    }
}

/// `side`, if somebody here plays it. With none, the side to move or, against the CPU, the person.
fn player_here(current: &Match, side: Option<Player>) -> Result<Player, Refusal> {
    let usual = if current.seats.cpu().is_some() { current.seats.side } else { current.to_move() };
    Some(side.unwrap_or(usual))
        .filter(|&it| current.seats[it].is_local())
        .ok_or(Refusal::NotAvailable)
}

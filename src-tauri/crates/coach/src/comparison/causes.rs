//! The differences between two lines that cost the mover something.

use sttt_engine::Score;
use sttt_rules::{Move, Position, SlotSet};

use super::Comparison;
use super::gain::{Gain, HORIZON, leaves_ahead};
use crate::outlook::{points, winners_moves};
use crate::tactics::{Play, cells_sending_to, is_key_board, live_boards, winning_cells};
use crate::variation::{NEAR, Variation};
use crate::{Fault, Grade, Reason};

/// One difference between two lines, as a fault of the worse move and a reason for the better.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cause {
    /// True of the worse move, and not of the better.
    pub(crate) fault: Fault,
    /// True of the better move, and not of the worse.
    pub(crate) reason: Option<Reason>,
    /// How many plies it takes to show.
    plies: usize,
}

impl Cause {
    const UNSEEN: Self = Self { fault: Fault::NoCrispFault, reason: None, plies: 2 };

    fn new(fault: Fault, reason: impl Into<Option<Reason>>, plies: usize) -> Self {
        Self { fault, reason: reason.into(), plies }
    }

    /// Where to cut the better line. A forced win is played out in its own line alone.
    pub(super) fn better_plies(self) -> usize {
        if matches!(self.fault, Fault::AllowsWin { .. }) { 2 } else { self.plies }
    }

    pub(super) fn worse_plies(self) -> usize {
        if matches!(self.fault, Fault::MissedWin { .. }) { 1 } else { self.plies }
    }
}

impl Comparison {
    /// The cause to tell. A small one never stands in for a large effect, and what a move gives
    /// away at once says more than the length of the win that follows.
    pub(super) fn cause(&self) -> Cause {
        let position = &self.better.first().before;
        let is_decided =
            |line: &Variation| matches!(line.score, Score::Win { .. } | Score::Loss { .. });
        let is_proved = self.loss() > 0.0 && (is_decided(&self.better) || is_decided(&self.worse));
        let is_large = is_proved || Grade::of_loss(self.loss()) == Grade::Blunder;
        let explaining =
            self.causes().filter(|it| !is_large || it.fault.is_large(position, is_proved));
        let told = explaining.min_by_key(|cause| match cause.fault {
            Fault::AllowsWin { moves: 1, .. } | Fault::MissedWin { moves: ..=2, .. } => 0,
            // Whatever else the reply does, it could not be followed without this.
            Fault::GivesFreeMove { .. } => 1,
            fault if !fault.is_visible() => 4,
            Fault::OpensKeyBoard { .. } => 3,
            _ if cause.plies <= 2 => 2,
            _ => 3,
        });
        told.unwrap_or(Cause::UNSEEN)
    }

    /// Every cause, the most telling first: a near win, then what the two moves do at once, what
    /// their lines lead to, the small things, and a distant win.
    pub(crate) fn causes(&self) -> impl Iterator<Item = Cause> {
        let (near, far): (Vec<_>, Vec<_>) = self.wins().partition(|win| win.fault.is_visible());
        let (small, large): (Vec<_>, Vec<_>) = self.gains().partition(|gain| {
            matches!(gain.fault, Fault::GivesBoardLater { .. } | Fault::MissedBoardLater { .. })
        });
        let (decisive, later): (Vec<_>, Vec<_>) =
            large.into_iter().partition(|gain| self.says_more_at_once(gain));
        // Taking a board too soon ranks higher when the line shows the free move that it costs.
        let (costly_haste, haste): (Vec<_>, Vec<_>) =
            self.too_soon().into_iter().partition(|haste| haste.plies > 2);
        let at_once = [self.gives_board(), self.gives_free_move(), self.missed_board()];
        let choices = [self.missed_block(), self.idle_board(), self.sacrifice()];
        let threats = [self.allows_block(), self.missed_threat(), self.allows_threat()];
        let mut small = [small, threats.into_iter().flatten().collect()].concat();
        if !leaves_ahead(&self.better, &self.worse, self.better.first().player()) {
            small.clear();
        }
        let opening = [self.opens_needed_board()];
        let plain = at_once.into_iter().chain(choices).chain(opening).flatten().collect();
        let send = Vec::from_iter(self.opens_key_board());
        [near, decisive, plain, costly_haste, later, haste, small, send, far].into_iter().flatten()
    }

    /// Whether `gain` comes as soon as a board that is given or missed, and says more.
    fn says_more_at_once(&self, gain: &Cause) -> bool {
        gain.plies <= 2
            && match gain.fault {
                // Both moves give a board, or both take one: what counts is which.
                Fault::GivesKeyBoard { .. } => {
                    self.better.first().board_winning_replies().next().is_some()
                }
                Fault::MissedKeyBoard { .. } => self.worse.first().wins_board(),
                Fault::MissedFreeMove { .. } => false,
                _ => true,
            }
    }

    /// A win that is missed and one that is allowed, the shorter first.
    fn wins(&self) -> impl Iterator<Item = Cause> {
        let win = |fault, reason, plies: u8| {
            let is_near = winners_moves(plies) <= NEAR;
            let shown = if is_near { plies.into() } else { Cause::UNSEEN.plies };
            (plies, Cause::new(fault, Option::filter(reason, |_| is_near), shown))
        };
        let mut wins = Vec::new();
        if let Score::Win { plies } = self.better.score {
            let (moves, finish) = (winners_moves(plies), self.better.finish());
            wins.push(win(Fault::MissedWin { moves, finish }, None, plies));
        }
        if let Score::Loss { plies } = self.worse.score {
            let (moves, finish) = (winners_moves(plies), self.worse.finish());
            wins.push(win(
                Fault::AllowsWin { moves, finish },
                Some(Reason::StopsWin { moves }),
                plies,
            ));
        }
        wins.sort_by_key(|(plies, _)| *plies);
        wins.into_iter().map(|(_, win)| win).filter(|_| self.loss() > 0.0)
    }

    /// What the opponent gets only after the worse move, and the mover only after the better, the
    /// earliest first.
    fn gains(&self) -> impl Iterator<Item = Cause> {
        let player = self.better.first().player();
        let allowed = Gain::only_in(&self.worse, &self.better, player.opponent()).into_iter();
        let missed = Gain::only_in(&self.better, &self.worse, player).into_iter();
        let allowed = allowed.map(|(ply, gain)| (ply, self.allowed(ply, gain)));
        let missed = missed.map(|(ply, gain)| (ply, self.missed(ply, gain)));
        let mut gains: Vec<_> = allowed.chain(missed).collect();
        gains.sort_by_key(|(ply, _)| *ply);
        gains.into_iter().filter_map(|(_, cause)| cause)
    }

    fn allowed(&self, ply: usize, gain: Gain) -> Option<Cause> {
        let played = self.worse.first();
        Some(match gain {
            Gain::TwoThreats { first, second } => {
                let board = self.worse.play(ply)?.mv.board;
                let kept = self.better.after(ply)?.boards_won(played.after.turn());
                let reason = (!kept.contains(board)).then_some(Reason::KeepsBoard { board });
                Cause::new(Fault::AllowsTwoThreats { first, second }, reason, ply)
            }
            Gain::LastLine { board } if points(self.better.score) > 0.5 => {
                Cause::new(Fault::LosesLastLine { board }, Reason::KeepsLastLine, ply)
            }
            Gain::KeyBoard { board, target } => {
                let reason = Reason::KeepsBoard { board };
                Cause::new(Fault::GivesKeyBoard { board, target }, reason, ply)
            }
            Gain::Trap { board } => {
                let fault = if board == played.mv.board && played.sends_safely() {
                    Fault::SpendsSafeCell { board }
                } else {
                    Fault::AllowsTrap { board }
                };
                Cause::new(fault, Reason::AvoidsTrap { board }, sprung(&self.worse, ply)?)
            }
            Gain::FreeMove { board } if ply > 1 => {
                Cause::new(Fault::GivesFreeMoveLater { board }, Reason::DeniesFreeMove, ply)
            }
            Gain::Board { board } if ply == 4 => {
                Cause::new(Fault::GivesBoardLater { board }, Reason::KeepsBoard { board }, ply)
            }
            Gain::LastLine { .. } | Gain::FreeMove { .. } | Gain::Board { .. } => return None,
        })
    }

    fn missed(&self, ply: usize, gain: Gain) -> Option<Cause> {
        Some(match gain {
            Gain::TwoThreats { first, second } => {
                let reason = Reason::MakesTwoThreats { first, second };
                Cause::new(Fault::MissedTwoThreats { first, second }, reason, ply)
            }
            Gain::LastLine { board } if points(self.worse.score) < 0.5 => {
                Cause::new(Fault::MissedLastLine { board }, Reason::BlocksLastLine { board }, ply)
            }
            Gain::KeyBoard { board, target } => {
                let reason = match ply {
                    1 => Reason::WinsBoardAndThreatens { board, target },
                    _ => Reason::LeadsToKeyBoard { board, target },
                };
                Cause::new(Fault::MissedKeyBoard { board, target }, reason, ply)
            }
            Gain::Trap { board } => {
                let plies = sprung(&self.better, ply)?;
                Cause::new(Fault::MissedTrap { board }, Reason::Traps { board }, plies)
            }
            Gain::FreeMove { board } if ply <= 4 => {
                Cause::new(Fault::MissedFreeMove { board }, Reason::EarnsFreeMove { board }, ply)
            }
            Gain::Board { board } if ply == 3 => {
                Cause::new(Fault::MissedBoardLater { board }, Reason::LeadsToBoard { board }, ply)
            }
            Gain::LastLine { .. } | Gain::FreeMove { .. } | Gain::Board { .. } => return None,
        })
    }

    fn gives_board(&self) -> Option<Cause> {
        let board = self.worse.play(2).filter(|reply| reply.wins_board())?.mv.board;
        let best = self.better.first();
        let reason = if best.sends_safely() {
            Reason::SafeSend { to: best.mv.cell }
        } else {
            Reason::KeepsBoard { board }
        };
        let is_kept = best.board_winning_replies().all(|gift| gift.board != board);
        is_kept.then(|| Cause::new(Fault::GivesBoard { board }, reason, 2))
    }

    fn gives_free_move(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let reason = best.after.forced_board().map(|to| Reason::AvoidsFreeMove { to });
        (played.gives_free_move() && !best.gives_free_move())
            .then(|| Cause::new(Fault::GivesFreeMove { board: played.mv.cell }, reason, 2))
    }

    fn opens_needed_board(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let board = played.after.forced_board()?;
        let is_needed = |at: &Position| at.needed_boards(played.after.turn()).contains(board);
        let is_kept = is_needed(&best.after) && !best.after.playable_boards().contains(board);
        (is_needed(&played.after) && is_kept)
            .then(|| Cause::new(Fault::OpensNeededBoard { board }, Reason::KeepsOut { board }, 2))
    }

    /// Only the worse move lets the opponent play in a board that would be their second of a line.
    fn opens_key_board(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let board = played.after.forced_board()?;
        let is_key = |at: &Position, board| is_key_board(at, at.turn(), board);
        let is_kept = best.after.playable_boards().iter().all(|it| !is_key(&best.after, it));
        (is_key(&played.after, board) && is_kept && best.after.outcome().is_none())
            .then(|| Cause::new(Fault::OpensKeyBoard { board }, None, 2))
    }

    fn missed_board(&self) -> Option<Cause> {
        let board = self.better.first().mv.board;
        (self.better.first().wins_board() && !self.worse.first().wins_board())
            .then(|| Cause::new(Fault::MissedBoard { board }, Reason::WinsBoard { board }, 1))
    }

    fn missed_block(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let (board, opponent) = (best.mv.board, best.after.turn());
        let is_lost = |play: &Play| play.after.boards_won(opponent).contains(board);
        let plies = self.worse.up_to(HORIZON).iter().position(is_lost).map_or(1, |index| index + 1);
        (best.blocks_board() && played.after.open_boards().contains(board))
            .then(|| Cause::new(Fault::MissedBlock { board }, Reason::BlocksBoard { board }, plies))
    }

    /// The worse move takes a board that is in none of its player's lines.
    fn idle_board(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let (board, wanted) = (played.mv.board, live_boards(&played.before, played.player()));
        let is_idle = |play: &Play| play.wins_board() && !wanted.contains(play.mv.board);
        let is_left = best.after.open_boards().contains(board);
        (is_idle(played) && !is_idle(best) && is_left && !wanted.is_empty())
            .then(|| Cause::new(Fault::WinsIdleBoard { board }, Reason::Waits { board }, 1))
    }

    /// The better move lets a board go that the worse one keeps, and gets another for it.
    fn sacrifice(&self) -> Option<Cause> {
        let board = self.better.play(2).filter(|reply| reply.wins_board())?.mv.board;
        let player = self.better.first().player();
        let gains = Gain::only_in(&self.better, &self.worse, player);
        let (ply, gain) = gains.into_iter().find_map(|(ply, gain)| match gain {
            Gain::Board { board } if ply > 2 => Some((ply, board)),
            _ => None,
        })?;
        let reason = Reason::Sacrifices { board, gain };
        (!self.worse.play(2)?.wins_board())
            .then(|| Cause::new(Fault::MissedSacrifice { board, gain }, reason, ply))
    }

    /// The worse move takes a board that is still there to be taken after the better one.
    fn too_soon(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let (board, player) = (played.mv.board, played.player());
        let can_wait = winning_cells(&played.before, player.opponent(), board).is_empty()
            && !winning_cells(self.better.after(2)?, player, board).is_empty();
        let frees = |play: &Play| {
            play.player() == player && play.mv.cell == board && play.gives_free_move()
        };
        let plies = self.worse.up_to(HORIZON).iter().position(frees).map_or(2, |index| index + 1);
        (played.wins_board() && !best.wins_board() && can_wait).then(|| {
            Cause::new(Fault::TakesTooSoon { board }, Reason::Waits { board }, plies.max(2))
        })
    }

    fn allows_block(&self) -> Option<Cause> {
        let reply = self.worse.play(2).filter(|reply| reply.blocks_board())?;
        let Move { board, cell } = reply.mv;
        let kept = winning_cells(self.better.after(2)?, reply.after.turn(), board);
        (kept.contains(cell) && !reply.wins_board())
            .then(|| Cause::new(Fault::AllowsBlock { board }, Reason::KeepsThreat { board }, 2))
    }

    /// The reply makes a first threat in its board, and has none there after the better move.
    fn allows_threat(&self) -> Option<Cause> {
        let reply = self.worse.play(2)?;
        let board = reply.mv.board;
        let threatens = |at| !winning_cells(at, reply.player(), board).is_empty();
        (!threatens(&reply.before) && threatens(&reply.after) && !threatens(self.better.after(2)?))
            .then(|| Cause::new(Fault::AllowsThreat { board }, None, 2))
    }

    /// The better move makes a first threat in its board, which lasts and costs the opponent cells.
    fn missed_threat(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let (board, player) = (best.mv.board, best.player());
        let threatens = |at| winning_cells(at, player, board) != SlotSet::EMPTY;
        let is_new = !threatens(&best.before) && !threatens(&played.after);
        let lasts = threatens(&best.after) && threatens(self.better.after(2)?);
        let reason = Reason::TakesSafeCells { board };
        (is_new && lasts && cells_sending_to(&best.after, board) >= 2)
            .then(|| Cause::new(Fault::MissedThreat { board }, reason, 1))
    }
}

/// How many plies show what a trap that is set at `ply` gains. `None` if it gains nothing at once.
fn sprung(line: &Variation, ply: usize) -> Option<usize> {
    match line.play(ply + 2) {
        Some(play) if play.wins_board() => Some(ply + 2),
        _ => line.play(ply + 1)?.gives_free_move().then_some(ply + 1),
    }
}

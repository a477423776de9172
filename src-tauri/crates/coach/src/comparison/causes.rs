//! The differences between two lines that cost the mover something.

use sttt_engine::Score;
use sttt_rules::{Move, Position, Slot, SlotSet};

use super::Comparison;
use super::gain::{Gain, HORIZON, leaves_ahead};
use crate::outlook::{points, winners_moves};
use crate::tactics::{CENTRE, Play, cells_sending_to, is_key_board, live_boards, winning_cells};
use crate::variation::{NEAR, Variation};
use crate::{Deed, Fault, Finish, Grade, Reason};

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

/// How easily a cause is seen in a picture of the move and the reply, the easiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Plainness {
    /// The match is won, or could have been.
    Decisive,
    /// Whatever else the reply does, it could not be followed without this.
    FreeMove,
    AtOnce,
    Sign,
    /// Only the place of the board that the opponent is sent to.
    Place,
    /// It takes more moves to show.
    Line,
    Far,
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
    /// The cause to tell. A small one never stands in for a large effect.
    pub(super) fn cause(&self) -> Cause {
        let position = &self.better.first().before;
        let is_decided =
            |line: &Variation| matches!(line.score, Score::Win { .. } | Score::Loss { .. });
        let is_proved = self.loss() > 0.0 && (is_decided(&self.better) || is_decided(&self.worse));
        let is_large = is_proved || Grade::of_loss(self.loss()) == Grade::Blunder;
        let causes = self.causes().filter(|it| !is_large || it.fault.is_large(position));
        let signs = self.signs().filter(|it| self.is_clear() && it.fault.is_large(position));
        let ranked = causes.map(|it| (self.plainness(&it), it));
        let ranked = ranked.chain(signs.map(|it| (self.plainness(&it).max(Plainness::Sign), it)));
        ranked.min_by_key(|(plainness, _)| *plainness).map_or(Cause::UNSEEN, |(_, cause)| cause)
    }

    /// The cause to tell or, failing that, any difference that can be seen.
    pub(super) fn any_cause(&self) -> Cause {
        let told = Some(self.cause()).filter(|it| it.fault != Fault::NoCrispFault);
        let any = || self.causes().chain(self.gains()).chain(self.signs()).next();
        told.or_else(any).unwrap_or(Cause::UNSEEN)
    }

    fn plainness(&self, cause: &Cause) -> Plainness {
        let is_sent = |line: &Variation, ply, to| line.play(ply).is_some_and(|it| it.mv.cell == to);
        match cause.fault {
            Fault::AllowsWin { moves: 1, .. } | Fault::MissedWin { moves: ..=2, .. } => {
                Plainness::Decisive
            }
            Fault::GivesFreeMove { .. } => Plainness::FreeMove,
            fault if !fault.is_visible() => Plainness::Far,
            Fault::SendsToCentre => Plainness::Far,
            fault if fault.is_about_the_reply() && self.worse.first().gives_free_move() => {
                Plainness::Line
            }
            Fault::OpensKeyBoard { .. } => Plainness::Place,
            Fault::AllowsWin { finish: Some(Finish::Trap { .. }), .. }
            | Fault::MissedBlock { .. } => Plainness::AtOnce,
            Fault::AllowsTrap { board } if is_sent(&self.worse, 2, board) => Plainness::AtOnce,
            Fault::MissedTrap { board } if is_sent(&self.better, 1, board) => Plainness::AtOnce,
            _ if cause.plies <= 2 => Plainness::AtOnce,
            _ => Plainness::Line,
        }
    }

    /// What the move and the reply show, though the lines may not bear it out within the horizon.
    fn signs(&self) -> impl Iterator<Item = Cause> {
        [self.sends_to_threat(), self.allows_block(), self.allows_threat(), self.missed_threat()]
            .into_iter()
            .flatten()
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
        let send = self.opens_key_board().into_iter().chain(self.sends_to_centre()).collect();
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
                Fault::MissedLastLine { .. } => {
                    !self.better.first().wins_board() || self.worse.first().wins_board()
                }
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
            Gain::TwoThreats { board, first, second } => {
                let kept = self.better.after(ply)?.boards_won(played.after.turn());
                let reason = (!kept.contains(board)).then_some(Reason::KeepsBoard { board });
                Cause::new(Fault::AllowsTwoThreats { board, first, second }, reason, ply)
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
            Gain::TwoThreats { board, first, second } => {
                let reason = Reason::MakesTwoThreats { first, second };
                Cause::new(Fault::MissedTwoThreats { board, first, second }, reason, ply)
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
        Some(Cause::new(Fault::GivesBoard { board }, self.keeping(board)?, 2))
    }

    fn sends_to_threat(&self) -> Option<Cause> {
        let board = self.worse.first().threat_sent_to()?;
        let reason = self.keeping(board)?;
        // The reply may leave the board for now, so keeping it tells the two moves apart no better.
        let reason = (reason != Reason::KeepsBoard { board }).then_some(reason);
        Some(Cause::new(Fault::SendsToThreat { board }, reason, 1))
    }

    /// The reason for the better move, if it does not let the opponent win `board`.
    fn keeping(&self, board: Slot) -> Option<Reason> {
        let best = self.better.first();
        let is_kept = best.board_winning_replies().all(|gift| gift.board != board);
        is_kept.then(|| match best.sends_safely() {
            true => Reason::SafeSend { to: best.mv.cell },
            false => Reason::KeepsBoard { board },
        })
    }

    fn sends_to_centre(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let is_kept = Reason::seen(best).contains(&Reason::KeepsFromCentre);
        (played.after.forced_board() == Some(CENTRE) && is_kept)
            .then(|| Cause::new(Fault::SendsToCentre, Reason::KeepsFromCentre, 1))
    }

    fn gives_free_move(&self) -> Option<Cause> {
        let (best, played) = (self.better.first(), self.worse.first());
        let reason = best.after.forced_board().map(|to| Reason::AvoidsFreeMove { to });
        let then = self.worse.play(2).and_then(Deed::of);
        (played.gives_free_move() && !best.gives_free_move())
            .then(|| Cause::new(Fault::GivesFreeMove { board: played.mv.cell, then }, reason, 2))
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

    /// The reply takes a cell that would win a board, and that is left alone after the better move.
    fn allows_block(&self) -> Option<Cause> {
        let reply = self.worse.play(2).filter(|reply| !reply.wins_board())?;
        let Move { board, cell } = reply.mv;
        let ways = |at| winning_cells(at, reply.after.turn(), board);
        let kept = ways(self.better.after(2)?);
        let is_left = kept.contains(cell) && kept == ways(self.better.after(1)?);
        let reason = reply.blocks_board().then_some(Reason::KeepsThreat { board });
        (ways(&reply.before).contains(cell) && is_left)
            .then(|| Cause::new(Fault::AllowsBlock { board }, reason, 2))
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

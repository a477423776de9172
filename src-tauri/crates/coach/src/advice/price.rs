//! What a good move can be seen to give up, and why that is bearable.

use serde::{Deserialize, Serialize};
use sttt_rules::{Slot, SlotSet};
use ts_rs::TS;

use crate::tactics::{Play, is_key_board, live_boards, threatened_boards};
use crate::{Highlight, Idea, Worth};

/// The answer to "but why not?", which a hint should not pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Price {
    /// "You could win board {board} now, but that cell gives O a free move."
    WinningFrees { board: Slot },
    /// "You could win board {board} now, but that cell lets O win board {gift}."
    WinningGives { board: Slot, gift: Slot },
    /// "You could win board {board} now, but that cell sends O to board {to}." It is in line with
    /// O's board `beside`, or else it is the centre.
    WinningOpens { board: Slot, to: Slot, beside: Option<Slot> },
    /// "You could win board {board} now, but it cannot help you get three in a row."
    IdleBoard { board: Slot },
    /// "You could win board {board} now, but this move matters more." It `is_safe` to wait if O has
    /// no two in a row there.
    Waits { board: Slot, is_safe: bool },
    /// "O can win board {board}, but it cannot help O get three in a row."
    GivesIdleBoard { board: Slot },
    /// "O can win board {board}, but that sends you to board {gain}, and you win it."
    Trades { board: Slot, gain: Slot },
    /// "O can win board {board}, but that gives you a free move." It could win `gain`.
    TradesForFreeMove { board: Slot, gain: Option<Slot> },
    /// "O gets a free move, but cannot win a board with it."
    GivesIdleMove,
    /// "Every cell here gives O a board or a free move."
    NoSafeMove,
    /// "O can win board {board}, but one board each is a good swap here." The move wins one itself,
    /// which `is_better` if it is in more lines.
    Evens { board: Slot, is_better: bool },
    /// "O can win board {board}, but it still looks best in the long run." Only the search shows that.
    GivesBoard { board: Slot },
    /// "O gets a free move, but it still looks best in the long run." Only the search shows that.
    GivesFreeMove,
}

impl Price {
    /// What `play` gives away, and then the board that it leaves to be won.
    pub(crate) fn all(play: &Play) -> impl Iterator<Item = Self> + use<> {
        Self::of_giving(play).into_iter().chain(Self::of_waiting(play))
    }

    fn of_waiting(play: &Play) -> Option<Self> {
        let mut wins = tempting(play);
        let (player, opponent) = (play.player(), play.after.turn());
        let board = wins.iter().min_by_key(|it| it.new_needed_boards().is_empty())?.mv.board;
        wins.retain(|win| win.mv.board == board);
        let gifts = wins.iter().fold(!play.gifts(), |all, win| all & win.gifts());
        let opened = |to: Slot| {
            let beside = match Worth::of(&wins[0].after, opponent, to)? {
                Worth::Decides { beside: [beside, _], .. } | Worth::Pairs { beside, .. } => {
                    Some(beside)
                }
                Worth::Centre | Worth::InReach { .. } => None,
            };
            let is_beside = |line: &SlotSet| beside.is_some_and(|it| line.contains(it));
            // It is no reason if the move itself sends them to a board in line with the same one.
            let is_kept = !play.after.playable_boards().contains(to)
                && !SlotSet::LINES.iter().any(|it| is_beside(it) && it.contains(play.mv.cell));
            (is_kept && wins.iter().all(|it| it.mv.cell == to)).then_some(Self::WinningOpens {
                board,
                to,
                beside,
            })
        };
        Some(if wins.iter().all(Play::gives_free_move) && !play.gives_free_move() {
            Self::WinningFrees { board }
        } else if let Some(gift) = gifts.iter().next() {
            Self::WinningGives { board, gift }
        } else if let Some(opened) = wins[0].after.forced_board().and_then(opened) {
            opened
        } else if !live_boards(&play.before, player).contains(board) {
            Self::IdleBoard { board }
        } else {
            let is_safe = !threatened_boards(&play.after, opponent).contains(board);
            Self::Waits { board, is_safe }
        })
    }

    fn of_giving(play: &Play) -> Option<Self> {
        let (after, opponent) = (&play.after, play.after.turn());
        let takes: Vec<_> = Play::all(after).filter(Play::wins_board).collect();
        let is_forced = Play::all(&play.before).all(|it| !it.sends_safely() && !it.wins_match());
        let forced = is_forced.then_some(Self::NoSafeMove);
        if play.gives_free_move() {
            let idle = takes.is_empty().then_some(Self::GivesIdleMove);
            return idle.or(forced).or(Some(Self::GivesFreeMove));
        }
        let board = takes.first()?.mv.board;
        let gains = takes.iter().map(Play::gifts).reduce(|all, its| all & its)?;
        let (player, needed) = (play.player(), after.needed_boards(play.player()));
        let gain =
            gains.iter().max_by_key(|&it| (needed.contains(it), is_key_board(after, player, it)));
        let frees = takes.iter().all(Play::gives_free_move);
        Some(if !live_boards(after, opponent).contains(board) {
            Self::GivesIdleBoard { board }
        } else if frees && !play.wins_board() {
            Self::TradesForFreeMove { board, gain }
        } else if let Some(gain) = gain.filter(|_| !frees) {
            Self::Trades { board, gain }
        } else {
            let lines = |it| SlotSet::LINES.iter().filter(|line| line.contains(it)).count();
            let is_better = lines(play.mv.board) > lines(board);
            let evens = play.wins_board().then_some(Self::Evens { board, is_better });
            forced.or(evens).unwrap_or(Self::GivesBoard { board })
        })
    }

    /// Whether the board shows a weighty reason to bear it.
    pub(crate) fn is_plain(self) -> bool {
        !matches!(
            self,
            Self::Waits { .. }
                | Self::TradesForFreeMove { gain: None, .. }
                | Self::Evens { is_better: false, .. }
                | Self::GivesBoard { .. }
                | Self::GivesFreeMove
        )
    }

    /// Whether it names the danger or the chance that `idea` does.
    pub(super) fn repeats(self, idea: Idea) -> bool {
        match self {
            Self::WinningFrees { .. } => matches!(idea, Idea::AvoidFreeMove { .. }),
            Self::WinningGives { gift: to, .. } | Self::WinningOpens { to, .. } => {
                idea.barred_board() == Some(to)
            }
            Self::Trades { .. } | Self::TradesForFreeMove { .. } => {
                matches!(idea, Idea::Sacrifice | Idea::EarnFreeMove)
            }
            _ => false,
        }
    }

    /// The board that it says not to win now.
    pub(super) fn spurns(self) -> Option<Slot> {
        match self {
            Self::WinningFrees { board }
            | Self::WinningGives { board, .. }
            | Self::WinningOpens { board, .. } => Some(board),
            _ => None,
        }
    }

    /// Adds what shows it, as the price of `play`: the boards that it names, and each two in a row
    /// that would win one.
    pub(super) fn light(self, play: &Play, highlight: &mut Highlight) {
        let (own, theirs, others) = match self {
            Self::WinningFrees { board }
            | Self::IdleBoard { board }
            | Self::Waits { board, .. } => (Some(board), None, SlotSet::EMPTY),
            Self::WinningGives { board, gift } => (Some(board), Some(gift), SlotSet::EMPTY),
            Self::WinningOpens { board, to, beside } => {
                (Some(board), None, beside.into_iter().chain([to]).collect())
            }
            Self::Trades { board, gain } => (Some(gain), Some(board), SlotSet::EMPTY),
            Self::TradesForFreeMove { board, gain } => {
                (gain, Some(board), play.board_winning_replies().map(|it| it.cell).collect())
            }
            Self::GivesIdleBoard { board }
            | Self::Evens { board, .. }
            | Self::GivesBoard { board } => (None, Some(board), SlotSet::EMPTY),
            Self::GivesIdleMove | Self::NoSafeMove | Self::GivesFreeMove => return,
        };
        for (side, board) in [(play.player(), own), (play.after.turn(), theirs)] {
            board.inspect(|&board| highlight.add_threat(&play.after, side, board));
        }
        highlight.add_boards(others);
    }
}

/// The moves that would win a board, if `play` wins none.
pub(super) fn tempting(play: &Play) -> Vec<Play> {
    Play::all(&play.before).filter(|other| other.wins_board() && !play.wins_board()).collect()
}

//! What a good move can be seen to give up, and why that is bearable.

use serde::{Deserialize, Serialize};
use sttt_rules::{Slot, SlotSet};
use ts_rs::TS;

use crate::Idea;
use crate::tactics::{Play, begun_line, is_key_board, live_boards};

/// The answer to "but why not?", which a hint should not pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Price {
    /// "Winning board {board} now would give O a free move."
    WinningFrees { board: Slot },
    /// "Winning board {board} now would let O win board {gift}."
    WinningGives { board: Slot, gift: Slot },
    /// "Winning board {board} now would send O to board {to}, in line with O's board {beside}."
    WinningOpens { board: Slot, to: Slot, beside: Slot },
    /// "Board {board} can wait: it cannot help you get three in a row."
    IdleBoard { board: Slot },
    /// "Board {board} can wait: once it is closed, sending O there gives a free move."
    Waits { board: Slot },
    /// "O can win board {board}, but it cannot help O get three in a row."
    GivesIdleBoard { board: Slot },
    /// "This move lets O win board {board}, but then you can win board {gain}."
    Trades { board: Slot, gain: Slot },
    /// "This move lets O win board {board}, but then you get a free move."
    TradesForFreeMove { board: Slot },
    /// "O gets a free move, but cannot win a board with it."
    GivesIdleMove,
    /// "Every cell here gives O a board or a free move."
    NoSafeMove,
    /// "O can win board {board}, but needs two more to make a line with it."
    GivesLoneBoard { board: Slot },
    /// "This move lets O win board {board}, but that is the smaller loss." There is no plain reason why.
    GivesBoard { board: Slot },
    /// "That is worth giving O a free move." There is none here either.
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
            let (first, is_kept) = (&wins[0].after, !play.after.playable_boards().contains(to));
            let beside =
                (begun_line(first, opponent, to)? & first.boards_won(opponent)).iter().next()?;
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
            Self::Waits { board }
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
        Some(if !live_boards(after, opponent).contains(board) {
            Self::GivesIdleBoard { board }
        } else if takes.iter().all(Play::gives_free_move) {
            Self::TradesForFreeMove { board }
        } else if let Some(gain) = gains.iter().next() {
            Self::Trades { board, gain }
        } else if let Some(forced) = forced {
            forced
        } else if !is_key_board(after, opponent, board) {
            Self::GivesLoneBoard { board }
        } else {
            Self::GivesBoard { board }
        })
    }

    /// Whether the board shows why it is bearable.
    pub(crate) fn is_plain(self) -> bool {
        !matches!(
            self,
            Self::Waits { .. }
                | Self::GivesLoneBoard { .. }
                | Self::GivesBoard { .. }
                | Self::GivesFreeMove
        )
    }

    /// Whether it names the danger that `idea` does.
    pub(super) fn repeats(self, idea: Idea) -> bool {
        match self {
            Self::WinningFrees { .. } => matches!(idea, Idea::AvoidFreeMove { .. }),
            Self::WinningGives { gift: to, .. } | Self::WinningOpens { to, .. } => {
                idea.barred_board() == Some(to)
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

    /// The boards that its sentence names.
    pub(crate) fn boards(self) -> SlotSet {
        match self {
            Self::WinningGives { board, gift: other } | Self::Trades { board, gain: other } => {
                SlotSet::from(board).with(other)
            }
            Self::WinningOpens { board, to, beside } => SlotSet::from(board).with(to).with(beside),
            Self::WinningFrees { board }
            | Self::IdleBoard { board }
            | Self::Waits { board }
            | Self::GivesIdleBoard { board }
            | Self::TradesForFreeMove { board }
            | Self::GivesLoneBoard { board }
            | Self::GivesBoard { board } => board.into(),
            Self::GivesIdleMove | Self::NoSafeMove | Self::GivesFreeMove => SlotSet::EMPTY,
        }
    }
}

/// The moves that would win a board, if `play` wins none.
pub(super) fn tempting(play: &Play) -> Vec<Play> {
    Play::all(&play.before).filter(|other| other.wins_board() && !play.wins_board()).collect()
}

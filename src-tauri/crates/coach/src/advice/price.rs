//! What a good move can be seen to give up, and why that is bearable.

use serde::{Deserialize, Serialize};
use sttt_rules::{Move, Slot, SlotSet};
use ts_rs::TS;

use crate::Idea;
use crate::tactics::{
    Play, begun_line, can_set_up, is_key_board, live_boards, threat_marks, threatened_boards,
};

/// The answer to "but why not?", which a hint should not pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Price {
    /// "Winning board {board} now would give O a free move."
    WinningFrees { board: Slot },
    /// "Winning board {board} now would let O win board {gift}."
    WinningGives { board: Slot, gift: Slot },
    /// "Winning board {board} now would send O to board {to}, in line with O's board {beside}."
    WinningOpens { board: Slot, to: Slot, beside: Slot },
    /// "Winning board {board} now would let O make two in a row in board {to}."
    WinningSetsUp { board: Slot, to: Slot },
    /// "Winning board {board} now would send O to a better board, one in more lines."
    WinningOpensBetter { board: Slot },
    /// "Board {board} can wait: it cannot help you get three in a row."
    IdleBoard { board: Slot },
    /// "You could win board {board} now, but this move matters more." It `is_safe` to wait if O has
    /// no two in a row there.
    Waits { board: Slot, is_safe: bool },
    /// "O can win board {board}, but it cannot help O get three in a row."
    GivesIdleBoard { board: Slot },
    /// "If O wins board {board}, that lets you into board {gain}, and you win it."
    Trades { board: Slot, gain: Slot },
    /// "If O wins board {board}, that gives you a free move." It could win `gain`.
    TradesForFreeMove { board: Slot, gain: Option<Slot> },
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
        let sets_up =
            |it: &Play| it.after.forced_board().filter(|&to| can_set_up(&it.after, opponent, to));
        let set_up = sets_up(&wins[0])
            .filter(|&to| sets_up(play).is_none() && wins.iter().all(|it| sets_up(it) == Some(to)));
        let lines = |it: &Play| it.after.forced_board().map(lines_through);
        let opens_better = play.after.needed_boards(opponent).is_empty()
            && lines(play).is_some_and(|own| wins.iter().all(|it| lines(it) > Some(own)));
        Some(if wins.iter().all(Play::gives_free_move) && !play.gives_free_move() {
            Self::WinningFrees { board }
        } else if let Some(gift) = gifts.iter().next() {
            Self::WinningGives { board, gift }
        } else if let Some(opened) = wins[0].after.forced_board().and_then(opened) {
            opened
        } else if !live_boards(&play.before, player).contains(board) {
            Self::IdleBoard { board }
        } else if let Some(to) = set_up.filter(|_| play.sends_safely()) {
            Self::WinningSetsUp { board, to }
        } else if opens_better {
            Self::WinningOpensBetter { board }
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
        let gain = gains.iter().max_by_key(|&it| is_key_board(after, play.player(), it));
        Some(if !live_boards(after, opponent).contains(board) {
            Self::GivesIdleBoard { board }
        } else if takes.iter().all(Play::gives_free_move) {
            Self::TradesForFreeMove { board, gain }
        } else if let Some(gain) = gain {
            Self::Trades { board, gain }
        } else if let Some(forced) = forced {
            forced
        } else if !is_key_board(after, opponent, board) {
            Self::GivesLoneBoard { board }
        } else {
            Self::GivesBoard { board }
        })
    }

    /// Whether the board shows a weighty reason to bear it.
    pub(crate) fn is_plain(self) -> bool {
        !matches!(
            self,
            Self::Waits { .. }
                | Self::WinningSetsUp { .. }
                | Self::WinningOpensBetter { .. }
                | Self::GivesLoneBoard { .. }
                | Self::GivesBoard { .. }
                | Self::GivesFreeMove
        )
    }

    /// Whether it names the danger or the chance that `idea` does.
    pub(super) fn repeats(self, idea: Idea) -> bool {
        match self {
            Self::WinningFrees { .. } => matches!(idea, Idea::AvoidFreeMove { .. }),
            Self::WinningGives { gift: to, .. }
            | Self::WinningOpens { to, .. }
            | Self::WinningSetsUp { to, .. } => idea.barred_board() == Some(to),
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
            | Self::WinningOpens { board, .. }
            | Self::WinningSetsUp { board, .. }
            | Self::WinningOpensBetter { board } => Some(board),
            _ => None,
        }
    }

    /// The cells that show it, as the price of `play`: the opponent's winning one in a trade, and
    /// the player's two in a row in a board that they could win.
    pub(super) fn cells(self, play: &Play) -> Vec<Move> {
        let pair = |board| threat_marks(&play.after, play.player(), board);
        let taking = |gain: Option<Slot>| {
            play.board_winning_replies().chain(gain.into_iter().flat_map(pair)).collect()
        };
        match self {
            Self::Trades { gain, .. } => taking(Some(gain)),
            Self::TradesForFreeMove { gain, .. } => taking(gain),
            Self::Waits { board, .. } | Self::IdleBoard { board } => pair(board),
            _ => Vec::new(),
        }
    }

    /// The boards that its sentence names.
    pub(crate) fn boards(self) -> SlotSet {
        match self {
            Self::WinningGives { board, gift: other }
            | Self::Trades { board, gain: other }
            | Self::TradesForFreeMove { board, gain: Some(other) }
            | Self::WinningSetsUp { board, to: other } => SlotSet::from(board).with(other),
            Self::WinningOpens { board, to, beside } => SlotSet::from(board).with(to).with(beside),
            Self::WinningFrees { board }
            | Self::IdleBoard { board }
            | Self::Waits { board, .. }
            | Self::WinningOpensBetter { board }
            | Self::GivesIdleBoard { board }
            | Self::TradesForFreeMove { board, gain: None }
            | Self::GivesLoneBoard { board }
            | Self::GivesBoard { board } => board.into(),
            Self::GivesIdleMove | Self::NoSafeMove | Self::GivesFreeMove => SlotSet::EMPTY,
        }
    }
}

fn lines_through(board: Slot) -> usize {
    SlotSet::LINES.into_iter().filter(|line| line.contains(board)).count()
}

/// The moves that would win a board, if `play` wins none.
pub(super) fn tempting(play: &Play) -> Vec<Play> {
    Play::all(&play.before).filter(|other| other.wins_board() && !play.wins_board()).collect()
}

//! The points in a move's favour that can be seen at once, from the rules alone.

use sttt_rules::{Move, SlotSet};

use crate::Reason;
use crate::tactics::{
    CENTRE, Play, can_set_up, has_no_safe_move, is_key_board, is_side, live_boards,
    threatened_boards, winning_cells,
};

impl Reason {
    /// The weightiest point of `play` that is false of the first of `worse`. It is false of all of
    /// them if a large one is, and otherwise of at least half.
    pub(crate) fn point(play: &Play, worse: &[Play]) -> Option<Self> {
        Self::point_among(Self::seen(play), worse)
    }

    /// The same, of some of a move's `points`.
    pub(crate) fn point_among(mut points: Vec<Self>, worse: &[Play]) -> Option<Self> {
        points.retain(|point| worse.first().is_some_and(|worst| !point.fits(worst)));
        let shared = |point: &Self| worse.iter().filter(|other| point.fits(other)).count();
        let own = points.iter().find(|point| !point.is_small() && shared(point) == 0);
        own.or_else(|| points.iter().find(|point| 2 * shared(point) <= worse.len())).copied()
    }

    /// All that `play` can be seen to do at once, the weightiest first.
    pub(crate) fn seen(play: &Play) -> Vec<Self> {
        let Play { before, mv: Move { board, cell }, after } = *play;
        let (player, opponent, to) = (play.player(), after.turn(), after.forced_board());
        let target = play.new_needed_boards().iter().next();
        let mut own_needs = after.needed_boards(player).iter();
        let pair = target.and(own_needs.next()).zip(own_needs.next());
        // Two in a row is no gain in a board that could have been won outright.
        let could_win = threatened_boards(&before, player).contains(board);
        let new_threats = if could_win { SlotSet::EMPTY } else { play.new_winning_cells() };

        let (needed, threatened) =
            (after.needed_boards(opponent), threatened_boards(&after, opponent));
        let shut = |boards: SlotSet| to.map_or(SlotSet::EMPTY, |to| boards & !SlotSet::from(to));
        // To keep them out of one board is no point, if they are sent to another of its kind.
        let spared = |kind: SlotSet| shut(kind).iter().filter(move |_| !kind.contains(cell));
        let keeps_out = |boards: SlotSet| {
            spared(needed)
                .filter(move |&it| boards.contains(it))
                .map(|board| Self::KeepsOut { board })
        };
        let key_boards = |side| -> SlotSet {
            after.open_boards().iter().filter(|&it| is_key_board(&after, side, it)).collect()
        };
        let guarded = threatened_boards(&before, player) & key_boards(player);
        let is_spoilt = before.winnable_boards(opponent).contains(board)
            && !after.winnable_boards(opponent).contains(board);
        let live = live_boards(&after, opponent);
        // A board's place on the grid stops mattering once a single board can decide the match.
        let early = to.filter(|_| needed.is_empty());

        let gains = [
            pair.map(|(first, second)| Self::MakesTwoThreats { first, second }),
            target.map(|target| Self::WinsBoardAndThreatens { board, target }),
            (play.wins_board() && play.sends_safely()).then_some(Self::WinsBoardSafely { board }),
            play.wins_board().then_some(Self::WinsBoard { board }),
            has_no_safe_move(&after).then_some(Self::Traps { board: cell }),
            play.blocks_board().then_some(Self::BlocksBoard { board }),
        ];
        let plain = [
            (new_threats.len() >= 2).then_some(Self::SetsUpTwoLines { board }),
            (!new_threats.is_empty() && to != Some(board)).then_some(Self::SetsUpLine { board }),
            to.map(|to| Self::AvoidsFreeMove { to }),
        ];
        let small = [
            is_spoilt.then_some(Self::SpoilsBoard { board }),
            to.filter(|&to| !live.is_empty() && !live.contains(to))
                .map(|to| Self::SendsToIdleBoard { to }),
            to.filter(|&to| !threatened.contains(to) && !can_set_up(&after, opponent, to))
                .map(|to| Self::DeniesLine { to }),
        ];
        let places = [
            early.filter(|&to| to != CENTRE && board != CENTRE).map(|_| Self::KeepsFromCentre),
            (cell == CENTRE).then_some(Self::TakesCentre { board }),
            early.filter(|&to| is_side(to)).map(|to| Self::SendsToSide { to }),
        ];
        (gains.into_iter().flatten())
            .chain(keeps_out(threatened))
            .chain(plain.into_iter().flatten())
            .chain(shut(threatened).iter().map(|board| Self::AvoidsThreat { board }))
            .chain(play.sends_safely().then_some(Self::SafeSend { to: cell }))
            .chain(keeps_out(needed))
            .chain(shut(guarded).iter().map(|board| Self::GuardsThreat { board }))
            .chain(small.into_iter().flatten())
            .chain(
                spared(key_boards(opponent))
                    .filter(|&it| !needed.contains(it))
                    .map(|board| Self::KeepsFromKeyBoard { board }),
            )
            .chain(places.into_iter().flatten())
            .collect()
    }

    /// Whether it can be seen at once to be as true of `other`, wherever that sends the opponent.
    pub(crate) fn fits(self, other: &Play) -> bool {
        let (after, player, to) = (&other.after, other.player(), other.mv.cell);
        let takes = |board| after.boards_won(player).contains(board);
        let lets_into = |board| after.playable_boards().contains(board);
        let has = |point| Self::seen(other).contains(&point);
        let mut gifts = other.board_winning_replies();
        match self {
            Self::SafeSend { .. } => gifts.next().is_none(),
            Self::AvoidsThreat { board } => gifts.all(|gift| gift.board != board),
            Self::AvoidsFreeMove { .. } => !other.gives_free_move(),
            Self::KeepsOut { board }
            | Self::KeepsFromKeyBoard { board }
            | Self::GuardsThreat { board } => !lets_into(board),
            Self::KeepsFromCentre => !lets_into(CENTRE),
            Self::SendsToSide { .. } => !other.gives_free_move() && is_side(to),
            Self::SendsToIdleBoard { .. } => has(Self::SendsToIdleBoard { to }),
            Self::DeniesLine { .. } => has(Self::DeniesLine { to }),
            Self::Traps { .. } => has_no_safe_move(after),
            Self::BlocksLastLine { .. } => live_boards(after, after.turn()).is_empty(),
            Self::MakesTwoThreats { .. } => after.needed_boards(player).len() >= 2,
            Self::BlocksBoard { board }
            | Self::SetsUpLine { board }
            | Self::SetsUpTwoLines { board }
            | Self::TakesSafeCells { board }
            | Self::LeadsToBoard { board }
            | Self::LeadsToKeyBoard { board, .. }
                if takes(board) =>
            {
                true
            }
            Self::TakesSafeCells { board } => !winning_cells(after, player, board).is_empty(),
            Self::SetsUpLine { board } => {
                other.mv.board == board && !other.new_winning_cells().is_empty()
            }
            _ => has(self),
        }
    }

    /// Whether it is too small to be why a move is far better than another.
    pub(crate) fn is_small(self) -> bool {
        matches!(
            self,
            Self::SpoilsBoard { .. }
                | Self::SendsToIdleBoard { .. }
                | Self::DeniesLine { .. }
                | Self::KeepsFromCentre
                | Self::SendsToSide { .. }
                | Self::TakesCentre { .. }
        )
    }
}

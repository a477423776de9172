//! What one side gets in one line of play, and not in another.

use sttt_rules::{Outcome, Player, Position, Slot};

use crate::Reason;
use crate::tactics::{Play, has_no_safe_move, live_boards, material};
use crate::variation::Variation;

/// Nothing that comes after this many plies is a cause.
pub(super) const HORIZON: usize = 6;

/// A gain does not count if the other line reaches it too, up to this many plies later.
const DELAY: usize = 2;

/// Something that a play brings one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gain {
    /// It wins `board`, and either of two others would now win it the match.
    TwoThreats { board: Slot, first: Slot, second: Slot },
    /// The other side can no longer get three boards in a row, because of a mark in `board`.
    LastLine { board: Slot },
    /// It wins `board`, and `target` would now win it the match.
    KeyBoard { board: Slot, target: Slot },
    /// It sends the other side to `board`, which has no safe cell.
    Trap { board: Slot },
    /// It is sent to `board`, which is closed.
    FreeMove { board: Slot },
    /// It wins `board`.
    Board { board: Slot },
}

impl Gain {
    /// What `side` gains in `line` and not in `other`, each with its ply, the earliest first.
    pub(super) fn only_in(line: &Variation, other: &Variation, side: Player) -> Vec<(usize, Self)> {
        let gains = (1..).zip(line.up_to(HORIZON)).flat_map(|(ply, play)| {
            let is_absent = move |gain: &Self| gain.is_absent(other, ply, side);
            Self::of(play, side).filter(is_absent).map(move |gain| (ply, gain))
        });
        gains.collect()
    }

    /// The weightiest first.
    fn of(play: &Play, side: Player) -> impl Iterator<Item = Self> + use<> {
        let Play { before, mv, after } = play;
        let (board, is_own) = (mv.board, play.player() == side);
        let has_line = |position| !live_boards(position, side.opponent()).is_empty();
        let mut threats = after.needed_boards(side).iter();
        let target = play.new_needed_boards().iter().next().filter(|_| is_own);
        let pair = target.and(threats.next()).zip(threats.next());
        let gains = [
            pair.map(|(first, second)| Self::TwoThreats { board, first, second }),
            (has_line(before) && !has_line(after)).then_some(Self::LastLine { board }),
            target.map(|target| Self::KeyBoard { board, target }),
            (is_own && has_no_safe_move(after)).then_some(Self::Trap { board: mv.cell }),
            (!is_own && play.gives_free_move()).then_some(Self::FreeMove { board: mv.cell }),
            (is_own && play.wins_board()).then_some(Self::Board { board }),
        ];
        let goes_on = after.winning_line().is_none();
        gains.into_iter().flatten().filter(move |_| goes_on)
    }

    /// Whether `side` is known to get nothing like it in `other` by `ply`, or just after.
    fn is_absent(self, other: &Variation, ply: usize, side: Player) -> bool {
        let mut plays = other.up_to(ply + DELAY).iter();
        let is_like = |play: &Play| {
            let won = play.after.boards_won(side);
            play.after.outcome() == Some(Outcome::Win(side))
                || match self {
                    Self::TwoThreats { .. } => play.after.needed_boards(side).len() >= 2,
                    Self::LastLine { .. } => live_boards(&play.after, side.opponent()).is_empty(),
                    Self::KeyBoard { board, .. } => {
                        won.contains(board)
                            || play.player() == side && !play.new_needed_boards().is_empty()
                    }
                    Self::Trap { .. } => play.player() == side && has_no_safe_move(&play.after),
                    Self::FreeMove { .. } => play.player() != side && play.gives_free_move(),
                    Self::Board { board } => won.contains(board),
                }
        };
        other.after(ply).is_some() && !plays.any(is_like)
    }
}

/// What the player of the first move gets from `line`, the earliest first.
pub(crate) fn plans(line: &[Play]) -> Vec<Reason> {
    let player = line[0].player();
    let gift = line.get(1).filter(|reply| reply.wins_board()).map(|reply| reply.mv.board);
    let reasons = |(ply, gain)| match gain {
        Gain::TwoThreats { first, second, .. } => vec![Reason::MakesTwoThreats { first, second }],
        Gain::LastLine { board } => vec![Reason::BlocksLastLine { board }],
        Gain::KeyBoard { board, target } if ply > 1 => {
            vec![Reason::LeadsToKeyBoard { board, target }]
        }
        Gain::Trap { board } => vec![Reason::Traps { board }],
        Gain::FreeMove { board } => vec![Reason::EarnsFreeMove { board }],
        Gain::Board { board: gain } if ply > 1 => {
            let trade = gift.map(|board| Reason::Sacrifices { board, gain });
            trade
                .into_iter()
                .chain((ply == 3).then_some(Reason::LeadsToBoard { board: gain }))
                .collect()
        }
        Gain::KeyBoard { .. } | Gain::Board { .. } => Vec::new(),
    };
    let gains =
        (1..).zip(line).flat_map(|(ply, play)| Gain::of(play, player).map(move |it| (ply, it)));
    gains.flat_map(reasons).collect()
}

/// Whether `side` has more to show after two moves each in `line` than in `other`. Small gains come
/// and go by chance, so they count only with this.
pub(super) fn leaves_ahead(line: &Variation, other: &Variation, side: Player) -> bool {
    let lead = |at: &Position| material(at, side) - material(at, side.opponent());
    line.after(4).zip(other.after(4)).is_some_and(|(line, other)| lead(line) > lead(other))
}

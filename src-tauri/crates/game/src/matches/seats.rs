//! Who sits at a match. Who moves, what counts and whose mistake it was all follow from that.

use std::ops::Index;

use serde::{Deserialize, Serialize};
use sttt_rules::Player;

use super::cpu::Cpu;
use crate::id::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Seat {
    /// A person or a guest at this device. Either may later become the other.
    Local(PlayerId),
    /// Someone who plays by link.
    Friend(PlayerId),
    Cpu(Cpu),
}

impl Seat {
    pub(crate) fn id(self) -> Option<PlayerId> {
        match self {
            Self::Local(id) | Self::Friend(id) => Some(id),
            Self::Cpu(_) => None,
        }
    }

    pub(crate) fn cpu(self) -> Option<Cpu> {
        match self {
            Self::Cpu(cpu) => Some(cpu),
            Self::Local(_) | Self::Friend(_) => None,
        }
    }

    pub(crate) fn is_local(self) -> bool {
        matches!(self, Self::Local(_))
    }
}

/// The two seats in their places at the device, which they keep when the marks change hands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seats {
    /// The CPU, or a friend, is always second.
    pub(crate) pair: [Seat; 2],
    /// The first seat's mark.
    pub(crate) side: Player,
}

impl Seats {
    pub(crate) fn against_cpu(person: PlayerId, side: Player, cpu: Cpu) -> Self {
        Self { pair: [Seat::Local(person), Seat::Cpu(cpu)], side }
    }

    /// 0 for the first seat, and 1 for the second.
    pub(crate) fn place_of(&self, player: Player) -> usize {
        usize::from(player != self.side)
    }

    pub(crate) fn side_of(&self, person: PlayerId) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self[player] == Seat::Local(person))
    }

    pub(crate) fn cpu(&self) -> Option<Cpu> {
        self.pair[1].cpu()
    }

    /// The two whose running score it counts for: neither is the CPU, or a friend who is unknown.
    pub(crate) fn scorers(&self) -> Option<[PlayerId; 2]> {
        let [first, second] = self.pair;
        Some([first.id()?, second.id().filter(|_| second != Seat::Friend(PlayerId::NOBODY))?])
    }
}

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, player: Player) -> &Seat {
        &self.pair[self.place_of(player)]
    }
}

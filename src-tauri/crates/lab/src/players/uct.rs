//! Plain Monte Carlo tree search: one new node and one random playout at a time.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_rules::{Game, Move, Position, Slot, SlotSet};

use super::{Allowance, Choice, Player};

const EXPLORATION: f32 = 0.7;

/// A move as a board and a cell, counted from 0.
type Step = [u8; 2];

#[derive(Clone, Copy, Default)]
struct Node {
    step: Step,
    /// Its children lie side by side from `first`, and the first `tried` of them have been visited.
    first: u32,
    count: u8,
    tried: u8,
    visits: f32,
    /// For the side that played `step`.
    points: f32,
}

pub(super) struct Uct {
    rng: Pcg64Mcg,
    playouts: Option<u64>,
    tree: Vec<Node>,
    path: Vec<usize>,
}

impl Player for Uct {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.rng = Pcg64Mcg::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Choice> {
        let (start, root) = (Instant::now(), Grid::new(game.position()));
        let allowance = self.playouts.map_or(allowance, Allowance::Nodes);
        self.tree.clear();
        self.tree.push(Node::default());
        let mut playouts = 0;
        while match allowance {
            Allowance::Nodes(limit) => playouts < limit.max(1),
            Allowance::Millis(limit) => {
                playouts % 64 != 1 || start.elapsed() < Duration::from_millis(limit.into())
            }
        } {
            self.playout(root);
            playouts += 1;
        }
        let moves = &self.tree[1..=self.tree[0].count.into()];
        let best =
            moves.iter().max_by_key(|node| node.visits as u32).context("there is no legal move")?;
        let [board, cell] = best.step.map(|index| Slot::ALL[usize::from(index)]);
        Ok((Move { board, cell }, playouts))
    }
}

impl Uct {
    pub(super) fn new(rng: Pcg64Mcg, playouts: Option<u64>) -> Self {
        Self { rng, playouts, tree: Vec::new(), path: Vec::new() }
    }

    fn playout(&mut self, mut grid: Grid) {
        let waiting = grid.turn ^ 1;
        let mut at = 0;
        self.path.clear();
        self.path.push(at);
        while grid.points.is_none() && (at == 0 || self.tree[at].visits > 0.0) {
            at = self.select(at, &grid);
            grid.play(self.tree[at].step);
            self.path.push(at);
        }
        let points = grid.finish(&mut self.rng);
        for (depth, &at) in self.path.iter().enumerate() {
            self.tree[at].visits += 1.0;
            self.tree[at].points += points[(waiting + depth) % 2];
        }
    }

    /// A random child that has not been tried, or else the one with the highest upper bound.
    fn select(&mut self, at: usize, grid: &Grid) -> usize {
        if self.tree[at].count == 0 {
            let first = self.tree.len();
            self.tree.extend(grid.steps().map(|step| Node { step, ..Node::default() }));
            (self.tree[at].first, self.tree[at].count) =
                (first as u32, (self.tree.len() - first) as u8);
        }
        let Node { first, count, tried, visits, .. } = self.tree[at];
        let first = first as usize;
        if tried < count {
            let next = first + usize::from(tried);
            self.tree.swap(next, next + below(&mut self.rng, (count - tried).into()));
            self.tree[at].tried += 1;
            return next;
        }
        let (scale, mut best) = (EXPLORATION * visits.ln().sqrt(), (0, f32::MIN));
        for (index, child) in self.tree[first..][..count.into()].iter().enumerate() {
            let bound = (child.points + scale * child.visits.sqrt()) / child.visits;
            best = if bound > best.1 { (index, bound) } else { best };
        }
        first + best.0
    }
}

fn below(rng: &mut Pcg64Mcg, bound: usize) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> 32) as usize
}

/// What playouts need to know about a set of slots.
struct Set {
    members: [u8; 9],
    len: u8,
    has_line: bool,
}

static SETS: LazyLock<[Set; 512]> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let set: SlotSet =
            Slot::ALL.into_iter().filter(|slot| bits >> slot.index() & 1 == 1).collect();
        let mut members = [0; 9];
        members.iter_mut().zip(set.iter()).for_each(|(member, slot)| *member = slot.index() as u8);
        Set { members, len: set.len() as u8, has_line: set.line().is_some() }
    })
});

/// The rules again, without their checks, so that this opponent is as fast as it should be.
#[derive(Clone, Copy)]
struct Grid {
    sets: &'static [Set; 512],
    marks: [[u16; 9]; 2],
    won: [u16; 2],
    /// Nothing in a closed board.
    empty: [u16; 9],
    empty_count: u8,
    forced: Option<u8>,
    /// 0 is the side that was to move at the root.
    turn: usize,
    /// Each side's, once the game is over.
    points: Option<[f32; 2]>,
}

impl Grid {
    fn new(position: &Position) -> Self {
        let sides = [position.turn(), position.turn().opponent()];
        let open = |at| position.open_boards().contains(at);
        let empty = Slot::ALL.map(|at| if open(at) { position.empty_cells(at).bits() } else { 0 });
        Self {
            sets: &SETS,
            marks: sides.map(|side| Slot::ALL.map(|at| position.marks(side, at).bits())),
            won: sides.map(|side| position.boards_won(side).bits()),
            empty,
            empty_count: empty.iter().map(|cells| cells.count_ones() as u8).sum(),
            forced: position.forced_board().map(|at| at.index() as u8),
            turn: 0,
            points: None,
        }
    }

    fn set(&self, bits: u16) -> &'static Set {
        &self.sets[usize::from(bits) % 512]
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        self.forced.map_or(0..9, |board| board..board + 1).flat_map(|board| {
            let Set { members, len, .. } = self.set(self.empty[usize::from(board)]);
            members[..usize::from(*len)].iter().map(move |&cell| [board, cell])
        })
    }

    fn random_step(&self, rng: &mut Pcg64Mcg) -> Step {
        let cells = |board: u8| self.set(self.empty[usize::from(board)]);
        let (mut board, count) =
            self.forced.map_or((0, self.empty_count), |board| (board, cells(board).len));
        let mut index = below(rng, count.into());
        while index >= cells(board).len.into() {
            index -= usize::from(cells(board).len);
            board += 1;
        }
        [board, cells(board).members[index]]
    }

    #[inline(always)]
    fn play(&mut self, [board, cell]: Step) {
        let (at, side) = (usize::from(board), self.turn % 2);
        self.marks[side][at] |= 1 << cell;
        self.empty[at] ^= 1 << cell;
        self.empty_count -= 1;
        if self.set(self.marks[side][at]).has_line {
            self.empty_count -= self.set(self.empty[at]).len;
            self.empty[at] = 0;
            self.won[side] |= 1 << board;
            if self.set(self.won[side]).has_line {
                self.points = Some([1.0 - side as f32, side as f32]);
            }
        }
        if self.empty_count == 0 {
            self.points.get_or_insert([0.5; 2]);
        }
        self.forced = (self.empty[usize::from(cell)] != 0).then_some(cell);
        self.turn ^= 1;
    }

    /// Plays at random to the end.
    fn finish(&mut self, rng: &mut Pcg64Mcg) -> [f32; 2] {
        loop {
            match self.points {
                Some(points) => return points,
                None => self.play(self.random_step(rng)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use sttt_rules::{Outcome, Player};

    use super::*;

    #[test]
    fn playouts_follow_the_rules() {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        let as_move = |step: Step| Move::from_index(usize::from(9 * step[0] + step[1])).unwrap();
        for _ in 0..200 {
            let (mut position, mut grid) = (Position::START, Grid::new(&Position::START));
            while grid.points.is_none() {
                assert!(grid.steps().map(as_move).eq(position.legal_moves()));
                let step = grid.random_step(&mut rng);
                grid.play(step);
                position = position.play(as_move(step)).unwrap();
            }
            let expected = match position.outcome().unwrap() {
                Outcome::Win(Player::X) => [1.0, 0.0],
                Outcome::Win(Player::O) => [0.0, 1.0],
                Outcome::Draw => [0.5, 0.5],
            };
            assert_eq!(grid.points, Some(expected));
        }
    }
}

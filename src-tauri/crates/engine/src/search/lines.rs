//! MultiPV: several best moves at once, each with a value and a line of its own.

use sttt_rules::{Move, Position};

use super::budget::Aborted;
use super::node::Node;
use super::value::{DECIDED, WIN, Window, to_score};
use super::{Root, Search};
use crate::Analysis;

/// One move, searched as if it were the only one.
struct Line {
    root: Root,
    /// As of the last depth that was finished for it. The root's may be only a bound.
    value: i32,
    depth: i32,
    /// The depth that follows it to the end of every game.
    full_depth: i32,
    pv: Vec<Move>,
}

impl Line {
    fn is_decided(&self) -> bool {
        self.value.abs() > DECIDED
    }

    fn is_proven(&self) -> bool {
        self.is_decided() || self.depth >= self.full_depth
    }

    /// Whether no deeper search could change its value, even by finding a shorter way.
    fn is_final(&self) -> bool {
        self.depth >= self.full_depth.min(WIN - self.value.abs())
    }
}

impl Search<'_> {
    /// Finds the `count` best moves, best first. Whatever the limits, it looks one move ahead.
    pub(crate) fn run_lines(
        mut self,
        position: &Position,
        count: usize,
        report: &mut dyn FnMut(&[Analysis]),
    ) -> Vec<Analysis> {
        let node = self.root_node(position);
        let mut lines: Vec<_> = position
            .legal_moves()
            .iter()
            .map(|&mv| self.initial_line(position, node, mv))
            .collect();
        let count = count.min(lines.len());
        let mut found = Vec::new();
        if count == 0 {
            return found;
        }
        for depth in 1.. {
            let is_whole = self.rank(position, &mut lines, count, depth).is_ok();
            // An unfinished depth may have missed a better move, unless every move is reported.
            if is_whole || count == lines.len() {
                let depth = depth - i32::from(!is_whole);
                found = lines[..count].iter().map(|line| self.describe(line, depth)).collect();
            }
            found.iter_mut().for_each(|one| one.nodes = self.budget.nodes);
            report(&found);
            let is_settled = lines.iter().all(Line::is_final)
                || lines[..count].iter().all(|line| line.is_decided() && line.is_final());
            if !is_whole || is_settled || depth >= self.max_depth.min(node.board.empty_count()) {
                break;
            }
        }
        found
    }

    fn initial_line(&mut self, position: &Position, node: Node, mv: Move) -> Line {
        let candidate = self.candidate(&node, mv);
        let value = -candidate.reply.value;
        let left = match candidate.reply.uncertainty {
            0 => 0,
            _ => self.child(&node, candidate.square).board.empty_count(),
        };
        let root = Root { node, moves: vec![(mv, candidate)], value };
        Line { root, value, depth: 1, full_depth: 1 + left, pv: self.line(position, mv) }
    }

    /// Brings the `count` best at `depth` to the front, in order, even if it is cut short.
    fn rank(
        &mut self,
        position: &Position,
        lines: &mut [Line],
        count: usize,
        depth: i32,
    ) -> Result<(), Aborted> {
        // Looking for a shorter proof is slow, so it waits until every line has a proof.
        let may_shorten = lines[..count].iter().all(Line::is_proven);
        let mut progress = Ok(());
        for index in 0..lines.len() {
            if index >= count && !self.beats(&lines[index], lines[count - 1].value, depth)? {
                continue;
            }
            let line = &mut lines[index];
            if line.depth < depth && !line.is_final() && (may_shorten || !line.is_proven()) {
                progress = progress.and_then(|()| self.extend(position, line, depth));
            }
            let value = line.value;
            let place = lines[..index.min(count)].partition_point(|other| other.value >= value);
            lines[place..=index].rotate_right(1);
        }
        progress
    }

    fn beats(&mut self, line: &Line, value: i32, depth: i32) -> Result<bool, Aborted> {
        if line.is_final() {
            return Ok(line.value > value);
        }
        let Root { node, moves, .. } = &line.root;
        Ok(self.try_move(node, moves[0].1, depth, Window::above(value))? > value)
    }

    fn extend(&mut self, position: &Position, line: &mut Line, depth: i32) -> Result<(), Aborted> {
        self.aspiration_search(&mut line.root, depth)?;
        (line.value, line.depth) = (line.root.value, depth);
        // Read the line now, before the searches of other moves overwrite its table entries.
        line.pv = self.line(position, line.pv[0]);
        Ok(())
    }

    fn describe(&self, line: &Line, depth: i32) -> Analysis {
        Analysis {
            best: line.pv[0],
            score: to_score(line.value, line.is_proven()),
            pv: line.pv.clone(),
            depth: depth as u8,
            nodes: self.budget.nodes,
        }
    }
}

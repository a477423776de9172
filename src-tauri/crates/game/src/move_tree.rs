//! Moves with variations, and a place among them.

use serde::{Deserialize, Serialize};
use sttt_rules::{Game, IllegalGame, Move, Player, Position};
use ts_rs::TS;

use crate::refusal::Refusal;
use crate::transcript::Moves;

/// It is kept as its lines, each from the start to a leaf. Wherever lines part, the earliest is the
/// main one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct MoveTree {
    /// Never empty, and none is the beginning of another.
    lines: Vec<Vec<Move>>,
    /// The line that stepping follows.
    followed: usize,
    /// The beginning of that line, as far as the board that is showing.
    showing: Game,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    start: Position,
    lines: Vec<Moves>,
    /// The line that is being followed, and how many of its moves are showing.
    place: [usize; 2],
}

impl From<MoveTree> for Stored {
    fn from(MoveTree { lines, followed, showing }: MoveTree) -> Self {
        let lines = lines.into_iter().map(Moves).collect();
        Self { start: *showing.start(), lines, place: [followed, showing.moves().len()] }
    }
}

impl TryFrom<Stored> for MoveTree {
    type Error = &'static str;

    fn try_from(Stored { start, lines, place }: Stored) -> Result<Self, Self::Error> {
        let lines = lines.into_iter().map(|line| line.0).collect();
        Self::of_lines(start, lines, place).ok_or("play could not have made these lines")
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeView {
    main: Vec<Branch>,
    /// The moves that lead to the board.
    path: Vec<Move>,
    /// The whole line that stepping follows. The path is its beginning.
    line: Vec<Move>,
    first: Player,
    /// Whether the path leaves the main line.
    is_variation: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
struct Branch {
    #[serde(rename = "move")]
    mv: Move,
    /// Lines that are played in its place.
    variations: Vec<Vec<Branch>>,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self::of(Game::default())
    }
}

impl MoveTree {
    pub(crate) const LINE_LIMIT: usize = 100;

    /// One line, shown at its end.
    pub(crate) fn of(game: Game) -> Self {
        Self { lines: vec![game.moves().to_vec()], followed: 0, showing: game }
    }

    /// `None` unless play could have made these lines, with this one followed for so many moves.
    pub(crate) fn of_lines(
        start: Position,
        lines: Vec<Vec<Move>>,
        [followed, moves]: [usize; 2],
    ) -> Option<Self> {
        let is_good = |line: &Vec<Move>| {
            Game::replay(start, line.iter().copied()).is_ok()
                && lines.iter().filter(|other| other.starts_with(line)).count() == 1
        };
        let showing =
            Game::replay(start, lines.get(followed)?.get(..moves)?.iter().copied()).ok()?;
        let is_possible = lines.len() <= Self::LINE_LIMIT && lines.iter().all(is_good);
        is_possible.then_some(Self { lines, followed, showing })
    }

    /// `game` with `others`, each of which runs from its start to a leaf. Shown at the game's end.
    pub(crate) fn with_variations(game: Game, others: &[Vec<Move>]) -> Result<Self, Refusal> {
        let (main, mut tree) = (game.moves().to_vec(), Self::of(game));
        for line in others {
            tree.go_to(&[])?;
            line.iter().enumerate().try_for_each(|(moves, &mv)| tree.play(moves, mv))?;
        }
        tree.followed = 0;
        tree.go_to(&main).map(|()| tree)
    }

    /// Whether it has every move of `other`.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let has = |line: &Vec<Move>| self.lines.iter().any(|own| own.starts_with(line));
        self.showing.start() == other.showing.start() && other.lines.iter().all(has)
    }

    pub(crate) fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    fn followed_line(&self) -> &[Move] {
        &self.lines[self.followed]
    }

    pub(crate) fn showing(&self) -> &Game {
        &self.showing
    }

    pub(crate) fn main_line(&self) -> Game {
        self.replay(&self.lines[0]).expect("every line is legal")
    }

    pub(crate) fn followed_game(&self) -> Game {
        self.replay(self.followed_line()).expect("every line is legal")
    }

    fn replay(&self, moves: &[Move]) -> Result<Game, IllegalGame> {
        Game::replay(*self.showing.start(), moves.iter().copied())
    }

    /// Stays on the line that is being followed, if the path lies along it.
    pub(crate) fn go_to(&mut self, path: &[Move]) -> Result<(), Refusal> {
        let mut lines = [self.followed].into_iter().chain(0..self.lines.len());
        let through =
            lines.find(|&line| self.lines.get(line).is_some_and(|it| it.starts_with(path)));
        self.followed = through.ok_or(Refusal::NotAvailable)?;
        self.showing = self.replay(path).expect("every line is legal");
        Ok(())
    }

    /// Goes to that many moves along the line that is being followed.
    pub(crate) fn seek(&mut self, moves: usize) -> Result<(), Refusal> {
        let path = self.followed_line().get(..moves).ok_or(Refusal::NotAvailable)?.to_vec();
        self.go_to(&path)
    }

    /// Plays `mv` after the first `moves` of those showing. A new one makes a branch.
    pub(crate) fn play(&mut self, moves: usize, mv: Move) -> Result<(), Refusal> {
        let mut game = self.showing.clone();
        game.truncate(moves);
        game.play(mv)?;
        let path = game.moves();
        if let Some(leaf) = self.lines.iter_mut().find(|line| **line == path[..moves]) {
            leaf.push(mv);
        } else if !self.lines.iter().any(|line| line.starts_with(path)) {
            if self.lines.len() >= Self::LINE_LIMIT {
                return Err(Refusal::TooManyLines { limit: Self::LINE_LIMIT });
            }
            self.lines.push(path.to_vec());
        }
        self.go_to(path)
    }

    /// Makes the line that is being followed the main one.
    pub(crate) fn promote(&mut self) -> Result<(), Refusal> {
        if !self.is_on_a_variation() {
            return Err(Refusal::NotAvailable);
        }
        self.lines[..=self.followed].rotate_right(1);
        self.followed = 0;
        Ok(())
    }

    /// Removes the last move that is showing, with all that follows it.
    pub(crate) fn delete_move(&mut self) -> Result<(), Refusal> {
        let path = self.showing.moves().to_vec();
        let (_, parent) = path.split_last().ok_or(Refusal::NothingToUndo)?;
        // What is left of the doomed lines takes the place of the first, so no other is promoted.
        let place = self.lines.iter().position(|line| line.starts_with(parent)).unwrap_or(0);
        self.lines.retain(|line| !line.starts_with(&path));
        let heir = self.lines.iter().position(|line| line.starts_with(parent));
        let heir = heir.map_or_else(|| parent.to_vec(), |heir| self.lines.remove(heir));
        self.lines.insert(place, heir);
        self.followed = place;
        self.go_to(parent)
    }

    fn is_on_a_variation(&self) -> bool {
        !self.lines[0].starts_with(self.showing.moves())
    }

    pub(crate) fn view(&self) -> TreeView {
        TreeView {
            main: branches(&self.lines.iter().map(Vec::as_slice).collect::<Vec<_>>()),
            path: self.showing.moves().to_vec(),
            line: self.followed_line().to_vec(),
            first: self.showing.start().turn(),
            is_variation: self.is_on_a_variation(),
        }
    }
}

/// The first of `lines`, with the others hung on it where they leave it.
fn branches(lines: &[&[Move]]) -> Vec<Branch> {
    let (main, mut along) = (lines[0], lines.to_vec());
    let branch = |(ply, &mv): (usize, &Move)| {
        let mut variations = Vec::new();
        while let Some(other) = along.iter().map(|line| line[ply]).find(|&other| other != mv) {
            let leaving = along.extract_if(.., |line| line[ply] == other);
            variations.push(branches(&leaving.map(|line| &line[ply..]).collect::<Vec<_>>()));
        }
        Branch { mv, variations }
    };
    main.iter().enumerate().map(branch).collect()
}

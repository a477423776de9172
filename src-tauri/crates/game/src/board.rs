//! A position as the UI draws it, with everything that needs the rules worked out.

use serde::Serialize;
use sttt_coach::Highlight;
use sttt_rules::{BoardState, ByPlayer, Game, Move, Outcome, Player, Position, Slot};
use ts_rs::TS;

use crate::id::hash;

/// Enough for a thumbnail.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Grid {
    /// The 81 cells, board by board.
    marks: Vec<Option<Player>>,
    /// How each board ended, if it has.
    boards: [Option<Outcome>; 9],
    /// The boards that won the game, in order; empty until then.
    line: Vec<Slot>,
    /// The boards that would each win the match for a side, which can still win them.
    needed: ByPlayer<Vec<Slot>>,
}

impl Grid {
    pub(crate) fn of(position: &Position) -> Self {
        Self {
            marks: Move::all().map(|at| position.mark_at(at)).collect(),
            boards: Slot::ALL.map(|board| outcome_of(position.board_state(board))),
            line: position.winning_line().unwrap_or_default().iter().collect(),
            needed: ByPlayer::from_fn(|side| position.needed_boards(side).iter().collect()),
        }
    }

    /// Marks that no game could leave, and that so decide no board.
    pub(crate) fn of_marks(marks: &[Option<Player>; 81]) -> Self {
        Self {
            marks: marks.to_vec(),
            boards: [None; 9],
            line: Vec::new(),
            needed: ByPlayer::default(),
        }
    }
}

pub(crate) fn outcome_of(board: BoardState) -> Option<Outcome> {
    match board {
        BoardState::Open => None,
        BoardState::Won(player) => Some(Outcome::Win(player)),
        BoardState::Drawn => Some(Outcome::Draw),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardView {
    grid: Grid,
    /// Comes back with a move, to show which board it was chosen on.
    fingerprint: u32,
    to_move: Player,
    outcome: Option<Outcome>,
    last_move: Option<Move>,
    /// Where the side to move has to play.
    target: Target,
    /// What the player may do now: nothing while it is not their turn.
    choices: Vec<Choice>,
    /// The move that the coach recommends.
    suggestion: Option<Move>,
    /// What the coach's sentence mentions.
    highlight: Highlight,
}

/// Where a side has to play. No boards means that the game is over.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Target {
    boards: Vec<Slot>,
    forced: Option<Slot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Choice {
    #[serde(rename = "move")]
    mv: Move,
    sends: Target,
    tap: Tap,
    /// Whether the safety net may hold it back, so that its mark has to wait for the core.
    is_held: bool,
}

/// What a tap on a legal cell does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Tap {
    Play,
    /// It shows the move, and a second tap plays it.
    Preview,
}

impl Target {
    fn of(position: &Position) -> Self {
        Self {
            boards: position.playable_boards().iter().collect(),
            forced: position.forced_board(),
        }
    }
}

impl BoardView {
    /// The end of `game`, to play on if there is a `tap`.
    pub(crate) fn of(game: &Game, tap: Option<Tap>) -> Self {
        let position = game.position();
        let choice =
            |(mv, next)| Some(Choice { mv, sends: Target::of(&next), tap: tap?, is_held: false });
        Self {
            grid: Grid::of(position),
            fingerprint: fingerprint_of(position),
            to_move: position.turn(),
            outcome: position.outcome(),
            last_move: game.moves().last().copied(),
            target: Target::of(position),
            choices: position.successors().map_while(choice).collect(),
            suggestion: None,
            highlight: Highlight::default(),
        }
    }

    /// Lights no board to play in, for a match that has ended off the board.
    pub(crate) fn closed_if(mut self, is_over: bool) -> Self {
        if is_over {
            self.target.boards.clear();
            self.grid.needed = ByPlayer::default();
        }
        self
    }

    /// Lights no board to play in, for a position that is only being looked at.
    pub(crate) fn unaimed(self) -> Self {
        Self { target: Target { boards: Vec::new(), forced: None }, ..self }
    }

    /// Shows the move that led to a set position, until another is played.
    pub(crate) fn reached_by(self, last_move: Option<Move>) -> Self {
        Self { last_move: self.last_move.or(last_move), ..self }
    }

    /// Lets `mv` be chosen as it would have been in an `earlier` position.
    pub(crate) fn offering(mut self, mv: Move, earlier: &Position, tap: Tap) -> Self {
        self.choices.retain(|choice| choice.mv != mv);
        self.choices.extend(earlier.play(mv).map(|next| Choice {
            mv,
            sends: Target::of(&next),
            tap,
            is_held: false,
        }));
        self
    }

    /// The move that has been `warned` of needs no confirming: its warning stands for the preview.
    pub(crate) fn holding(mut self, is_held: impl Fn(Move) -> bool, warned: Option<Move>) -> Self {
        for choice in &mut self.choices {
            choice.is_held = is_held(choice.mv);
            if Some(choice.mv) == warned {
                choice.tap = Tap::Play;
            }
        }
        self
    }

    pub(crate) fn keeping(mut self, is_on_offer: impl Fn(Move) -> bool) -> Self {
        self.choices.retain(|choice| is_on_offer(choice.mv));
        self
    }

    pub(crate) fn suggesting(self, suggestion: Option<Move>) -> Self {
        Self { suggestion, ..self }
    }

    pub(crate) fn lighting(self, highlight: Option<&Highlight>) -> Self {
        Self { highlight: highlight.cloned().unwrap_or_default(), ..self }
    }
}

/// A count of moves would not do, since an undo and another move repeat one.
pub(crate) fn fingerprint_of(position: &Position) -> u32 {
    hash(position.to_string()) as u32
}

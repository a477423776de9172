//! Reasons for moves, game review, lessons and puzzles. No I/O, and no words: every explanation is
//! a typed fact, documented with the English sentence that it stands for. Those sentences call the
//! player X and the opponent O.
//!
//! Whatever searches takes a `stop` flag, and gives up soon after it is set.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use sttt_coach::{Puzzle, Verdict};
//! use sttt_engine::Engine;
//!
//! let puzzle @ Puzzle { position, solution, .. } = &Puzzle::forced_wins()[0];
//! let verdict = puzzle.judge(position, solution[0], &mut Engine::new(), &AtomicBool::new(false));
//! assert_eq!(verdict, Some(Verdict::Correct { reply: solution[1] }));
//! ```

mod advice;
mod comparison;
mod course;
mod deed;
mod evaluation;
mod exercise;
mod fault;
mod finish;
mod highlight;
mod idea;
mod net;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod searcher;
mod solver;
mod tactics;
#[cfg(test)]
mod tests;
mod theme;
mod variation;
mod verdict;
mod worth;

pub use advice::{Advice, Landing, Price, Remark, advise};
pub use deed::Deed;
pub use evaluation::{Evaluation, Line, Standing, evaluate};
pub use exercise::Exercise;
pub use fault::Fault;
pub use finish::Finish;
pub use highlight::Highlight;
pub use idea::Idea;
pub use net::{Cost, Margin, Pitfall, pitfalls};
pub use outlook::Outlook;
pub use puzzle::{Goal, Puzzle, PuzzleId, Trick};
pub use reason::Reason;
pub use review::{
    Gist, Grade, MoveReview, Praise, Stakes, Story, Summary, best_moves, deciding_move, moments,
    review, story, summarize,
};
pub use solver::{Solver, Unfinished};
pub use theme::{Theme, themes};
pub use verdict::Verdict;
pub use worth::Worth;

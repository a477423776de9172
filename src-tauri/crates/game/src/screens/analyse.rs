//! The analysis board. Its moves are the current person's, and are saved as they change.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sttt_coach::{Evaluation, Outlook};
use sttt_rules::notation::{self, Format, Record};
use sttt_rules::{Move, Outcome, Player, Position};
use ts_rs::TS;

use super::context::Extent;
use super::editor::EditorScreen;
use super::r#match::MatchScreen;
use super::{Context, Go, Screen};
use crate::board::BoardView;
use crate::cue::{self, Cue};
use crate::household::Household;
use crate::job::{Answer, Job};
use crate::move_tree::{MoveTree, TreeView};
use crate::refusal::Refusal;
use crate::review::Review;
use crate::transcript::Transcript;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum AnalyseAction {
    /// Show the board that these moves of the tree lead to.
    GoTo {
        path: Vec<Move>,
    },
    /// Make the variation that is showing the main line.
    Promote,
    /// Remove the last move that is showing, and all that follows it.
    DeleteMove,
    Clear,
    /// Set up a position, starting from the one that is showing.
    Edit,
    /// Practise against the CPU from it.
    PlayOn,
    /// A whole game in UTN has its variations too.
    Export {
        format: Format,
        extent: Extent,
    },
}

#[derive(Debug, Default)]
pub(crate) struct AnalyseScreen {
    /// The engine's latest word, and the position that it is about.
    latest: Option<(Position, Evaluation)>,
    /// X's, in each position that has been evaluated or reviewed.
    chances: HashMap<Position, f32>,
    /// The engine failed, and is asked nothing more until the player does something.
    stalled: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AnalyseView {
    board: BoardView,
    tree: TreeView,
    /// That of the best line.
    outlook: Option<Outlook>,
    /// `None` until the first depth, while the values are hidden, and at the end of a game.
    evaluation: Option<Evaluation>,
    /// X's, as far as they are known, in each position of the line that stepping follows.
    chances: Vec<Option<f32>>,
    /// There are no values, because that line is of a match with a friend that has not ended.
    is_withheld: bool,
}

impl AnalyseScreen {
    pub(super) fn act(&mut self, action: AnalyseAction, cx: &mut Context) -> Result<Go, Refusal> {
        let mut tree = cx.household.analysis().tree;
        match action {
            AnalyseAction::GoTo { path } => tree.go_to(&path)?,
            AnalyseAction::Promote => tree.promote()?,
            AnalyseAction::DeleteMove => tree.delete_move()?,
            AnalyseAction::Clear => tree = MoveTree::default(),
            AnalyseAction::Edit => {
                return Ok(Go::Deeper(Screen::Editor(EditorScreen::of(tree.showing().position()))));
            }
            AnalyseAction::PlayOn => {
                return Ok(Go::Deeper(
                    MatchScreen::practice(tree.showing().clone(), None, cx)?.into(),
                ));
            }
            AnalyseAction::Export { format: format @ Format::Game, extent: Extent::Game } => {
                let text = notation::write_tree(&Record::new(tree.main_line()), &tree.lines()[1..]);
                cx.cues.push(Cue::Exported { format, text });
            }
            AnalyseAction::Export { format, extent } => {
                let is_whole = extent == Extent::Game && format != Format::Position;
                cx.export(
                    &Record::new(if is_whole { tree.main_line() } else { tree.showing().clone() }),
                    format,
                );
            }
        }
        self.keep(tree, cx.household);
        Ok(Go::Stay)
    }

    pub(super) fn play(&mut self, mv: Move, cx: &mut Context) -> Result<(), Refusal> {
        let mut tree = cx.household.analysis().tree;
        tree.play(tree.showing().moves().len(), mv)?;
        cue::tell_last_move(tree.showing(), cx.cues);
        self.keep(tree, cx.household);
        Ok(())
    }

    fn keep(&mut self, tree: MoveTree, household: &mut Household) {
        let before = household.analysis();
        if tree != before.tree {
            let is_worked_on = before.is_own_work || tree.lines() != before.tree.lines();
            let is_own_work = is_worked_on && tree != MoveTree::default();
            household.set_analysis(tree, is_own_work);
        }
        self.stalled = false;
    }

    fn evaluation(&self, tree: &MoveTree) -> Option<&Evaluation> {
        let (position, evaluation) = self.latest.as_ref()?;
        (position == tree.showing().position()).then_some(evaluation)
    }

    fn chances_in(&self, position: &Position) -> Option<f32> {
        match position.outcome() {
            Some(Outcome::Win(Player::X)) => Some(1.0),
            Some(Outcome::Win(Player::O)) => Some(0.0),
            Some(Outcome::Draw) => Some(0.5),
            None => self.chances.get(position).copied(),
        }
    }

    /// The board's values come first. A review then fills any gaps in the line's chances.
    pub(super) fn job(&self, household: &Household) -> Option<Job> {
        let tree = household.analysis().tree;
        let position = *tree.showing().position();
        let game = tree.followed_game();
        let is_wanted = household.me().preferences.show_values;
        if self.stalled || !is_wanted || household.is_in_play_by_link(&game) {
            return None;
        }
        if position.outcome().is_none() && !self.evaluation(&tree).is_some_and(|it| it.is_final) {
            return Some(Job::Evaluate { position });
        }
        let has_gaps = game.positions().iter().any(|it| self.chances_in(it).is_none());
        has_gaps.then(|| Job::Review { game: Transcript::of(&game) })
    }

    /// A review looks less deeply than an evaluation, so it replaces none.
    pub(crate) fn catch_up_with(&mut self, review: &Review) {
        let Ok(game) = review.game.replay() else { return };
        for reviewed in review.moves.iter().flatten() {
            let positions = &game.positions()[reviewed.index..];
            for (&position, outlook) in positions.iter().zip([reviewed.before, reviewed.after]) {
                self.chances.entry(position).or_insert(outlook.x_chances);
            }
        }
    }

    pub(super) fn answer(&mut self, answer: Answer, household: &Household) {
        let tree = household.analysis().tree;
        let known = self.evaluation(&tree).map_or(0, |evaluation| evaluation.depth);
        match answer {
            // A search that was interrupted begins again, with less to say than is showing.
            Answer::Evaluated(new) if new.depth < known && !new.is_final => {}
            Answer::Evaluated(new) => {
                let position = *tree.showing().position();
                self.chances.extend(new.lines.first().map(|it| (position, it.outlook.x_chances)));
                self.latest = Some((position, new));
            }
            _ => self.stalled = true,
        }
    }

    pub(super) fn view(&self, household: &Household) -> AnalyseView {
        let tree = household.analysis().tree;
        let line = tree.followed_game();
        let is_withheld = household.is_in_play_by_link(&line);
        let shows_values = household.me().preferences.show_values && !is_withheld;
        let evaluation = self.evaluation(&tree).filter(|_| shows_values);
        let chances = |it| self.chances_in(it).filter(|_| shows_values);
        AnalyseView {
            board: BoardView::of(tree.showing(), Some(household.tap())),
            tree: tree.view(),
            outlook: evaluation.and_then(|it| Some(it.lines.first()?.outlook)),
            evaluation: evaluation.cloned(),
            chances: line.positions().iter().map(chances).collect(),
            is_withheld,
        }
    }
}

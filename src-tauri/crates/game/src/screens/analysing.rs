//! The analysis board. Its moves are the current person's, and are saved as they change.

use std::collections::HashMap;

use serde::Serialize;
use sttt_coach::{Evaluation, Outlook};
use sttt_rules::notation::{Format, Record};
use sttt_rules::{Outcome, Player, Position};
use ts_rs::TS;

use super::editing::Editing;
use super::{Context, Go, Screen};
use crate::action::Action;
use crate::board::BoardView;
use crate::cue;
use crate::household::analysis::Analysis;
use crate::household::person::Person;
use crate::job::{Answer, Job};
use crate::move_tree::TreeView;
use crate::refusal::Refusal;
use crate::review::Review;
use crate::transcript::Transcript;

#[derive(Debug, Default)]
pub(crate) struct Analysing {
    /// The engine's latest word, and the position that it is about.
    latest: Option<(Position, Evaluation)>,
    /// X's, in each position that has been evaluated or reviewed.
    chances: HashMap<Position, f32>,
    /// The engine failed, and is asked nothing more until the player does something.
    stalled: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct AnalysisView {
    board: BoardView,
    tree: TreeView,
    /// That of the best line.
    outlook: Option<Outlook>,
    /// `None` until the first depth, while the values are hidden, and at the end of a game.
    evaluation: Option<Evaluation>,
    /// X's, as far as they are known, in each position of the line that `seek` follows.
    chances: Vec<Option<f32>>,
}

pub(super) fn position_of(person: &Person) -> &Position {
    person.analysis.tree.showing().position()
}

impl Analysing {
    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Result<Go, Refusal> {
        let Analysis { mut tree, is_own_work } = cx.household.me().analysis.clone();
        match *action {
            Action::Export { format: format @ Format::Position }
            | Action::ExportLine { format } => {
                cx.export(&Record::new(tree.showing().clone()), format);
            }
            Action::Export { format } => cx.export(&Record::new(tree.main_line()), format),
            Action::PlayOn => {
                return Ok(Go::Deeper(cx.practice(tree.showing().clone(), None)?.into()));
            }
            Action::Edit => {
                return Ok(Go::Deeper(Screen::Editor(Editing::of(tree.showing().position()))));
            }
            Action::Play { mv, .. } => {
                tree.play(tree.showing().moves().len(), mv)?;
                cue::tell_last_move(tree.showing(), cx.cues);
            }
            Action::Seek { moves } => tree.seek(moves)?,
            Action::GoTo { ref path } => tree.go_to(path)?,
            Action::Promote => tree.promote()?,
            Action::DeleteMove => tree.delete_move()?,
            Action::Restart => tree = Default::default(),
            Action::Analyse => {}
            _ => return Err(Refusal::NotAvailable),
        }
        let kept = &mut cx.household.me_mut().analysis;
        let is_worked_on = is_own_work || tree.lines() != kept.tree.lines();
        *kept = Analysis { is_own_work: is_worked_on && tree != Default::default(), tree };
        self.stalled = false;
        Ok(Go::Stay)
    }

    fn evaluation(&self, person: &Person) -> Option<&Evaluation> {
        let (position, evaluation) = self.latest.as_ref()?;
        (position == position_of(person) && person.preferences.show_values).then_some(evaluation)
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
    pub(super) fn job(&self, person: &Person) -> Option<Job> {
        let position = *position_of(person);
        if self.stalled || !person.preferences.show_values {
            return None;
        }
        if position.outcome().is_none() && !self.evaluation(person).is_some_and(|it| it.is_final) {
            return Some(Job::Evaluate { position });
        }
        let game = person.analysis.tree.followed_game();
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

    pub(super) fn answer(&mut self, answer: Answer, person: &Person) {
        let known = self.evaluation(person).map_or(0, |evaluation| evaluation.depth);
        match answer {
            // A search that was interrupted begins again, with less to say than is showing.
            Answer::Evaluated(new) if new.depth < known && !new.is_final => {}
            Answer::Evaluated(new) => {
                let position = *position_of(person);
                self.chances.extend(new.lines.first().map(|it| (position, it.outlook.x_chances)));
                self.latest = Some((position, new));
            }
            _ => self.stalled = true,
        }
    }

    pub(super) fn view(&self, person: &Person) -> AnalysisView {
        let (tree, evaluation) = (&person.analysis.tree, self.evaluation(person));
        let line = tree.followed_game();
        let chances = |it| self.chances_in(it).filter(|_| person.preferences.show_values);
        AnalysisView {
            board: BoardView::playable_if(true, tree.showing()),
            tree: tree.view(),
            outlook: evaluation.and_then(|it| Some(it.lines.first()?.outlook)),
            evaluation: evaluation.cloned(),
            chances: line.positions().iter().map(chances).collect(),
        }
    }
}

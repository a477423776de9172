//! The analysis board. Its moves are the current person's, and are saved as they change.

use serde::Serialize;
use sttt_coach::{Evaluation, Outlook};
use sttt_rules::Position;
use sttt_rules::notation::{Format, Record};
use ts_rs::TS;

use super::editing::Editing;
use super::{Context, Go, Screen};
use crate::action::Action;
use crate::board::BoardView;
use crate::household::analysis::Analysis;
use crate::household::person::Person;
use crate::job::{Answer, Job};
use crate::move_tree::TreeView;
use crate::refusal::Refusal;

#[derive(Debug, Default)]
pub(crate) struct Analysing {
    /// The engine's latest word, and the position that it is about.
    latest: Option<(Position, Evaluation)>,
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
            Action::Play { mv, .. } => tree.play(tree.showing().moves().len(), mv, cx.cues)?,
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

    pub(super) fn job(&self, person: &Person) -> Option<Job> {
        let position = *position_of(person);
        let is_done = self.stalled || self.evaluation(person).is_some_and(|it| it.is_final);
        let is_wanted = person.preferences.show_values && position.outcome().is_none();
        (is_wanted && !is_done).then_some(Job::Evaluate { position })
    }

    pub(super) fn answer(&mut self, answer: Answer, person: &Person) {
        let known = self.evaluation(person).map_or(0, |evaluation| evaluation.depth);
        match answer {
            // A search that was interrupted begins again, with less to say than is showing.
            Answer::Evaluated(new) if new.depth < known && !new.is_final => {}
            Answer::Evaluated(new) => self.latest = Some((*position_of(person), new)),
            _ => self.stalled = true,
        }
    }

    pub(super) fn view(&self, person: &Person) -> AnalysisView {
        let (tree, evaluation) = (&person.analysis.tree, self.evaluation(person));
        AnalysisView {
            board: BoardView::playable_if(true, tree.showing()),
            tree: tree.view(),
            outlook: evaluation.and_then(|it| Some(it.lines.first()?.outlook)),
            evaluation: evaluation.cloned(),
        }
    }
}

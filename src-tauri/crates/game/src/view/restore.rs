//! A restore that waits to be confirmed: what it will do, and what it has to ask.

use serde::Serialize;
use ts_rs::TS;

use super::version::VersionView;
use crate::analysis::Analysis;
use crate::board::Grid;
use crate::matches::Match;
use crate::name::Name;
use crate::records::merge::Merged;
use crate::records::plan::RestorePlan;
use crate::records::{About, Question};
use crate::screens::players::Players;
use crate::totals::Totals;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct RestoreView {
    /// With the answers as they stand.
    pub(crate) plan: RestorePlan,
    questions: Vec<QuestionView>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct QuestionView {
    key: String,
    yes: bool,
    about: AboutView,
}

/// Each says what yes means. `doneHere` is whether it was done on this device, and not on the
/// backup's.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum AboutView {
    /// The two are one person. Either name may be empty.
    SamePerson { here: Name, in_backup: Name },
    /// The person who was removed comes back, or stays.
    Removal { name: Name, done_here: bool },
    /// The statistics of one, or the running score of two, come back or stay.
    Reset { names: Vec<Name>, done_here: bool },
    /// Go on with the backup's version.
    Match { players: Players, here: Box<VersionView>, in_backup: Box<VersionView> },
    /// Take the backup's analysis board.
    Analysis { name: Name, here: AnalysisVersion, in_backup: AnalysisVersion },
    /// Take the backup's sound, language, theme and the like.
    Settings,
}

#[derive(Clone, Debug, Serialize, TS)]
struct AnalysisVersion {
    grid: Grid,
    lines: usize,
}

impl RestoreView {
    pub(crate) fn of(plan: RestorePlan, Merged { totals, questions, .. }: &Merged) -> Self {
        let view = |Question { key, about, yes }: &Question| QuestionView {
            key: key.clone(),
            yes: *yes,
            about: AboutView::of(about.clone(), totals),
        };
        Self { plan, questions: questions.iter().map(view).collect() }
    }
}

impl AboutView {
    fn of(about: About, totals: &Totals) -> Self {
        let version = |it: &Match, other: &Match| {
            VersionView::of(&it.game, it.ending, Some(&other.game)).into()
        };
        let board = |it: &Analysis| AnalysisVersion {
            grid: Grid::of(it.tree.showing().position()),
            lines: it.tree.lines().len(),
        };
        match about {
            About::SamePerson { here, in_backup } => Self::SamePerson { here, in_backup },
            About::Removal { name, here } => Self::Removal { name, done_here: here },
            About::Reset { players, here } => Self::Reset {
                names: players.into_iter().map(|id| totals.name_of(id)).collect(),
                done_here: here,
            },
            About::Match { here, in_backup } => Self::Match {
                players: Players::of(&here, totals),
                here: version(&here, &in_backup),
                in_backup: version(&in_backup, &here),
            },
            About::Analysis { here, in_backup } => Self::Analysis {
                name: totals.name_of(here.person),
                here: board(&here),
                in_backup: board(&in_backup),
            },
            About::Settings => Self::Settings,
        }
    }
}

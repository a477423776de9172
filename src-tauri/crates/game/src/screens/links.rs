//! The list of a person's matches by link.

use serde::Serialize;
use sttt_rules::Player;
use ts_rs::TS;

use crate::board::Grid;
use crate::household::links::LIMIT;
use crate::household::person::Person;
use crate::id::MatchId;
use crate::matches::by_link::{LinkMatch, Stage};
use crate::matches::ending::Ending;
use crate::name::Name;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct LinksView {
    /// Those that wait for the person first, and otherwise the latest.
    matches: Vec<ListedLink>,
    #[serde(flatten)]
    count: LinkCount,
    /// How many can be open.
    limit: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct LinkCount {
    /// How many are unfinished.
    open: usize,
    /// How many wait for the person to move or to send.
    waiting: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ListedLink {
    id: MatchId,
    /// Empty if they have given no name.
    friend: Name,
    side: Player,
    stage: Stage,
    moves: usize,
    grid: Grid,
    ending: Option<Ending>,
    /// When it last changed, in seconds since 1970.
    #[ts(type = "number")]
    at: i64,
}

impl LinkCount {
    pub(super) fn of(person: &Person) -> Self {
        let waiting = person.links.iter().filter(|link| link.stage() < Stage::Waiting).count();
        Self { open: person.open_links(), waiting }
    }
}

impl LinksView {
    pub(super) fn of(person: &Person) -> Self {
        let listed = |link: &LinkMatch| {
            let game = link.showing();
            ListedLink {
                id: link.current.id,
                friend: link.friend(),
                side: link.side(),
                stage: link.stage(),
                moves: game.moves().len(),
                grid: Grid::of(game.position()),
                ending: link.current.ending,
                at: link.current.touched_at,
            }
        };
        let mut matches: Vec<_> = person.links.iter().map(listed).collect();
        matches.sort_by_key(|link| link.stage);
        Self { matches, count: LinkCount::of(person), limit: LIMIT }
    }
}

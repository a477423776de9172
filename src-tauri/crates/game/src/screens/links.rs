//! The list of a person's matches by link.

use serde::{Deserialize, Serialize};
use sttt_live::Wish;
use sttt_rules::Player;
use ts_rs::TS;

use super::{Context, Go};
use crate::board::Grid;
use crate::household::Household;
use crate::household::links::LINK_LIMIT;
use crate::id::MatchId;
use crate::matches::ending::Ending;
use crate::matches::link::{Incoming, LinkMatch, LinkStage};
use crate::matches::live::{Live, LivePhase};
use crate::name::Name;
use crate::refusal::Refusal;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum LinksAction {
    /// Forget one. If it is over, it stays in History.
    Remove { id: MatchId },
}

pub(super) fn act(
    LinksAction::Remove { id }: LinksAction,
    cx: &mut Context,
) -> Result<Go, Refusal> {
    cx.household.my_link(id).ok_or(Refusal::NotAvailable)?;
    cx.household.links.remove(id.0);
    Ok(Go::Stay)
}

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
    /// The latest that a friend has done in a live match, and the person has yet to see.
    news: Option<(Name, FriendsNews)>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum FriendsNews {
    Ready,
    Moved,
    OffersDraw,
    Ended,
    WantsRematch,
}

impl FriendsNews {
    fn of(link: &LinkMatch) -> Option<Self> {
        let live = link.live.as_ref().filter(|it| it.has_news && !it.is_watching())?;
        Some(match live.friends_wish() {
            Some(Wish::Rematch) => Self::WantsRematch,
            Some(Wish::Draw) => Self::OffersDraw,
            _ if link.current.is_over() => Self::Ended,
            _ if link.current.game.moves().len() >= link.moves_to_first_answer() => Self::Moved,
            _ => Self::Ready,
        })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
struct ListedLink {
    id: MatchId,
    /// Empty if they have given no name. In a match that is watched, it is the inviter.
    friend: Name,
    side: Player,
    stage: LinkStage,
    moves: usize,
    grid: Grid,
    ending: Option<Ending>,
    live: Option<LivePhase>,
    /// When it last changed, in seconds since 1970.
    #[ts(type = "number")]
    at: i64,
}

impl LinkCount {
    pub(super) fn of(household: &Household) -> Self {
        let me = household.device.current;
        let waiting =
            household.links_of(me).into_iter().filter(|it| it.stage() < LinkStage::Waiting);
        let news = household.links_of(me).into_iter().find_map(|link| {
            Some((household.totals().name_of(link.friend()), FriendsNews::of(link)?))
        });
        Self { open: household.open_links(me), waiting: waiting.count(), news }
    }
}

impl LinksView {
    pub(super) fn of(household: &Household) -> Self {
        let listed = |link: &LinkMatch| {
            let game = link.showing();
            ListedLink {
                id: link.current.id,
                friend: match link.watched() {
                    Some(table) => {
                        Incoming::of_table(table, table.side().opponent()).senders_name()
                    }
                    None => household.totals().name_of(link.friend()),
                },
                side: link.side(),
                stage: link.stage(),
                moves: game.moves().len() - link.current.dealt,
                grid: Grid::of(game.position()),
                ending: link.current.ending,
                live: link.live.as_ref().map(Live::phase),
                at: link.current.touched_at,
            }
        };
        let mut matches: Vec<_> =
            household.links_of(household.device.current).into_iter().map(listed).collect();
        matches.sort_by_key(|link| link.stage);
        Self { matches, count: LinkCount::of(household), limit: LINK_LIMIT }
    }
}

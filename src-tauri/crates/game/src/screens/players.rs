//! Who is playing, as the page and an exported game name them.

use serde::Serialize;
use sttt_engine::{Level, Strength};
use sttt_rules::notation::Record;
use sttt_rules::{ByPlayer, Game, Move, Player};
use ts_rs::TS;

use crate::board::{BoardView, Grid};
use crate::device::lineup::Sitter;
use crate::household::Household;
use crate::id::{MatchId, PlayerId};
use crate::matches::clocks::TimeControl;
use crate::matches::cpu::{Cpu, Rival};
use crate::matches::ending::Ending;
use crate::matches::seats::Seat;
use crate::matches::{Match, Mode};
use crate::name::Name;
use crate::person::rank::Rank;
use crate::person::{Colour, Person};
use crate::rating::Rating;
use crate::scores::Score;
use crate::series::{Series, SeriesView};
use crate::totals::Totals;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Players {
    /// `None` for a pasted game.
    mode: Option<Mode>,
    /// Whether it began from a deal.
    quick: bool,
    seats: ByPlayer<SeatView>,
    /// The mark of the first seat. The CPU, or a friend, is always second.
    first_side: Player,
}

/// A name is empty if they have given none.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum SeatView {
    Person {
        id: PlayerId,
        name: Name,
        colour: Colour,
    },
    /// With an id once they have played here under a name, which can then be corrected.
    Guest {
        id: Option<PlayerId>,
        name: String,
    },
    Friend {
        id: Option<PlayerId>,
        name: Name,
    },
    Cpu(CpuView),
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct CpuView {
    who: Rival,
    strength: Strength,
}

impl From<Cpu> for CpuView {
    fn from(Cpu { who, strength }: Cpu) -> Self {
        Self { who, strength }
    }
}

impl Players {
    pub(crate) fn of(played: &Match, totals: &Totals) -> Self {
        let seats = totals.resolve_seats(played.seats);
        Self {
            mode: Some(played.mode()),
            quick: played.is_quick(),
            seats: ByPlayer::from_fn(|side| SeatView::of(seats[side], totals)),
            first_side: seats.side,
        }
    }

    pub(super) fn of_pasted(record: &Record) -> Self {
        let seat = |side| {
            let name: String = record.names[side].clone().unwrap_or_default();
            match Level::ALL.into_iter().find(|&level| name == written_name(level)) {
                Some(level) => SeatView::Cpu(Cpu::from(level).into()),
                None => SeatView::Guest { id: None, name },
            }
        };
        Self {
            mode: None,
            quick: record.dealt > 0,
            seats: ByPlayer::from_fn(seat),
            first_side: Player::X,
        }
    }
}

impl SeatView {
    fn of(seat: Seat, totals: &Totals) -> Self {
        match seat {
            Seat::Cpu(cpu) => Self::Cpu(cpu.into()),
            Seat::Friend(PlayerId::NOBODY) => Self::Friend { id: None, name: Name::default() },
            Seat::Friend(id) => Self::Friend { id: Some(id), name: totals.name_of(id) },
            Seat::Local(id) => Self::of_player(id, totals),
        }
    }

    pub(super) fn of_player(id: PlayerId, totals: &Totals) -> Self {
        let (name, other) = (totals.name_of(id), totals.others.get(&id));
        match totals.person(id) {
            Some(person) => Self::Person { id, name, colour: person.colour },
            None if other.is_some_and(|it| it.is_friend()) => Self::Friend { id: Some(id), name },
            None => Self::Guest { id: other.map(|_| id), name: name.given().unwrap_or_default() },
        }
    }
}

/// The next two-player match. Each pair of values is in the order of the seats.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LineupView {
    seats: [SeatView; 2],
    has_help: [bool; 2],
    has_net: [bool; 2],
    clocks: Option<TimeControl>,
    quick: bool,
    /// The one that it would be part of.
    series: Option<SeriesView>,
    score: Score,
    /// The mark that the first seat will have.
    first_side: Player,
}

impl LineupView {
    pub(crate) fn of(household: &Household) -> Self {
        let (lineup, pair, totals) =
            (household.lineup(), household.next_pair(), household.totals());
        let seat = |sitter: Sitter| match sitter {
            Sitter::Person(id) => SeatView::of_player(id, totals),
            Sitter::Name(name) => SeatView::Guest {
                id: totals.guest_called(&name),
                name: name.given().unwrap_or_default(),
            },
        };
        Self {
            seats: household.next_sitters().map(seat),
            has_help: lineup.has_help,
            has_net: lineup.has_net,
            clocks: lineup.clocks,
            quick: lineup.quick,
            series: lineup.series.map(|first_to| Series::after(pair.series, first_to).into()),
            score: pair.score,
            first_side: pair.next_side.unwrap_or(Player::X),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PersonView {
    id: PlayerId,
    /// Empty until the first person gives one.
    name: Name,
    colour: Colour,
    rank: Rank,
    rating: Option<RatingView>,
    /// The matches in their History. This and the rest are what removing them takes away.
    matches: usize,
    lessons: usize,
    puzzles: usize,
    unfinished: usize,
    /// Whether their analysis board has work of their own, which another game would replace.
    has_analysis: bool,
}

impl PersonView {
    pub(crate) fn of(person: &Person, household: &Household) -> Self {
        let &Person { id, ref name, colour, ref statistics, ref progress, .. } = person;
        let theirs =
            household.matches.iter().filter(|it| it.owner() == Some(id) && it.has_started());
        Self {
            id,
            name: name.clone(),
            colour,
            rank: statistics.rank(),
            rating: RatingView::of_matches(person),
            matches: person.history.total(),
            lessons: progress.lessons_done(),
            puzzles: progress.puzzles.len(),
            unfinished: theirs.count() + household.open_links(id),
            has_analysis: household.analyses.get(id.0).is_some_and(|it| it.is_own_work),
        }
    }
}

/// There is none before the fifth result, or if ratings are hidden.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RatingView {
    value: u16,
    provisional: bool,
}

impl RatingView {
    pub(super) fn of_matches(person: &Person) -> Option<Self> {
        Self::of(&person.statistics.ratings.current, person)
    }

    pub(super) fn of_puzzles(person: &Person) -> Option<Self> {
        Self::of(&person.progress.rating, person)
    }

    fn of(rating: &Rating, person: &Person) -> Option<Self> {
        let value = rating.value().filter(|_| person.preferences.show_rating)?;
        Some(Self { value, provisional: rating.is_provisional() })
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UnfinishedMatch {
    id: MatchId,
    players: Players,
    moves: usize,
    grid: Grid,
    /// Whether replacing it would be a loss for the rating.
    rated_loss: bool,
    /// A tournament's is not, and nor is one of the journey.
    is_replaceable: bool,
}

impl UnfinishedMatch {
    pub(crate) fn of(open: &Match, household: &Household) -> Self {
        Self {
            id: open.id,
            players: Players::of(open, household.totals()),
            moves: open.moves_made(),
            grid: Grid::of(open.game.position()),
            rated_loss: open.is_committed,
            is_replaceable: open.is_replaceable(),
        }
    }
}

/// One of two versions of a match, to choose between.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct VersionView {
    board: BoardView,
    moves: usize,
    /// The number of the first move that the other version lacks, from 1, and that move.
    differs: Option<(usize, Move)>,
    ending: Option<Ending>,
}

impl VersionView {
    pub(crate) fn of(game: &Game, ending: Option<Ending>, other: Option<&Game>) -> Self {
        let moves = game.moves();
        let shared =
            other.map(|it| moves.iter().zip(it.moves()).take_while(|(a, b)| a == b).count());
        Self {
            board: BoardView::of(game, None),
            moves: moves.len(),
            differs: shared.and_then(|shared| Some((shared + 1, *moves.get(shared)?))),
            ending,
        }
    }
}

/// The same in every language, for programs to read.
fn written_name(level: Level) -> String {
    format!("CPU ({level})")
}

/// A match as a game to write out.
pub(super) fn record(played: &Match, totals: &Totals) -> Record {
    let mut record = Record::new(played.game.clone());
    record.dealt = played.dealt;
    record.names = ByPlayer::from_fn(|side| match played.seats[side] {
        Seat::Cpu(cpu) => Some(written_name(cpu.strength.nearest_level())),
        Seat::Local(id) | Seat::Friend(id) => totals.name_of(id).given(),
    });
    if let Some(ending) = played.ending {
        ending.write_to(&mut record);
    }
    record
}

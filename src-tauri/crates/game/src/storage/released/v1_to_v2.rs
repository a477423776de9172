//! From format 1 to format 2.

use sttt_engine::{Level, Strength};
use sttt_rules::Player;

use super::v1;
use super::v2::{self, FIRST_PERSON};

fn strength_of(level: v1::Level) -> Strength {
    Level::from(level).strength()
}

/// All of it becomes the first person's, and the two names become guests.
impl From<v1::Save> for v2::Save {
    fn from(old: v1::Save) -> Self {
        let v1::Settings { level, side, names, assists, confirm_moves, device } = old.settings;
        let levels = &old.statistics.levels;
        let beaten = levels.iter().filter(|(_, tally)| tally.wins > tally.assisted_wins);
        let first = v2::Person {
            id: FIRST_PERSON,
            name: Default::default(),
            colour: v2::Colour::Green,
            preferences: v2::Preferences {
                strength: strength_of(level),
                match_me: false,
                side,
                take_turns: false,
                help: true,
                confirm_moves,
                show_rating: true,
                show_values: true,
            },
            best_win: beaten.map(|(&level, _)| strength_of(level)).max(),
            standing: v2::Standing { awaits_history: !levels.is_empty(), ..Default::default() },
            statistics: old.statistics,
            progress: old.progress.into(),
            digests: Vec::new(),
            analysis: None,
            lately: Default::default(),
            links: Vec::new(),
        };
        let pair = |v1::Pair { names, score }| v2::Pair {
            seats: names.map(v2::Seat::Guest),
            score,
            next_side: None,
        };
        Self {
            device,
            lineup: v2::Lineup {
                seats: names.map(v2::Seat::Guest),
                help: [assists; 2],
                clocks: None,
            },
            current: first.id,
            people: vec![first],
            unfinished: old.unfinished.into_iter().map(Into::into).collect(),
            pairs: old.pairs.into_iter().map(pair).collect(),
            departures: Vec::new(),
            unreviewed: Vec::new(),
            finished: old.unfiled.into_iter().map(Into::into).collect(),
        }
    }
}

/// A mistake that was solved has been so once, and every one is due.
impl From<v1::Progress> for v2::Progress {
    fn from(v1::Progress { lessons, puzzles, daily_solved, mistakes }: v1::Progress) -> Self {
        let mistake = |v1::Mistake { exercise, solved }| v2::Mistake {
            exercise,
            solved,
            repetition: v2::Repetition { since: 0, streak: solved.into() },
        };
        Self {
            lessons,
            strategy: Default::default(),
            puzzles,
            missed: Vec::new(),
            rating: Default::default(),
            dailies: daily_solved.into_iter().collect(),
            mistakes: mistakes.into_iter().map(mistake).collect(),
        }
    }
}

impl From<v1::Match> for v2::Match {
    fn from(v1::Match { id, setup, start, moves, help }: v1::Match) -> Self {
        let against = |level| [v2::Seat::Person(FIRST_PERSON), v2::Seat::Cpu(strength_of(level))];
        let (seats, side, given) = match setup {
            v1::Setup::Cpu { level, side } => (against(level), side, None),
            v1::Setup::Practice { level, side, given } => (against(level), side, Some(given)),
            v1::Setup::TwoPlayer { names, side } => (names.map(v2::Seat::Guest), side, None),
        };
        // Version 1 did not say which of two players took help.
        let players = if let v2::Seat::Cpu(_) = seats[1] { &[side][..] } else { &Player::ALL };
        let [hinted, undone] = [help.hint, help.undo].map(|it| players.repeat(usize::from(it)));
        Self {
            id,
            seats,
            side,
            start,
            moves,
            given,
            hinted,
            undone,
            clocks: None,
            touched_at: None,
        }
    }
}

impl From<v1::Finished> for v2::Finished {
    fn from(v1::Finished { played, ended_at }: v1::Finished) -> Self {
        let owners = vec![FIRST_PERSON];
        Self { played: played.into(), ended_at, owners, merged: false, ending: None }
    }
}

//! How often a rival and Match me follow the rival's habit, where it is a mistake.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_engine::{Engine, Habit, Level, Limits, Strength};
use sttt_rules::{Move, Position};

use crate::games::{NEVER_STOP, points};

/// The expected points that the coach's mildest mistake loses.
const MISTAKE: f32 = 0.1;
const JUDGE: Limits = Limits::nodes(5_000);

/// Both are asked in the same positions, from games between them.
#[derive(Default)]
pub(super) struct Mistakes {
    positions: u32,
    pub(super) rival: u32,
    pub(super) plain: u32,
}

impl Mistakes {
    pub(super) fn count(
        level: Level,
        habit: Habit,
        strength: Strength,
        positions: u32,
        seed: u32,
    ) -> Self {
        let (mut engine, mut rng) = (Engine::new(), Pcg64Mcg::seed_from_u64(seed.into()));
        let (mut count, mut position, mut rivals_turn) = (Self::default(), Position::START, true);
        while count.positions < positions {
            let rival = engine.choose_as(&position, level, strength, rng.random(), &NEVER_STOP);
            let plain = engine.choose(&position, strength, rng.random(), &NEVER_STOP);
            let Some((rival, plain)) = rival.zip(plain) else {
                (position, rivals_turn) = (Position::START, rng.random());
                continue;
            };
            if is_a_mistake(habit, &position, &mut engine) {
                count.positions += 1;
                count.rival += u32::from(habit.includes(&position, rival));
                count.plain += u32::from(habit.includes(&position, plain));
            }
            let mv = if rivals_turn { rival } else { plain };
            (position, rivals_turn) = (position.play(mv).expect("it is legal"), !rivals_turn);
        }
        count
    }
}

/// Whether even the best move in the habit is a mistake.
fn is_a_mistake(habit: Habit, position: &Position, engine: &mut Engine) -> bool {
    let (habitual, others): (Vec<_>, Vec<_>) =
        position.legal_moves().into_iter().partition(|&mv| habit.includes(position, mv));
    let mut worth = |moves: &[Move]| {
        engine.clear();
        engine.search_among(position, moves, JUDGE, &NEVER_STOP).map_or(0.0, |it| points(it.score))
    };
    !habitual.is_empty() && !others.is_empty() && worth(&others) - worth(&habitual) >= MISTAKE
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rival, plain] =
            [self.rival, self.plain].map(|it| 100.0 * f64::from(it) / f64::from(self.positions));
        write!(
            f,
            "where the habit is a mistake, it errs in {rival:.0}%, and Match me in {plain:.0}%"
        )
    }
}

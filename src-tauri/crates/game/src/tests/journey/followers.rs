//! Simulated people who only ever press Continue, and who play as the CPU does at some strength.

use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use sttt_engine::{Engine, Strength};
use sttt_rules::Move;

use crate::job::Job;
use crate::tests::harness::{App, count, list};

struct Follower {
    app: App,
    strength: Strength,
    engine: Engine,
}

/// One press of Continue, and what came of it.
struct Stride {
    onward: Value,
    /// For a match or a challenge: the CPU's strength, and whether it was lost or drawn.
    played: Option<(u64, bool)>,
}

impl Follower {
    fn new(strength: u16, seed: usize) -> Self {
        let app = App::launch(Default::default(), Default::default(), 1_800_000_000 + seed as i64);
        Self { app, strength: Strength::new(strength).unwrap(), engine: Engine::new() }
    }

    /// Reviews and verdicts are stand-ins, which cost no search.
    fn think(&mut self) {
        while let Some((_, job)) = self.app.job() {
            match job {
                Job::CpuMove { .. } | Job::FindPitfalls { .. } => self.app.think(&mut self.engine),
                _ => self.app.guess(),
            };
        }
    }

    /// Once warned, they take a move that the net lets through.
    fn make_a_move(&mut self) {
        let (position, seed) = (self.app.position(), self.app.now.timestamp as u64);
        let own =
            self.engine.choose(&position, self.strength, seed, &AtomicBool::new(false)).unwrap();
        if self.app.play_all(&[own]).cue_kinds() == ["warned"] {
            let choices = list(&self.app.board()["choices"]).iter();
            let safe: Vec<_> = choices.filter(|it| it["isHeld"] == false).collect();
            let mv: Move =
                serde_json::from_value(safe[seed as usize % safe.len()]["move"].clone()).unwrap();
            self.app.play_all(&[mv]);
        }
    }

    /// `None` at the journey's end.
    fn go_on(&mut self) -> Option<Stride> {
        let onward = self.app.onward();
        if onward.is_null() {
            assert_eq!(self.app.medals()[5], true, "a dead end");
            return None;
        }
        self.app.start("onward").follow_the_pulse();
        loop {
            self.think();
            let screen = self.app.screen();
            match self.app.status() {
                "waiting" => self.make_a_move(),
                "trying" => _ = self.app.solve(),
                "example" | "solved" if screen["hasNext"] == true => _ = self.app.act("next"),
                "solved" => return Some(Stride { onward, played: None }),
                "over" => {
                    let strength = screen["players"]["seats"]["o"]["strength"].as_u64().unwrap();
                    let played = Some((strength, screen["journey"]["attempt"] == "missed"));
                    return Some(Stride { onward, played });
                }
                status => panic!("a dead end, at {status} in {onward}"),
            }
        }
    }
}

fn follow(strength: u16) {
    for seed in 0..count("STTT_FOLLOWERS", 1) {
        let mut follower = Follower::new(strength, seed);
        let strides: Vec<_> =
            (0..count("STTT_STEPS", 12)).map_while(|_| follower.go_on()).collect();
        let mut misses = 0;
        for Stride { onward, played } in &strides {
            let is_a_way_on = played.is_none() || onward["why"] == "net";
            let is_missed = played.is_some_and(|(_, is_missed)| is_missed);
            misses = if is_missed && !is_a_way_on { misses + 1 } else { 0 };
            assert!(misses <= 3, "{strength}, seed {seed}: no way on from {onward}");
        }
        let is_near =
            |it: &Stride| it.played.is_some_and(|(cpu, _)| cpu.abs_diff(strength.into()) <= 150);
        let met = strides.iter().position(is_near).map(|place| place + 1);
        let medals = list(&follower.app.medals()).iter().filter(|&it| it == &json!(true)).count();
        println!(
            "{strength}, seed {seed}: met their equal at step {met:?} of {}, and won {medals} medals",
            strides.len()
        );
        assert!(strength < 1_300 || met.is_some_and(|step| step <= 8), "seed {seed}: {met:?}");
    }
}

#[test]
fn a_beginner_is_always_offered_a_way_on() {
    follow(400);
}

#[test]
fn so_is_a_middling_player() {
    follow(800);
}

#[test]
fn a_strong_player_soon_meets_their_equal() {
    follow(1_300);
}

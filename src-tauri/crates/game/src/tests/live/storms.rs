//! Seeded matches through a faulty relay, with kills at both ends.

use rand::Rng;
use serde_json::{Value, json};

use super::network::Network;
use super::{ANN, BO, live};
use crate::tests::harness::{Fault, count, list};

/// Long enough for the longest pause after a 429, and for a silent connection to be made afresh.
const CALM_SECONDS: u64 = 20 * 60;

#[test]
fn through_any_storm_both_reach_one_result_and_no_sent_move_is_lost() {
    let (mut matches, mut moves, mut kills) = (0, 0, 0);
    for seed in (count("STTT_SEED", 0) as u64..).take(count("STTT_LIVE_MATCHES", 4)) {
        let mut storm =
            Storm { net: Network::of(&["Ann", "Bo"], seed), sent: Vec::new(), kills: 0 };
        let link = storm.net.invite(["x", "o"][seed as usize % 2], seed % 4 > 0);
        storm.net.join(BO, &link);
        let rounds = if seed % 10 == 3 { 2 } else { 1 };
        for round in 1..=rounds {
            moves += storm.play_out(seed);
            if round < rounds {
                storm.rematch();
            }
        }
        for app in &mut storm.net.apps {
            let ended = app.model().household.totals().ended_links.len();
            assert!(ended == rounds && app.history_ids().len() <= rounds, "seed {seed}");
        }
        (matches, kills) = (matches + rounds, kills + storm.kills);
    }
    println!("{matches} matches, {moves} moves, {kills} kills");
}

struct Storm {
    net: Network,
    /// The longest line of moves that a screen has shown as sent.
    sent: Vec<Value>,
    kills: usize,
}

impl Storm {
    /// Gives the number of moves that were made.
    fn play_out(&mut self, seed: u64) -> usize {
        for _ in 0..100 {
            self.net.is_faulty = true;
            (0..self.net.random.random_range(10..60)).for_each(|_| self.step());
            self.net.is_faulty = false;
            self.net.run(CALM_SECONDS);

            let [ann, bo] = [ANN, BO].map(|device| {
                let screen = self.net.apps[device].screen();
                let Value::Object(status) = &screen["status"] else { panic!("seed {seed}") };
                json!([screen["moves"], status.get("outcome"), status.get("cause")])
            });
            assert_eq!(ann, bo, "seed {seed}");
            assert!(list(&ann[0]).starts_with(&self.sent), "seed {seed}");
            if !ann[1].is_null() {
                self.sent.clear();
                return self.net.apps[ANN]
                    .model()
                    .household
                    .live_matches()
                    .map(|(it, _)| it.current.moves_made())
                    .sum();
            }
        }
        panic!("seed {seed} does not end");
    }

    fn rematch(&mut self) {
        self.net.is_faulty = true;
        self.net.apps.iter_mut().for_each(|app| _ = app.act("rematch"));
        self.net.run(5);
        self.net.is_faulty = false;
        self.net.run(CALM_SECONDS);
    }

    fn step(&mut self) {
        let (device, seconds) =
            (self.net.random.random_range(0..2), self.net.random.random_range(1..15));
        let (luck, pick) = (self.net.random.random_range(0..400), self.net.random.random::<u16>());
        let app = &mut self.net.apps[device];
        let choices = list(&app.board()["choices"]);
        let action = match choices.get(usize::from(pick) % choices.len().max(1)) {
            _ if luck < 2 => app.whole("resign"),
            _ if luck < 14 => app.whole(live("draw")),
            Some(choice) => app.tap(&choice["move"]),
            None => app.whole("wake"),
        };
        // Some kills come in the middle of a save, and before the page has been told anything.
        let is_killed = luck % 20 == 0;
        if is_killed {
            app.disk.suffer(Fault::CrashAt(app.disk.operations() + usize::from(pick % 12)));
        }
        app.send(action);
        match luck % 20 {
            0 | 1 => {
                self.kills += 1;
                self.net.kill(device);
                self.net.apps[device].resume_live();
            }
            2 if luck < 100 => self.net.restart_relay(),
            _ => {}
        }
        self.net.run(seconds);
        for screen in self.net.apps.iter().map(|app| app.screen()) {
            if screen["live"]["isSent"] == true && list(&screen["moves"]).len() > self.sent.len() {
                self.sent = list(&screen["moves"]).to_vec();
            }
        }
    }
}

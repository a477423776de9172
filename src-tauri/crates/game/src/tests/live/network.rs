//! Devices, the part that their pages play, and a stand-in for the relay that can misbehave.

use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use crate::Capabilities;
use crate::tests::harness::{App, Disk};

pub(super) struct Network {
    pub(super) apps: Vec<App>,
    pub(super) random: Pcg64Mcg,
    /// Whether the relay drops, repeats, delays, reorders, forgets and refuses.
    pub(super) is_faulty: bool,
    /// What every post is answered with, in place of being taken. Then no connection opens either.
    pub(super) refusal: Option<Value>,
    pub(super) requests: usize,
    /// Each message's topic, and its event.
    pub(super) kept: Vec<(String, String)>,
    /// The errands that each device's page has begun.
    pages: Vec<Value>,
    /// When each report arrives, and at which device.
    in_flight: Vec<(Duration, usize, Value)>,
    now: Duration,
}

impl Network {
    pub(super) fn of(names: &[&str], seed: u64) -> Self {
        let app = |(index, name): (i64, &&str)| {
            let timestamp = 1_800_000_000 + 1_000_000 * index;
            let mut app = App::launch(Disk::default(), Capabilities::default(), timestamp);
            app.name_me(name).paced = true;
            app
        };
        Self {
            apps: (0..).zip(names).map(app).collect(),
            random: Pcg64Mcg::seed_from_u64(seed),
            is_faulty: false,
            refusal: None,
            requests: 0,
            kept: Vec::new(),
            pages: vec![Value::Null; names.len()],
            in_flight: Vec::new(),
            now: Duration::ZERO,
        }
    }

    pub(super) fn entropy(&mut self) -> [u8; 32] {
        self.random.random()
    }

    /// It opens again on the menu, and nothing that was on its way arrives.
    pub(super) fn kill(&mut self, device: usize) {
        self.replace(device, self.apps[device].reopened());
    }

    pub(super) fn replace(&mut self, device: usize, mut app: App) {
        app.paced = true;
        (self.apps[device], self.pages[device]) = (app, Value::Null);
        self.in_flight.retain(|&(_, to, _)| to != device);
    }

    /// The relay forgets all, and every connection breaks.
    pub(super) fn restart_relay(&mut self) {
        self.kept.clear();
        for device in 0..self.apps.len() {
            if let Some(id) = self.pages[device]["listen"]["id"].as_u64() {
                self.tell(device, json!({ "kind": "lost", "id": id }));
            }
        }
    }

    pub(super) fn run(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.step(end);
        }
    }

    /// Goes on to the next report or alarm.
    fn step(&mut self, end: Duration) {
        (0..self.apps.len()).for_each(|device| self.run_errands(device));
        let alarms =
            self.apps.iter().filter_map(|it| Some(it.alarm()?.saturating_sub(it.now.uptime)));
        let arrivals = self.in_flight.iter().map(|(at, ..)| *at - self.now);
        let time = alarms.chain(arrivals).fold(end - self.now, Duration::min);
        self.now += time;
        self.apps.iter_mut().for_each(|app| _ = app.wait(time));
        let due: Vec<_> = self.in_flight.extract_if(.., |(at, ..)| *at <= self.now).collect();
        for (_, device, report) in due {
            let (timestamp, app) = (self.apps[device].now.timestamp, &mut self.apps[device]);
            app.send(json!({ "kind": "relay", "report": report })).now.timestamp = timestamp;
        }
    }

    fn run_errands(&mut self, device: usize) {
        let wanted = self.apps[device].view()["relay"].clone();
        let begun = std::mem::replace(&mut self.pages[device], wanted.clone());
        let is_new =
            |errand| wanted[errand].is_object() && wanted[errand]["id"] != begun[errand]["id"];
        if is_new("listen") {
            self.listen(device, &wanted["listen"]["id"]);
        }
        if is_new("post") {
            self.post(device, &wanted["post"]);
        }
    }

    fn listen(&mut self, device: usize, id: &Value) {
        self.requests += 1;
        if self.refusal.is_some() || self.fails(0.1) {
            return self.tell(device, json!({ "kind": "lost", "id": id }));
        }
        self.tell(device, json!({ "kind": "opened", "id": id }));
        self.kept.clone().iter().for_each(|message| self.pass_on(device, message));
    }

    fn post(&mut self, device: usize, post: &Value) {
        self.requests += 1;
        let topic = post["path"].as_str().unwrap().strip_suffix("?firebase=no").unwrap();
        assert!(post["body"].as_str().unwrap().len() <= 4096);
        let (is_taken, status) = match self.random.random_range(0..20) {
            _ if self.refusal.is_some() => (false, self.refusal.clone().unwrap()),
            _ if !self.is_faulty => (true, json!(200)),
            0 => (false, json!(429)),
            1 => (false, Value::Null),
            2 => (true, Value::Null),
            3 => (false, json!(200)),
            _ => (true, json!(200)),
        };
        if is_taken {
            self.publish(topic, &post["body"]);
        }
        self.tell(device, json!({ "kind": "posted", "id": post["id"], "status": status }));
    }

    pub(super) fn publish(&mut self, topic: &str, body: &Value) {
        if self.fails(0.2) {
            self.kept.clear();
        }
        let event = json!({ "event": "message", "topic": topic, "message": body });
        let message = (topic.to_owned(), event.to_string());
        (0..self.apps.len()).for_each(|device| self.pass_on(device, &message));
        self.kept.push(message);
    }

    fn pass_on(&mut self, device: usize, (topic, data): &(String, String)) {
        let listen = self.pages[device]["listen"].clone();
        if listen["path"].as_str().is_some_and(|path| path.contains(topic)) && !self.fails(0.05) {
            for _ in 0..=usize::from(self.fails(0.1)) {
                self.tell(device, json!({ "kind": "heard", "id": listen["id"], "data": data }));
            }
        }
    }

    fn tell(&mut self, device: usize, report: Value) {
        let delay = if self.fails(0.3) { self.random.random_range(10..20_000) } else { 10 };
        self.in_flight.push((self.now + Duration::from_millis(delay), device, report));
    }

    fn fails(&mut self, chance: f64) -> bool {
        self.is_faulty && self.random.random_bool(chance)
    }
}

//! Live matches, between devices that share only an invitation and a relay.

mod network;
mod storms;

use serde_json::{Value, json};
use sttt_rules::Move;
use sttt_rules::notation::MatchLink;

use self::network::Network;
use super::harness::{App, Fault, game, list, moves_of};
use crate::now::DAY;

const ANN: usize = 0;
const BO: usize = 1;
const CY: usize = 2;

fn live(action: &str) -> Value {
    json!({ "kind": "live", "action": action })
}

impl App {
    /// The link that Invite and Send give.
    fn live_link(&mut self) -> String {
        let link = format!("https://example.org/#m={}", self.screen()["payload"].as_str().unwrap());
        self.act("send");
        link
    }

    fn phase(&self) -> &Value {
        &self.screen()["live"]["phase"]
    }

    fn is_offline(&self) -> bool {
        self.view()["relay"]["listen"].is_null() && self.view()["relay"]["post"].is_null()
    }

    fn has_keys_on_disk(&self) -> bool {
        self.disk.files().values().any(|file| String::from_utf8_lossy(file).contains("\"table\""))
    }
}

impl Network {
    /// Ann's invitation.
    fn invite(&mut self, side: &str, quick: bool) -> String {
        let entropy = self.entropy();
        self.apps[ANN].invite(side, quick, entropy).live_link()
    }

    fn join(&mut self, device: usize, link: &str) {
        let (entropy, app) = (self.entropy(), &mut self.apps[device]);
        app.import(link, "review");
        app.act(json!({ "kind": "join", "id": app.me(), "entropy": entropy }));
    }

    fn play(&mut self, moves: &[Move]) {
        for &mv in moves {
            let mover = self.apps.iter_mut().find(|app| app.screen()["stage"] == "yourMove");
            mover.expect("someone to move").play_all(&[mv]);
            self.run(3);
        }
    }

    fn act(&mut self, device: usize, action: impl Into<Value>) {
        self.apps[device].act(action);
        self.run(3);
    }
}

/// Ann, as X, and Bo after these moves, and their invitation. Cy has yet to open it.
fn after(moves: &str) -> (Network, String) {
    let mut net = Network::of(&["Ann", "Bo", "Cy"], 0);
    let link = net.invite("x", false);
    net.join(BO, &link);
    net.run(3);
    net.play(&moves_of(moves));
    (net, link)
}

#[test]
fn one_invitation_serves_a_match_and_its_rematch_and_each_is_counted_once() {
    let (mut net, link) = after("");
    let moves = game("x").moves().to_vec();
    net.play(&moves);
    assert!(net.requests <= moves.len() + 10, "{} for {} moves", net.requests, moves.len());
    assert_eq!(net.apps[BO].screen()["status"]["outcome"], "x");
    assert_eq!(net.apps[BO].names(), json!(["Ann", "Bo"]));

    net.act(BO, "rematch");
    assert_eq!(net.apps[ANN].screen()["live"]["friendsWish"], "rematch");
    net.act(ANN, "rematch");
    assert_eq!(net.apps[ANN].names(), json!(["Bo", "Ann"]));
    net.play(&moves[..3]);
    net.act(BO, "resign");

    for (device, score) in [(ANN, json!([["Bo", [2, 0]]])), (BO, json!([["Ann", [0, 2]]]))] {
        net.kill(device);
        net.run(10);
        let app = net.apps[device].import(&link, "review");
        assert_eq!((app.history_ids().len(), app.scores()), (2, score));
        assert!(app.job().is_some(), "it is to be reviewed");
        assert_eq!(app.view()["people"][0]["rating"], Value::Null);
    }
}

#[test]
fn nothing_connects_before_live_or_join_nor_in_the_background() {
    let mut net = Network::of(&["Ann", "Bo"], 0);
    net.apps[ANN]
        .start(json!({ "kind": "link", "side": "x", "friend": "" }))
        .play("5-5")
        .act("send");
    net.run(600);
    assert_eq!(net.requests, 0);

    let links = [net.invite("x", false), net.invite("o", true)];
    assert_eq!(net.apps[BO].import(&links[1], "review").screen()["kind"], "invitation");
    net.run(3);
    assert!(net.apps[BO].is_offline());
    assert_eq!(net.requests, 1, "one connection serves both of Ann's");
    assert_eq!(
        net.apps[ANN].view()["relay"]["listen"]["path"].as_str().unwrap().matches(',').count(),
        1
    );

    net.act(ANN, "suspend");
    net.join(BO, &links[1]);
    net.run(3);
    assert!(net.apps[ANN].is_offline() && net.apps[ANN].alarm().is_none());
    assert_eq!(net.apps[BO].phase(), "joining");
    assert_eq!(net.apps[BO].board()["choices"], json!([]));
    net.act(ANN, "wake");
    assert_eq!(net.apps[BO].screen()["stage"], "yourMove");
    assert!(net.apps[BO].marks() > 0 && net.apps[BO].marks() == net.apps[ANN].marks());
}

#[test]
fn a_third_person_can_only_watch() {
    let (mut net, link) = after("5-5");
    net.join(CY, &link);
    net.run(3);
    net.play(&moves_of("5-1"));
    let cy = &mut net.apps[CY];
    assert_eq!((cy.phase(), cy.marks(), cy.names()), (&json!("watching"), 2, json!(["Ann", "Bo"])));
    cy.refuses(cy.tap("1-1"), "notYourTurn").refuses("resign", "notAvailable");
    net.act(ANN, "resign");
    let cy = &mut net.apps[CY];
    assert_eq!(cy.screen()["status"]["outcome"], "o");
    assert_eq!(cy.act("review").screen()["kind"], "review");
    assert_eq!((cy.history_ids(), cy.scores()), (vec![], json!([])));
}

#[test]
fn home_says_what_a_friend_has_done_until_it_is_seen() {
    let (mut net, _) = after("5-5");
    net.apps[ANN].menu();
    net.play(&moves_of("5-1"));
    let ann = &mut net.apps[ANN];
    assert_eq!(ann.screen()["links"], json!({ "open": 1, "waiting": 1, "news": ["Bo", "moved"] }));
    assert_eq!(ann.resume_live().open("menu")["links"]["news"], Value::Null);
    net.act(BO, live("draw"));
    assert_eq!(net.apps[ANN].screen()["links"]["news"], json!(["Bo", "offersDraw"]));
    net.apps[ANN].resume_live();
    net.act(ANN, live("draw"));
    assert_eq!(net.apps[BO].screen()["status"]["cause"], "agreement");
}

#[test]
fn what_the_relay_has_forgotten_is_sent_again_and_nothing_else() {
    let (mut net, _) = after("5-5");
    let before = net.requests;
    net.kill(BO);
    net.run(10);
    assert_eq!(net.requests, before + 1);

    net.act(ANN, "suspend");
    net.apps[BO].resume_live();
    net.play(&moves_of("5-1"));
    net.restart_relay();
    net.run(10);
    net.act(ANN, "wake");
    assert_eq!(net.apps[ANN].marks(), 2);
}

#[test]
fn in_trouble_it_backs_off_says_so_and_send_carries_the_move_by_hand() {
    for (status, trouble, most) in [(json!(429), "busy", 8), (Value::Null, "unreachable", 25)] {
        let (mut net, _) = after("5-5");
        (net.refusal, net.requests) = (Some(status), 0);
        net.play(&moves_of("5-1"));
        net.run(280);
        assert!(net.requests <= most, "{}", net.requests);
        let bo = &mut net.apps[BO];
        assert_eq!(bo.view()["relay"]["trouble"], trouble);
        assert_eq!(bo.screen()["live"]["isSent"], false);

        let link = bo.live_link();
        assert_eq!(net.apps[ANN].import(&link, "review").screen()["stage"], "yourMove");
        net.refusal = None;
        net.run(700);
        assert_eq!(net.apps[BO].view()["relay"]["trouble"], Value::Null);
        assert_eq!(net.apps[BO].screen()["live"]["isSent"], true);
    }
}

#[test]
fn an_unsigned_link_or_a_strangers_text_changes_nothing_unasked() {
    let (mut net, _) = after("5-5");
    let (bos, _) = net.apps[BO].model().household.live_matches().next().unwrap();
    let drafted = crate::matches::link::LinkMatch { draft: moves_of("5-1").pop(), ..bos.clone() };
    let unsigned =
        format!("#m={}", drafted.link(&Default::default(), &Default::default()).payload());

    let (files, topic) = (net.apps[ANN].disk.files(), net.kept[0].0.clone());
    for junk in [json!("hello"), json!("A".repeat(100_000)), json!(7), Value::Null] {
        net.publish(&topic, &junk);
    }
    net.run(3);
    assert_eq!(net.apps[ANN].import(&unsigned, "review").screen()["question"], "stranger");
    assert!(net.apps[ANN].disk.files() == files);
}

#[test]
fn a_restored_match_stays_offline_until_its_player_goes_on_and_two_moves_are_both_shown() {
    let (mut net, _) = after("5-5");
    let backup = net.apps[BO].back_up();
    net.replace(CY, App::new());
    net.apps[CY].paced = false;
    net.apps[CY].restore(&backup);
    let copy = net.apps[CY].resume_live();
    assert!(copy.is_offline() && copy.phase() == "restored");
    copy.refuses(copy.tap("5-1"), "notYourTurn").paced = true;

    net.act(CY, live("goOn"));
    net.apps[CY].play("5-2");
    net.apps[BO].play("5-1");
    net.run(3);
    for app in &net.apps {
        let versions = list(&app.screen()["live"]["versions"]).iter();
        let mut moves: Vec<_> = versions.map(|it| it["differs"][1].as_str().unwrap()).collect();
        moves.sort();
        assert_eq!(moves, ["5-1", "5-2"]);
    }
    net.act(ANN, live("takeTheirs"));
    assert!(net.apps.iter().all(|app| app.phase() == "playing" && app.marks() == 2));
}

#[test]
fn keys_are_erased_a_day_after_the_last_match_and_then_nothing_connects() {
    let (mut net, link) = after("5-5");
    net.join(CY, &link);
    net.act(BO, "resign");
    net.act(ANN, "rematch");
    net.act(BO, "rematch");
    net.play(&moves_of("5-5"));
    net.apps[ANN].now.timestamp += 2 * DAY;
    net.act(ANN, "wake");
    assert!(!net.apps[ANN].is_offline(), "a match that is under way keeps them");

    // Ann never hears this, so it counts only once Bo has given up waiting.
    net.act(ANN, "suspend");
    net.act(BO, "resign");
    assert_eq!(net.apps[BO].screen()["live"]["ownWish"], "resignation");
    for app in &mut net.apps[BO..] {
        app.now.timestamp += DAY - 60;
        assert!(app.act("wake").has_keys_on_disk());
        app.now.timestamp += 60;
        assert!(app.act("wake").is_offline() && !app.has_keys_on_disk());
    }
    assert_eq!(net.apps[BO].screen()["stage"], "unsent");
    assert_eq!(net.apps[BO].scores(), json!([["Ann", [0, 2]]]));
    assert!(net.apps[BO].import(&link, "review").is_offline());
    assert_eq!(net.apps[BO].screen()["kind"], "link");
}

#[test]
fn a_kill_while_the_last_move_is_saved_leaves_one_result() {
    let moves = game("x").moves().to_vec();
    let (last, earlier) = moves.split_last().unwrap();
    let (mut net, _) = after("");
    net.play(earlier);
    let before = [ANN, BO].map(|device| net.apps[device].reopened());
    for operation in 0..12 {
        net.kept.clear();
        (0..2).for_each(|device| net.replace(device, before[device].reopened()));
        let ann = net.apps[ANN].resume_live();
        ann.disk.suffer(Fault::CrashAt(ann.disk.operations() + operation));
        ann.send(ann.tap(last));
        net.kill(ANN);
        net.run(10);
        let [anns, bos] = [ANN, BO].map(|device| net.apps[device].history_ids().len());
        assert!(anns == bos && (operation < 11 || anns == 1), "at operation {operation}");
    }
}

#[test]
fn two_people_on_one_device_can_play_each_other() {
    let mut net = Network::of(&["Ann"], 0);
    let (link, ann) = (net.invite("x", false), net.apps[ANN].me());
    net.apps[ANN].add_person("Bo");
    net.join(ANN, &link);
    net.run(3);
    net.apps[ANN].switch_to(&ann).resume_live().play("5-5");
    net.run(3);
    let app = &mut net.apps[ANN];
    let bo = app.view()["people"][1]["id"].clone();
    assert_eq!(app.switch_to(&bo).resume_live().screen()["stage"], "yourMove");
}

#[test]
fn the_longest_names_fit_in_a_link_which_other_programs_read_as_a_game() {
    let name = "👨‍👩‍👧‍👦".repeat(24);
    let mut net = Network::of(&[&name, &name], 0);
    let link = net.invite("x", false);
    net.join(BO, &link);
    net.run(3);
    net.play(game("draw").moves());
    let read = MatchLink::find(&net.apps[ANN].live_link()).unwrap().unwrap();
    assert_eq!(read.record.game, game("draw"));
}

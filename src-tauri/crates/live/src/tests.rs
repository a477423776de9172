//! The rules of seats. Whole matches through a faulty relay are in the game crate's tests.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sttt_rules::Player::{O, X};
use sttt_rules::notation::{self, ReadError};
use sttt_rules::{Game, Move};

use crate::statement::{Stance, encode};
use crate::{Finish, Identity, Role, Table, Wish, fuzz};

fn named(name: &str) -> Identity {
    Identity { id: 7, name: name.into() }
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn invitation() -> Table {
    Table::host(&[1; 32], X, &Game::default(), named("Ann"))
}

fn joiner(host: &Table, number: u8) -> Table {
    Table::of_link(&host.link()).unwrap().join(&[number; 32], named("Bo"))
}

/// Each hears the other, until neither has more to say.
fn talk(a: &mut Table, b: &mut Table) {
    for _ in 0..3 {
        let messages = [a.message(), b.message()];
        a.hear(&messages[1]);
        b.hear(&messages[0]);
    }
    assert_eq!(a.standing(), b.standing());
}

/// Ann, as X, and Bo, after these moves.
fn after(moves: &str) -> [Table; 2] {
    let mut ann = invitation();
    let mut bo = joiner(&ann, 2);
    talk(&mut ann, &mut bo);
    for text in moves.split_whitespace() {
        ann.play(mv(text)).or_else(|| bo.play(mv(text))).unwrap();
        talk(&mut ann, &mut bo);
    }
    [ann, bo]
}

fn moves(table: &Table) -> String {
    Vec::from_iter(table.standing().game.moves().iter().map(Move::to_string)).join(" ")
}

#[test]
fn the_first_who_asks_is_seated_and_anyone_else_can_only_watch() {
    let mut ann = invitation();
    let [mut bo, mut cy] = [2, 3].map(|number| joiner(&ann, number));
    assert_eq!(bo.role(), Role::Asking);
    ann.hear(&bo.message());
    ann.hear(&cy.message());
    ann.play(mv("5-5")).unwrap();
    bo.hear(&ann.message());
    cy.hear(&ann.message());
    assert_eq!([bo.role(), cy.role()], [Role::Guest, Role::Watcher]);
    assert_eq!(moves(&cy), "5-5");
    assert_eq!([cy.play(mv("5-1")), cy.resign(), cy.offer_draw()], [None; 3]);

    let before = ann.link();
    ann.read(&encode(&cy.tampered(|said| (said.count, said.stance) = (9, Stance::Resigns))));
    assert_eq!(ann.link(), before);
}

#[test]
fn a_message_adds_nothing_for_the_other_side() {
    let [ann, mut bo] = after("5-5 5-1");
    let before = bo.clone();
    let claim = |how| Stance::Finished { how, rematch: None };
    for pair in [
        ann.tampered(|said| (said.count, said.moves) = (9, vec![40, 36, 0, 1])),
        ann.tampered(|said| (said.count, said.moves) = (9, vec![40, 36, 80])),
        ann.tampered(|said| (said.count, said.moves, said.dealt) = (9, vec![40, 36, 0, 1], 4)),
        ann.tampered(|said| (said.count, said.moves) = (9, vec![])),
        ann.tampered(|said| (said.round, said.moves) = (1, vec![])),
        ann.tampered(|said| (said.count, said.guest) = (9, Some([3; 32]))),
    ] {
        bo.read(&encode(&pair));
        assert_eq!(bo, before, "{:?}", pair.host.said);
    }
    for how in [Finish::Resigned(O), Finish::Agreed, Finish::OnTheBoard] {
        let mut bo = before.clone();
        bo.read(&encode(&ann.tampered(|said| (said.count, said.stance) = (9, claim(how)))));
        assert_eq!(bo.standing().finish, None, "{how:?}");
    }
}

#[test]
fn the_relay_can_neither_read_nor_change_a_message() {
    let [mut ann, mut bo] = after("5-5");
    bo.play(mv("5-1")).unwrap();
    let (message, before) = (bo.message(), ann.clone());
    let bytes = base64::Engine::decode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, &message).unwrap();
    assert!(!bytes.windows(3).any(|it| it == b"Ann"));
    for index in 0..message.len() {
        let other = if &message[index..=index] == "A" { "B" } else { "A" };
        ann.hear(&format!("{}{other}{}", &message[..index], &message[index + 1..]));
    }
    let stranger = Table::host(&[9; 32], X, &Game::default(), named("Ann"));
    assert_ne!(stranger.topic(), ann.topic());
    ann.hear(&stranger.message());
    assert_eq!(ann, before);
    ann.hear(&message);
    assert_eq!(moves(&ann), "5-5 5-1");
}

#[test]
fn any_one_message_is_enough() {
    let (mut watcher, [ann, _]) =
        (Table::of_link(&invitation().link()).unwrap(), after("5-5 5-1 1-2"));
    watcher.hear(&ann.message());
    assert_eq!(moves(&watcher), "5-5 5-1 1-2");
}

#[test]
fn endings_that_cross_come_to_one_result() {
    let [mut ann, mut bo] = after("5-5");
    ann.resign().and(bo.resign()).unwrap();
    assert_eq!((ann.standing().finish, ann.wish(X)), (None, Some(Wish::Resignation)));
    talk(&mut ann, &mut bo);
    assert_eq!(ann.standing().finish, Some(Finish::Resigned(O)));

    let [mut ann, mut bo] = after("5-5");
    ann.resign().and(bo.play(mv("5-1"))).unwrap();
    talk(&mut ann, &mut bo);
    assert_eq!((ann.standing().finish, moves(&ann)), (Some(Finish::Resigned(X)), "5-5 5-1".into()));
}

#[test]
fn an_offer_stands_until_the_other_side_moves() {
    let [mut ann, mut bo] = after("");
    ann.offer_draw().and(ann.play(mv("5-5"))).unwrap();
    talk(&mut ann, &mut bo);
    assert_eq!(bo.wish(X), Some(Wish::Draw));
    let [mut declining, mut told] = [bo.clone(), ann.clone()];
    declining.play(mv("5-1")).unwrap();
    talk(&mut declining, &mut told);
    assert_eq!(told.wish(X), None);

    bo.offer_draw().unwrap();
    talk(&mut ann, &mut bo);
    assert_eq!(ann.standing().finish, Some(Finish::Agreed));
}

#[test]
fn a_rematch_needs_both_and_starts_from_the_hosts_deal() {
    let [mut ann, mut bo] = after("5-5");
    bo.resign().unwrap();
    bo.ask_rematch(&Game::default()).unwrap();
    talk(&mut ann, &mut bo);
    assert_eq!((ann.standing().round, ann.wish(O)), (0, Some(Wish::Rematch)));
    ann.ask_rematch(&notation::read("1-1 1-2").unwrap().game).unwrap();
    talk(&mut ann, &mut bo);
    assert_eq!((bo.standing().round, bo.side(), bo.standing().dealt), (1, X, 2));
    bo.play(mv("2-2")).unwrap();
    talk(&mut ann, &mut bo);
    assert_eq!(moves(&ann), "1-1 1-2 2-2");
}

#[test]
fn if_one_seat_signs_two_moves_both_ends_are_shown_both() {
    for order in [["5-1", "5-2"], ["5-2", "5-1"]] {
        let [mut ann, bo] = after("5-5");
        let mut devices = [bo.clone(), bo];
        for (device, text) in devices.iter_mut().zip(order) {
            device.play(mv(text)).unwrap();
            ann.hear(&device.message());
        }
        devices.iter_mut().for_each(|device| talk(&mut ann, device));
        let versions = ann.standing().fork.unwrap();
        let mut last = [versions.x.moves()[1], versions.o.moves()[1]].map(|it| it.to_string());
        last.sort();
        assert_eq!((last, ann.can_move()), (["5-1", "5-2"].map(String::from), false));

        ann.take_their_version().unwrap();
        devices.iter_mut().for_each(|device| talk(&mut ann, device));
        assert_eq!((ann.standing().game, ann.can_move()), (versions.o, true));
    }
}

/// The bytes of a message follow from the types, so a change to one must not go unnoticed.
#[test]
fn an_invitation_keeps_its_bytes() {
    let [ann, _] = after("5-5 5-1");
    assert_eq!(ann.topic(), "kWFFEjmdOWF6JRTfOG-SVKjY");
    assert_eq!(ann.id_of(1), 2_038_686_600_353_913_449);
    assert_eq!(&ann.message()[..32], "bMYAPv-UyUJ6Dlo9vZomCZVR08O3dMNE");
    assert_eq!(Table::of_link(&[2, 0, 0]), Err(ReadError::NewerLink));
    assert_eq!(Table::of_link(&ann.link()[..99]), Err(ReadError::DamagedLink));
}

#[test]
fn no_cheat_harms_the_honest_side() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for _ in 0..40 {
        let mut bytes = [0; 121];
        random.fill_bytes(&mut bytes);
        fuzz::cheat(&bytes);
    }
}

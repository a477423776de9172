//! What a cheat could send, for the tests and for libFuzzer. Random bytes would never get past a
//! signature, so they are also read as statements, and signed with a seat's real key.

use sttt_rules::{Game, Player};

use crate::statement::{Finish, Identity, Pair, Stance, encode, indices};
use crate::{Courier, Report, Role, Table};

/// Panics if anything that `bytes` make of the friend's messages harms the honest side.
pub fn cheat(bytes: &[u8]) {
    let [setup, steps @ ..] = bytes else { return };
    let mut host = Table::host(
        &[1; 32],
        Player::ALL[usize::from(setup & 1)],
        &Game::default(),
        Identity::default(),
    );
    let mut guest =
        Table::of_link(&host.link()).expect("its own link").join(&[2; 32], Identity::default());
    if setup & 2 == 0 {
        host.hear(&guest.message());
        guest.hear(&host.message());
    }
    let (mut honest, mut cheat) = if setup & 4 == 0 { (host, guest) } else { (guest, host) };

    as_a_stranger(honest.clone(), steps);
    for step in steps.as_chunks::<4>().0.iter().take(40) {
        let before = honest.clone();
        if step[0] % 4 == 0 {
            act(&mut honest, step[1]);
            cheat.hear(&honest.message());
        } else {
            let pair = forged(&mut cheat, *step);
            honest.read(&encode(&pair));
            check(&before, &honest);
            if let Ok(link) = Table::of_link(&cheat.link_of(&pair)) {
                link.join(&[3; 32], Identity::default()).standing();
            }
        }
    }
    assert_eq!(Table::try_from(String::from(honest.clone())), Ok(honest));
}

/// With no seat's key, nothing changes a table.
fn as_a_stranger(table: Table, bytes: &[u8]) {
    let (mut tables, mut courier) = ([table.clone()], Courier::default());
    courier.plan(&[&table], Default::default());
    let (id, data) = (1, String::from_utf8_lossy(bytes).replace('$', &table.topic()));
    tables[0].hear(&data);
    courier.report(Report::Heard { id, data }, &mut tables, Default::default());
    tables[0].read(bytes);
    assert_eq!(tables, [table]);
    assert!(Table::of_link(bytes).is_err());
}

fn act(table: &mut Table, choice: u8) {
    let moves = table.standing().game.position().legal_moves();
    match choice {
        0..8 => table.offer_draw(),
        8..16 => table.resign(),
        16..64 => table.ask_rematch(&Game::default()),
        64..96 => table.take_their_version(),
        _ => moves.get(usize::from(choice) % moves.len().max(1)).and_then(|&mv| table.play(mv)),
    };
}

/// The cheat's pair, with a statement that is changed in one way and signed. Its own table takes
/// the statement too if it can, so that one change builds on another.
fn forged(cheat: &mut Table, [_, kind, a, b]: [u8; 4]) -> Pair {
    let (mut game, side) = (cheat.standing().game, Player::ALL[usize::from(a & 1)]);
    let finishes = [Finish::OnTheBoard, Finish::Agreed, Finish::Resigned(side)];
    let pair = cheat.tampered(|said| {
        said.count += u32::from(b % 4);
        match kind % 9 {
            0..3 => {
                game.truncate(game.moves().len().saturating_sub((kind % 9).into()));
                for _ in 0..=b / 128 {
                    let moves = game.position().legal_moves();
                    _ = moves.get(usize::from(a) % moves.len().max(1)).map(|&mv| game.play(mv));
                }
                said.moves = indices(&game);
            }
            3 => said.moves.push(a),
            4 => {
                said.stance = [Stance::Playing, Stance::WantsDraw, Stance::Resigns]
                    [usize::from(a % 3)]
                .clone()
            }
            5 => {
                let rematch = [None, Some(Vec::new()), Some(vec![a])][usize::from(b % 3)].clone();
                said.stance = Stance::Finished { how: finishes[usize::from(a % 3)], rematch };
            }
            6 => (said.round, said.moves) = (a.into(), Vec::new()),
            7 => said.dealt = a,
            _ => said.guest = (a > 0).then_some([a; 32]),
        }
    });
    cheat.read(&encode(&pair));
    pair
}

/// A message may add only its signer's own move, offer or resignation.
fn check(before: &Table, after: &Table) {
    let (was, is, side) = (before.standing(), after.standing(), before.side());
    if after.role() == Role::Watcher || before.role() == Role::Asking {
        return;
    } else if is.round != was.round {
        return assert!(before.wish(side).is_some() && is.round == was.round + 1);
    }
    assert!(was.finish.is_none() || (was.finish, &was.game) == (is.finish, &is.game));
    let own = was.fork.as_ref().map_or(&was.game, |versions| &versions[side]);
    for (index, mv) in is.game.moves().iter().enumerate() {
        assert!(is.game.positions()[index].turn() != side || own.moves().get(index) == Some(mv));
    }
    assert!(is.fork.is_some() || was.fork.is_some() || is.game.moves().starts_with(own.moves()));
    let has_consented = match is.finish.filter(|_| was.finish.is_none()) {
        Some(Finish::Resigned(loser)) if loser == side => was.stances[side] != Stance::Playing,
        Some(Finish::Agreed) => was.stances[side] != Stance::Playing || was.fork.is_some(),
        _ => true,
    };
    assert!(has_consented);
}

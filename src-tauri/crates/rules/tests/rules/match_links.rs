//! The app's own links come back whole, or not at all.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sttt_rules::notation::{MatchLink, Record, Termination, ToPlay};
use sttt_rules::{ByPlayer, Game, Outcome, Player};

use crate::support::{seeded, whole_game};

const ENDINGS: &[(Outcome, Termination)] = &[
    (Outcome::Win(Player::X), Termination::Resignation),
    (Outcome::Win(Player::O), Termination::Resignation),
    (Outcome::Win(Player::O), Termination::Time),
    (Outcome::Draw, Termination::Agreement),
    (Outcome::Draw, Termination::Time),
];

fn address(link: &MatchLink) -> String {
    format!("https://example.org/sttt/#m={}", link.payload())
}

fn to_play() -> impl Strategy<Value = ToPlay> {
    (any::<u64>(), any::<Option<u64>>(), select(&Player::ALL[..]))
        .prop_map(|(id, previous, sender)| ToPlay { id, previous, sender })
}

/// Any stretch of a game, often from its start or to its end.
fn stretch() -> impl Strategy<Value = Game> {
    (whole_game(), any::<[Option<Index>; 2]>()).prop_map(|(whole, [from, to])| {
        let to = to.map_or(whole.moves().len(), |to| to.index(whole.positions().len()));
        let from = from.map_or(0, |from| from.index(to + 1));
        Game::replay(whole.positions()[from], whole.moves()[from..to].iter().copied()).unwrap()
    })
}

fn link() -> impl Strategy<Value = MatchLink> {
    use prop::option::of;
    let name = || of("[A-Za-zÀ-öа-яぁ-ん𠮷😀]{1,24}");
    (stretch(), name(), name(), of(select(ENDINGS)), of(to_play())).prop_map(
        |(game, x, o, ending, to_play)| {
            let mut record = Record::new(game);
            record.names = ByPlayer { x, o };
            if let (Some((outcome, how)), None) = (ending, record.game.position().outcome()) {
                record.terminate(outcome, how);
            }
            MatchLink::new(record, to_play)
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_comes_back_whole(link in link()) {
        prop_assert!(link.payload().bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(MatchLink::find(&address(&link)), Ok(Some(link)));
    }
}

//! The app's own links come back whole, or not at all.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sttt_rules::notation::ReadError::{self, DamagedLink, NewerLink};
use sttt_rules::notation::{Format, MatchLink, Record, Termination, ToPlay, read, write};
use sttt_rules::{ByPlayer, Game, Outcome, Player};

use crate::support::{AFTER_5_3, game, seeded, whole_game};

const ENDINGS: &[(Outcome, Termination)] = &[
    (Outcome::Win(Player::X), Termination::Resignation),
    (Outcome::Win(Player::O), Termination::Resignation),
    (Outcome::Win(Player::O), Termination::Time),
    (Outcome::Draw, Termination::Agreement),
    (Outcome::Draw, Termination::Time),
    (Outcome::Draw, Termination::NoLineLeft),
];

fn address(link: &MatchLink) -> String {
    format!("https://example.org/sttt/#m={}", link.payload())
}

fn to_play() -> impl Strategy<Value = ToPlay> {
    (any::<u64>(), any::<[Option<u64>; 2]>(), select(&Player::ALL[..]))
        .prop_map(|(id, [previous, sender_id], sender)| ToPlay { id, previous, sender, sender_id })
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
    (stretch(), name(), name(), of(any::<Index>()), of(select(ENDINGS)), of(to_play())).prop_map(
        |(game, x, o, dealt, ending, to_play)| {
            let mut record = Record::new(game);
            record.names = ByPlayer { x, o };
            record.dealt = dealt.map_or(0, |dealt| dealt.index(record.game.positions().len()));
            if let (Some((outcome, how)), None) = (ending, record.game.position().outcome()) {
                record.terminate(outcome, how);
            }
            MatchLink { record, to_play, live: None }
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_link_comes_back_whole(link in link()) {
        prop_assert!(link.payload().bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(read(&write(&link.record, Format::Game)), Ok(link.record.clone()));
        prop_assert_eq!(MatchLink::find(&address(&link)), Ok(Some(link)));
    }

    #[test]
    fn a_rematch_with_names_of_eight_letters_fits_a_message(
        game in whole_game(),
        x in r"\p{Letter}{8}",
        o in "[𠀀-𪛖]{8}",
    ) {
        let mut record = Record::new(game);
        record.names = ByPlayer { x: Some(x), o: Some(o) };
        record.dealt = record.game.moves().len();
        let id = u64::MAX;
        let to_play = Some(ToPlay { id, previous: Some(id), sender: Player::O, sender_id: Some(id) });
        let link = MatchLink { record, to_play, live: None };
        prop_assert!(link.payload().len() <= 170);
    }

    #[test]
    fn any_name_is_cleaned_once_and_for_all(name in "(?s).{0,40}|[a \n\u{301}\u{200d}\u{202e}]{0,200}") {
        let cleaned = through_a_link(&name);
        prop_assert_eq!(through_a_link(&cleaned), cleaned.as_str());
        prop_assert!(cleaned.len() <= 256 && !cleaned.contains(char::is_control));
    }
}

proptest! {
    // Each case reads several hundred texts.
    #![proptest_config(ProptestConfig { cases: seeded().cases / 16, ..seeded() })]

    #[test]
    fn every_cut_is_refused(link in link()) {
        let text = address(&link);
        for end in text.find('=').unwrap() + 1..text.len() {
            prop_assert_eq!(MatchLink::find(&text[..end]), Err(DamagedLink));
            // The next word may begin with the very letters that were lost.
            if let Ok(record) = read(&format!("Your move {}… Ana", &text[..end])) {
                prop_assert!("Ana".starts_with(&text[end..]));
                prop_assert_eq!(&record, &link.record);
            }
        }
    }

    #[test]
    fn every_change_of_one_character_is_refused_or_harmless(
        link in link(),
        other in "[0-9A-Za-z]|[ -~\n]|.",
    ) {
        let text = write(&link.record, Format::Link);
        for at in 0..text.len() {
            // It is replaced, lost or joined by another.
            for (new, rest) in [(other.as_str(), at + 1), ("", at + 1), (other.as_str(), at)] {
                let changed = [&text[..at], new, &text[rest..]].concat();
                if let Ok(record) = read(&changed) {
                    prop_assert_eq!(&record, &link.record, "{}", changed);
                }
            }
        }
    }
}

const TWO_MOVES: &str = "11j84bSg4y";
const THREE_MOVES: &str = "11X261VkNUF";
const INVITATION: &str = "1L7tp0h7BdDmpMt2t1QHGEV";
const REMATCH: &str = "117b9F6f7CGkddPnDbBIEeivb0JUo40yaItuclBD418yaZq";

fn open(payload: &str) -> Result<MatchLink, ReadError> {
    MatchLink::find(&format!("sttt://match#m={payload}")).map(Option::unwrap)
}

fn through_a_link(name: &str) -> String {
    let mut record = Record::new(Game::default());
    record.names.x = Some(name.to_owned());
    read(&write(&record, Format::Link)).unwrap().names.x.unwrap_or_default()
}

const ID: u64 = 0x0123_4567_89ab_cdef;
const RESIGNED: &str = r#"[X "Zoë"] [O "花子"] [Termination "resignation"] 5-5 5-1 0-1"#;

/// Release 1.0.0 wrote these. They hold for ever.
#[test]
fn links_of_version_1_keep_their_meaning() {
    let invitation = ToPlay { id: ID, previous: None, sender: Player::O, sender_id: None };
    let rematch = ToPlay { id: u64::MAX, previous: Some(ID), sender: Player::X, sender_id: None };
    let on_time = r#"[X "Ann"] [O "Bo"] [Termination "time"] 5-5 5-1 1-9 ½-½"#;
    for (payload, utn, to_play) in [
        ("12PiYsh", r#"[X ""]"#, None),
        (TWO_MOVES, "5-5 5-1", None),
        ("11qxQy74uuVqO74gpCBmq1BQh4Jpzj4", &format!("[Position \"{AFTER_5_3}\"] 3-1"), None),
        ("19eJFTs6AGs6W3mgwP9", on_time, None),
        ("1IUiE1q7Hrq", r#"[Termination "agreement"] 5-3 3-5 ½-½"#, None),
        (INVITATION, r#"[O "Ben"]"#, Some(invitation)),
        (REMATCH, RESIGNED, Some(rematch)),
    ] {
        assert_eq!(
            open(payload),
            Ok(MatchLink { record: read(utn).unwrap(), to_play, live: None })
        );
    }
}

/// The examples of docs/notation.md, which a separate program packed. They hold for ever too.
#[test]
fn links_of_version_2_are_written_as_documented() {
    let invitation = ToPlay { id: ID, previous: None, sender: Player::O, sender_id: Some(7) };
    let rematch =
        ToPlay { id: u64::MAX, previous: Some(ID), sender: Player::X, sender_id: Some(8) };
    let dealt = r#"[O "Ben"] [Dealt "2"] 5-5 5-1"#;
    for (payload, utn, to_play) in [
        ("20UT3bJ", r#"[X ""]"#, None),
        ("21j84HXZCc", "5-5 5-1", None),
        ("21XL6Q2Sg3Ab", r#"[Termination "no line left"] 5-5 5-1 ½-½"#, None),
        ("26UjH42OdOAWTN5ueJF4OR7rDWhWe7D3F1RUi", dealt, Some(invitation)),
        ("22NlGNd8vdkMlmODh39mfo6pVAnxyrXl3VS7G2m3iq6VUejBUoCk2S3PHP", RESIGNED, Some(rematch)),
    ] {
        let link = MatchLink { record: read(utn).unwrap(), to_play, live: None };
        assert_eq!(link.payload(), payload);
        assert_eq!(open(payload), Ok(link));
    }
}

#[test]
fn a_result_with_no_reason_is_kept() {
    let record = read("5-5 5-1 1-0").unwrap();
    assert_eq!(read(&write(&record, Format::Link)), Ok(record));
}

#[test]
fn a_good_checksum_does_not_excuse_bad_fields() {
    for (payload, fault) in [
        ("1QmV0305bSD", "something after the last field"),
        ("125Sw2I1eSo", "half of a surrogate pair in a name"),
        ("1BjRK1JS5I5", "a draw by resignation"),
        ("1K5o20YVYmq", "a reason with no result"),
    ] {
        assert_eq!(open(payload), Err(DamagedLink), "{fault}");
    }
    assert!(matches!(open("13v2mSwBQ"), Err(ReadError::ImpossiblePosition { .. })));
}

#[test]
fn a_newer_link_is_told_from_a_damaged_one() {
    assert_eq!(open("31j81UPJzz"), Err(NewerLink));
    assert_eq!(open("21cM7e2mrgSc"), Err(NewerLink), "version 2, with one more field");
    assert_eq!(open(&TWO_MOVES.replacen('1', "2", 1)), Err(DamagedLink));
    assert_eq!(open(&TWO_MOVES.to_lowercase()), Err(DamagedLink));
}

#[test]
fn an_oversized_link_is_refused() {
    assert_eq!(open(&"1".repeat(2049)), Err(ReadError::TooLarge { limit_kib: 2 }));
    assert_eq!(open(&"1".repeat(70_000)), Err(ReadError::TooLarge { limit_kib: 64 }));
}

#[test]
fn real_names_are_kept() {
    let flag_of_scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    for name in [
        "Jose\u{301} O’Neill",
        "علی\u{200c}رضا",
        "שרה",
        "श्रीलक्ष्मी",
        "葛\u{e0100}城\u{3000}花子",
        "👨\u{200d}👩\u{200d}👧 ❤\u{fe0f}",
        flag_of_scotland,
        &"👍🏽".repeat(24),
        "<b>\"Al\"</b> #m=1234567",
    ] {
        assert_eq!(through_a_link(name), name);
    }
}

#[test]
fn names_are_cleaned_and_limited() {
    assert_eq!(through_a_link(" \u{202e}Ana\u{200f}\r\n"), "Ana");
    assert_eq!(through_a_link(&"e\u{301}".repeat(25)), "e\u{301}".repeat(24));
    assert_eq!(through_a_link(&format!("Al{}", "\u{301}".repeat(200))), "A");

    // Another program wrote this one, with direction marks, an escape and 30 letters.
    let dirty = "117xwepvnMUittDueeZfybWakP9BF0uUdLEVQrgnSytskzUO8ML0b2gl9ONhi8Jb5o0OM8c4";
    let names = ByPlayer { x: Some("Ana  [2J".to_owned()), o: Some("x".repeat(24)) };
    assert_eq!(open(dirty).unwrap().record.names, names);
}

#[test]
fn a_link_is_found_however_it_was_pasted() {
    let (start, end) = REMATCH.split_at(20);
    let link = format!("https://example.org/a-1/#m={REMATCH}");
    for text in [
        format!("#m={REMATCH}"),
        format!("sttt://match/#m={REMATCH}"),
        format!("https://example.org/?fbclid=x40o36#m={REMATCH}&utm_source=chat"),
        format!("[29/12/2026, 14:03] Zoë: I played 5-5, it's 2-1 to me: {link}. Your go"),
        format!("{link}14:03"),
        format!("どうぞ「{link}」です。"),
        format!("*_{link}_*"),
        format!("[https://example.org/a-1/#m={start}…]({link})"),
        format!("<a href=\"{link}\">{link}</a>"),
        format!("{{{link}}}"),
        format!("> > https://example.org/#m={start}\r\n> > {end}\r\n> > Ben"),
        format!("https://example.org/#\nm={start} {end}"),
        format!("https://example.org/#m={start}\u{200b}\u{ad}{end}"),
        format!("https://example.com/?url=https%3A%2F%2Fexample.org%2F%23m%3D{REMATCH}&data=05"),
        format!("https://example.org/＃ｍ＝{REMATCH}"),
    ] {
        assert_eq!(read(&text), Ok(open(REMATCH).unwrap().record), "{text}");
    }
}

#[test]
fn of_several_links_to_one_match_the_latest_is_read() {
    let chat = |a, b| MatchLink::find(&format!("Ana: sttt://match#m={a}\nBen: sttt://match#m={b}"));
    let latest = open(THREE_MOVES).map(Some);
    assert_eq!(chat(TWO_MOVES, THREE_MOVES), latest);
    assert_eq!(chat(THREE_MOVES, TWO_MOVES), latest);
    assert_eq!(chat(TWO_MOVES, &THREE_MOVES[..9]), Err(DamagedLink));
    assert!(matches!(chat(INVITATION, REMATCH), Err(ReadError::Ambiguous { .. })));

    let fork =
        MatchLink { record: Record::new(game("5-5 5-2")), to_play: None, live: None }.payload();
    assert_eq!(
        chat(THREE_MOVES, &fork).unwrap_err().to_string(),
        "This could mean two different games: 5-5 5-1 1-9 (sttt, line 1), or 5-5 5-2 (sttt, line 2)"
    );
}

#[test]
fn tags_and_other_sites_hold_no_link_of_ours() {
    for beside in ["https://example.org/map#m=12/51.5", &format!("[X \"#m={THREE_MOVES}\"]")] {
        let text = format!("{beside}\n1. 5-5 5-1");
        assert_eq!(MatchLink::find(&text), Ok(None));
        assert_eq!(read(&text).unwrap().game, game("5-5 5-1"));
    }
}

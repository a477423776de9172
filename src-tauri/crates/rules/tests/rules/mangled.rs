//! Random games in every notation, wrapped as people send them, and then cut or mangled.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sttt_rules::notation::{Format, Record, read, write};
use sttt_rules::{BoardState, Game, Move, Player, Position};

use crate::support::{game, seeded, whole_game};

type Notation = fn(&Game) -> String;

/// These hold any game, with its start.
const FROM_ANYWHERE: [Notation; 3] = [
    |game| write(&Record::new(game.clone()), Format::Game),
    |game| format!("{}\n{}", game.start(), each(game, " ", |_, mv| mv.to_string())),
    |game| format!("{}&moves={}", editor(game.start()).replace("editor", "analysis"), query(game)),
];

const FROM_THE_START: [Notation; 10] = [
    |game| each(game, " ", |_, mv| mv.to_string()),
    |game| each(game, ", ", |ply, mv| format!("{}: {mv}", ["X", "O"][ply % 2])),
    |game| each(game, "\n", |ply, mv| format!("{}) {mv}", ply + 1)),
    |game| write(&Record::new(game.clone()), Format::UtttAi),
    |game| format!("https://uttt.org/analysis?moves={}", query(game)),
    |game| format!("https://uttt.org/analysis?moves={}&review", query(game)),
    |game| each(game, "\n", |_, mv| format!("{} {}", mv.row_column().0, mv.row_column().1)),
    |game| {
        let row =
            |ply, mv: Move| format!("{},{},{},{}", ply + 1, ["X", "O"][ply % 2], mv.board, mv.cell);
        format!("Move,Player,Board,Cell\n{}", each(game, "\n", row))
    },
    |game| {
        let row =
            |ply, mv: Move| format!("{};Ana;{};{}", mv.row_column().1, ply + 1, mv.row_column().0);
        format!("column;name;turn;row\n{}", each(game, "\n", row))
    },
    |game| each(game, "\n", |ply, mv| format!("[21:04] {}: {mv}", ["Ana", "Ben"][ply % 2])),
];

/// These hold only a position.
const POSITIONS: [Notation; 4] = [
    |game| game.position().to_string(),
    |game| editor(game.position()),
    |game| write(&Record::new(Game::new(*game.position())), Format::UtttAi),
    |game| ultimattt(game.position()),
];

/// What goes above the game, and below it.
const AROUND: [(&str, &str); 7] = [
    ("", ""),
    ("Friday's game\n", "\nThanks!"),
    ("Hi Ben,\n\nhere it is:\n\n", "\n\n-- \nAna Ruiz\n+44 20 7946 0958\nana@example.com"),
    ("On 4 March 2025 at 10:42, Ana <ana@example.com> wrote:\n", "\n\nSent from my phone"),
    ("Ana — Today at 21:04\n", "\nBen — Today at 21:05\nnice 🎉"),
    ("```\n", "\n```"),
    ("2025-03-04\n", "\n21:04"),
];

/// What goes on the game's own first line, and on its last.
const BESIDE: [(&str, &str); 9] = [
    ("", ""),
    ("“", "”"),
    ("🎉 ", " 🎉"),
    ("here it is (", ") have a look"),
    ("Look: ", " what do you think?"),
    ("これ見て「", "」どう思う？"),
    ("¡Mira! ", ". ¿Qué tal?"),
    ("[26/12/2025, 21:04:11] Ana: ", ""),
    ("12/26/25, 9:04 PM - Ana Ruiz: ", "!"),
];

/// What a slip of the finger or a bad transfer leaves in the place of a character, or before it.
const SLIPS: [&str; 16] =
    ["", "", "0", "3", "7", "x", "O", "q", "é", " ", "\n", ".", "-", "?", "&", "…"];

fn each(game: &Game, separator: &str, item: impl Fn(usize, Move) -> String) -> String {
    let items: Vec<_> = game.moves().iter().enumerate().map(|(ply, &mv)| item(ply, mv)).collect();
    items.join(separator)
}

fn query(game: &Game) -> String {
    each(game, "+", |_, mv| mv.to_string())
}

fn editor(position: &Position) -> String {
    let encoded = position.to_string().replace('/', "%2F").replace(' ', "+");
    format!("https://uttt.org/editor?position={encoded}")
}

fn ultimattt(position: &Position) -> String {
    let states = sttt_rules::Slot::ALL.map(|board| match position.board_state(board) {
        _ if position.forced_board() == Some(board) => "@",
        BoardState::Open => ".",
        BoardState::Won(Player::X) => "X",
        BoardState::Won(Player::O) => "O",
        BoardState::Drawn => "#",
    });
    format!(
        "{};{};{}",
        position.turn(),
        states.concat(),
        &position.to_string().to_uppercase()[..89]
    )
}

/// A game, and its text in some notation.
fn written() -> impl Strategy<Value = (Game, String)> {
    (whole_game(), any::<[Index; 3]>(), 0..8).prop_map(|(whole, [from, to, notation], kind)| {
        let to = whole.moves().len().min(4 + to.index(whole.moves().len()));
        let from = if kind == 0 { from.index(to - 3) } else { 0 };
        let game = Game::replay(whole.positions()[from], whole.moves()[from..to].to_vec()).unwrap();
        match kind {
            0..=2 => (game.clone(), notation.get(&FROM_ANYWHERE)(&game)),
            3 => (Game::new(*game.position()), notation.get(&POSITIONS)(&game)),
            _ => (game.clone(), notation.get(&FROM_THE_START)(&game)),
        }
    })
}

#[derive(Debug)]
struct Wrapping {
    around: (&'static str, &'static str),
    beside: (&'static str, &'static str),
    quoting: &'static str,
    line_end: &'static str,
}

impl Wrapping {
    /// No words go on the lines of a sheet or a list, whose lone moves they would turn into talk.
    fn wrap(&self, text: &str, clean: &str) -> String {
        let is_list = clean.lines().count() > 3 && !clean.contains(". ");
        let has_words = format!("{:?}", self.beside).contains(char::is_alphabetic);
        let (left, right) = if is_list && has_words { ("", "") } else { self.beside };
        let quoted = format!("{left}{text}{right}").replace('\n', &format!("\n{}", self.quoting));
        format!("{}{}{quoted}{}", self.around.0, self.quoting, self.around.1)
            .replace('\n', self.line_end)
    }
}

fn wrapping() -> impl Strategy<Value = Wrapping> {
    (
        select(&AROUND[..]),
        select(&BESIDE[..]),
        select(&["", "> ", ">> "][..]),
        select(&["\n", "\r\n"][..]),
    )
        .prop_map(|(around, beside, quoting, line_end)| Wrapping {
            around,
            beside,
            quoting,
            line_end,
        })
}

/// Cuts off one end, loses a line or a word, breaks lines as mail does, or slips at one character.
fn damage(text: &str, how: usize, at: Index, slip: &str) -> String {
    let places: Vec<_> = text.char_indices().map(|(index, _)| index).collect();
    let (before, rest) = text.split_at(*at.get(&places));
    let after = &rest[rest.chars().next().map_or(0, char::len_utf8)..];
    let without_one = |ends: &[char]| {
        let mut parts: Vec<_> = text.split_inclusive(ends).collect();
        parts.remove(at.index(parts.len()));
        parts.concat()
    };
    match how {
        0 => before.to_owned(),
        1 => format!("{before}…"),
        2 => rest.to_owned(),
        3 => without_one(&['\n']),
        4 => without_one(&[' ', '\n']),
        5 => format!("{before}\n{rest}"),
        6 => format!("{before}{slip}{rest}"),
        _ => format!("{before}{slip}{after}"),
    }
}

/// Whether `text` spells out `game` and nothing more. It knows nothing of the reader: it compares
/// the digits, which hold every move, or a position's marks, with those of each notation.
fn is_clean_record(text: &str, game: &Game) -> bool {
    let positions = POSITIONS.iter().filter(|_| game.moves().is_empty());
    let from_start = FROM_THE_START.iter().filter(|_| *game.start() == Position::START);
    let mut notations = FROM_ANYWHERE.iter().chain(positions).chain(from_start);
    let plain =
        text.replace("%2F", "/").replace('…', "...").replace(['\n', ' '], "").to_lowercase();
    let shows_start = *game.start() == Position::START
        || plain.contains(&game.start().to_string()[..89])
        || text.contains("state=");
    // Dots after a letter only end a word.
    let shows_cut = text.strip_suffix('…').is_some_and(|it| !it.ends_with(char::is_alphabetic));
    // One turn may lack its number. No game has a turn 42.
    let without = |clean: &str, turn| digits(&clean.replacen(&format!("{turn}. "), "", 1), game);
    let spells = |clean: String| (1..=42).any(|turn| without(&clean, turn) == digits(text, game));
    shows_start && !shows_cut && notations.any(|notation| spells(notation(game)))
}

/// The digits of `text`, but for those that never tell one game from another.
fn digits(text: &str, game: &Game) -> String {
    let text = ["%2F", "21:04", "1:04", "04]", "4]", "[Result \"1-0\"]", "[Result \"0-1\"]"]
        .iter()
        .fold(text.to_owned(), |text, noise| text.replace(noise, "/"));
    let results = [" 1-0", " 0-1", "\n1-0", "\n0-1"];
    let text = results.iter().find_map(|it| text.trim_end().strip_suffix(it)).unwrap_or(&text);
    // From a position, moves may be numbered from anywhere.
    let is_number = |word: &str| word.strip_suffix('.').is_some_and(|it| it.parse::<u8>().is_ok());
    let counts = |word: &&str| *game.start() == Position::START || !is_number(word);
    let words = text.split_whitespace().filter(counts);
    words.flat_map(str::chars).filter(char::is_ascii_digit).collect()
}

#[test]
fn a_leftover_is_no_part_of_a_clean_record() {
    let shorter = game("5-5 5-1");
    for text in ["5-5 5-1", "1. 5-5 5-1 1-0", "4 4\n3 3\n1-0", "[21:04] Ana: 5-5\n[21:04] Ben: 5-1"]
    {
        assert!(is_clean_record(text, &shorter), "{text}");
    }
    for text in [
        "5-5 5-1 1-9",
        "5-5 5-4",
        "5-5 5-1…",
        "5-5 5-1 1",
        "5 5-5 5-1",
        "2. 5-5 5-1",
        "4\n4 4\n3 3",
        "Ben: 6-3\n[21:04] Ana: 5-5\n[21:04] Ben: 5-1",
        "[21:04] Ana: 5-5\n[21:04] Ben: 5-1\n[21:04] Ana: 1",
    ] {
        assert!(!is_clean_record(text, &shorter), "{text}");
    }
    let position = Game::new(*shorter.position());
    assert!(!is_clean_record(&format!("{}\n1", shorter.position()), &position));
    assert!(!is_clean_record(&game("5-5 5-4").position().to_string(), &position));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases.max(500), ..seeded() })]

    #[test]
    fn a_wrapped_game_is_found((game, text) in written(), wrapping in wrapping()) {
        let sent = wrapping.wrap(&text, &text);
        let found = read(&sent).map(|record| record.game);
        prop_assert!(found.as_ref() == Ok(&game), "{sent:?} gives {found:?}");
    }

    #[test]
    fn a_damaged_game_is_never_read_as_another(
        (game, text) in written(),
        wrapping in wrapping(),
        how in 0..9usize,
        at: Index,
        slip in select(&SLIPS[..]),
    ) {
        let damaged = damage(&text, how, at, slip);
        let sent = wrapping.wrap(&damaged, &text);
        if let Ok(Record { game: found, .. }) = read(&sent) {
            // After a position that lost its last cell, a full stop spells an empty one.
            let has_stop = wrapping.beside.1.starts_with('.') && damaged.ends_with(['X', 'O', '.']);
            let seen = if has_stop { damaged + "." } else { damaged };
            let is_right = found == game || is_clean_record(&seen, &found);
            prop_assert!(is_right, "{sent:?} gives {:?}", found.moves());
        }
    }
}

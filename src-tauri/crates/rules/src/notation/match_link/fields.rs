//! The fields of a link. One that was sent must open for ever, so no field may change its meaning.

use std::iter;

use num_bigint::BigUint;

use super::name;
use crate::notation::error::ReadError::{self, DamagedLink, NewerLink};
use crate::notation::record::{Record, Termination};
use crate::{ByPlayer, Game, Move, Outcome, Player, Position, Slot};
use Player::{O, X};

const OUTCOMES: [Outcome; 3] = [Outcome::Win(X), Outcome::Win(O), Outcome::Draw];
/// The ranges of a character: ASCII, or any at all.
const ALPHABETS: [u128; 2] = [0x80, 0x11_0000];
const LIVE_LENGTHS: u128 = 2048;
const IDS: u128 = 1 << 64;

/// What a link to a match holds.
///
/// ```
/// use sttt_rules::notation::{self, MatchLink};
///
/// let link = MatchLink { record: notation::read("5-5 5-1")?, to_play: None, live: None };
/// let message = format!("Look: https://example.org/#m={}!", link.payload());
/// assert_eq!(MatchLink::find(&message)?, Some(link));
/// # Ok::<(), notation::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchLink {
    /// The names, the start, the moves, the deal and any ending. A link holds no other tags.
    pub record: Record,
    /// `None` for a link only to look at.
    pub to_play: Option<ToPlay>,
    /// A live match's invitation and signed message, which are 1 to 2,047 bytes.
    pub live: Option<Vec<u8>>,
}

/// What a link needs for its receiver to answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToPlay {
    /// Names the match, in every link of it.
    pub id: u64,
    /// For a rematch, the id of the match before.
    pub previous: Option<u64>,
    /// The side that sent the link.
    pub sender: Player,
    /// Who sent it. A link of version 1 does not say.
    pub sender_id: Option<u64>,
}

/// In version 2.
pub(super) fn write(MatchLink { record, to_play, live }: &MatchLink) -> BigUint {
    let mut fields = Writer::default();
    fields.sender_and_ids(*to_play);
    for player in Player::ALL {
        fields.name(record.names[player].as_deref().unwrap_or_default());
    }
    fields.game(&record.game);
    let moves = record.game.moves().len();
    fields.put(record.dealt.min(moves) as u128, moves as u128 + 1);
    if record.game.position().outcome().is_none() {
        fields.choice(record.result, &OUTCOMES);
        fields.choice(record.termination, &Termination::ALL);
    }
    fields.put(live.is_some(), 2);
    if let Some(bytes) = live {
        fields.put(bytes.len() as u128, LIVE_LENGTHS);
        bytes.iter().for_each(|&byte| fields.put(byte, 256));
    }
    // The field that is put in last is the first to be taken out.
    fields.0.iter().rev().fold(BigUint::ZERO, |number, (value, range)| number * range + value)
}

pub(super) fn read(version: u8, number: BigUint) -> Result<MatchLink, ReadError> {
    let mut fields = Reader(number);
    let to_play = fields.sender_and_ids(version);
    let names = ByPlayer { x: fields.name()?, o: fields.name()? };
    let mut record = Record::new(fields.game()?);
    record.names = names;
    if version > 1 {
        record.dealt = fields.take(record.game.moves().len() as u128 + 1) as usize;
    }
    if record.game.position().outcome().is_none() {
        record.result = fields.choice(&OUTCOMES);
        let known = if version == 1 { &Termination::ALL[..3] } else { &Termination::ALL };
        if let Some(how) = fields.choice(known) {
            let outcome = record.result.filter(|&outcome| how.can_give(outcome));
            record.terminate(outcome.ok_or(DamagedLink)?, how);
        }
    }
    let live = if version > 1 && fields.flag() { Some(fields.live()?) } else { None };
    match version {
        _ if fields.0 == BigUint::ZERO => Ok(MatchLink { record, to_play, live }),
        1 => Err(DamagedLink),
        // A later release may add fields at the end.
        _ => Err(NewerLink),
    }
}

/// Each field's value and range, in order.
#[derive(Default)]
struct Writer(Vec<(u128, u128)>);

impl Writer {
    fn sender_and_ids(&mut self, to_play: Option<ToPlay>) {
        self.choice(to_play.map(|it| it.sender), &Player::ALL);
        let Some(ToPlay { id, previous, sender_id, .. }) = to_play else { return };
        self.put(id, IDS);
        for optional in [previous, sender_id] {
            self.put(optional.is_some(), 2);
            optional.into_iter().for_each(|id| self.put(id, IDS));
        }
    }

    fn name(&mut self, name: &str) {
        for letter in name::clean(name).chars() {
            let alphabet = ALPHABETS[usize::from(!letter.is_ascii())];
            self.choice(Some(alphabet), &ALPHABETS);
            self.put(letter, alphabet);
        }
        self.choice(None, &ALPHABETS);
    }

    fn game(&mut self, game: &Game) {
        let start = game.start();
        self.put(*start != Position::START, 2);
        if *start != Position::START {
            Move::all().for_each(|at| self.choice(start.mark_at(at), &Player::ALL));
            self.choice(start.forced_board(), &Slot::ALL);
        }
        for (number, position) in game.positions().iter().enumerate() {
            self.choice(game.moves().get(number).copied(), &position.legal_moves());
        }
    }

    fn put(&mut self, value: impl Into<u128>, range: u128) {
        self.0.push((value.into(), range));
    }

    /// Its place among `options`, counted from 1, or 0 for none.
    fn choice<T: PartialEq>(&mut self, chosen: Option<T>, options: &[T]) {
        let place = options.iter().position(|it| Some(it) == chosen.as_ref());
        self.put(place.map_or(0, |place| place as u128 + 1), options.len() as u128 + 1);
    }
}

struct Reader(BigUint);

impl Reader {
    fn sender_and_ids(&mut self, version: u8) -> Option<ToPlay> {
        let (sender, id) = (self.choice(&Player::ALL)?, self.id());
        let previous = self.flag().then(|| self.id());
        let sender_id = (version > 1 && self.flag()).then(|| self.id());
        Some(ToPlay { id, previous, sender, sender_id })
    }

    fn name(&mut self) -> Result<Option<String>, ReadError> {
        let codes = iter::from_fn(|| self.choice(&ALPHABETS).map(|range| self.take(range)));
        let name: Option<String> = codes.map(|code| char::from_u32(code as u32)).collect();
        Ok(Some(name::clean(&name.ok_or(DamagedLink)?)).filter(|name| !name.is_empty()))
    }

    fn game(&mut self) -> Result<Game, ReadError> {
        let mut game = Game::new(if self.flag() { self.position()? } else { Position::START });
        while let Some(mv) = self.choice(&game.position().legal_moves()) {
            game.play(mv).expect("one of the legal moves");
        }
        Ok(game)
    }

    fn position(&mut self) -> Result<Position, ReadError> {
        let cells = std::array::from_fn(|_| self.choice(&Player::ALL));
        let turn = Player::ALL[cells.iter().flatten().count() % 2];
        Ok(Position::from_marks(cells, turn, self.choice(&Slot::ALL))?)
    }

    fn live(&mut self) -> Result<Vec<u8>, ReadError> {
        match self.take(LIVE_LENGTHS) {
            0 => Err(NewerLink),
            length => Ok((0..length).map(|_| self.take(256) as u8).collect()),
        }
    }

    fn id(&mut self) -> u64 {
        self.take(IDS) as u64
    }

    fn flag(&mut self) -> bool {
        self.take(2) == 1
    }

    /// Divides by `range`, and gives the remainder.
    fn take(&mut self, range: u128) -> u128 {
        let value = u128::try_from(&self.0 % range).expect("less than its range");
        self.0 /= range;
        value
    }

    fn choice<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        let place = self.take(options.len() as u128 + 1).checked_sub(1)?;
        Some(options[place as usize])
    }
}

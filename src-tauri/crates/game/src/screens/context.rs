//! What a screen may read and change besides itself.

use rand::RngCore;
use rand_pcg::Pcg64Mcg;
use sttt_rules::notation::{self, Format, Record};
use sttt_rules::{Game, IllegalMove};

use super::solving::Solving;
use super::{Go, Screen};
use crate::action::PuzzleChoice;
use crate::cue::Cue;
use crate::history::{Finished, History};
use crate::household::Household;
use crate::household::analysis::Analysis;
use crate::id::MatchId;
use crate::matches::Match;
use crate::matches::seats::{Cpu, Seat, Seats};
use crate::move_tree::MoveTree;
use crate::now::Now;
use crate::refusal::Refusal;

pub(crate) struct Context<'a> {
    pub(crate) household: &'a mut Household,
    /// The matches of the history's files; `None` until they have been read.
    pub(crate) filed: Option<&'a [Finished]>,
    pub(crate) random: &'a mut Pcg64Mcg,
    pub(crate) cues: &'a mut Vec<Cue>,
    pub(crate) now: Now,
}

impl Context<'_> {
    pub(crate) fn history(&self) -> Option<History<'_>> {
        Some(History { filed: self.filed?, pending: &self.household.pending.matches })
    }

    /// One of the current person's finished matches.
    pub(crate) fn past_match(&self, id: MatchId) -> Option<Match> {
        let mine = self.history()?.of(self.household.current);
        mine.iter().find(|finished| finished.id == id).map(|finished| finished.replay())
    }

    pub(super) fn export(&mut self, record: &Record, format: Format) {
        self.cues.push(Cue::Exported { format, text: notation::write(record, format) });
    }

    /// Goes to the analysis board, with `tree` in place of what it had.
    pub(crate) fn analyse(&mut self, tree: MoveTree) -> Go {
        self.household.me_mut().analysis = Analysis { is_own_work: tree.lines().len() > 1, tree };
        Go::Deeper(Screen::Analysis(Default::default()))
    }

    pub(crate) fn solve(&mut self, choice: PuzzleChoice) -> Result<Go, Refusal> {
        let solving = Solving::open(choice, self.household.me_mut(), self.now.today);
        Ok(Go::Deeper(Screen::Puzzle(Box::new(solving.ok_or(Refusal::NotAvailable)?))))
    }

    pub(crate) fn fresh_id(&mut self) -> MatchId {
        MatchId(self.random.next_u64())
    }

    /// A new match. Two players get the line-up's clocks.
    pub(crate) fn begin(&mut self, seats: Seats) -> Match {
        let clocks = self.household.lineup.clocks.filter(|_| seats.cpu().is_none());
        let begun = Match::new(self.fresh_id(), seats).timed(clocks);
        Match { touched_at: self.now.timestamp, ..begun }
    }

    /// A new match against the CPU, once any that it replaces has been rated. With `terms`, it is on
    /// those, but that Match me chooses afresh.
    pub(crate) fn begin_against_cpu(&mut self, terms: Option<&Seats>) -> Match {
        self.household.rate_dropped_match(self.now.timestamp);
        let mut seats = terms.cloned().unwrap_or_else(|| self.against_cpu(None));
        if let Seat::Cpu(Cpu { strength, is_matched: true }) = &mut seats.pair[1] {
            *strength = self.household.me().statistics.standing.rating.opponent();
        }
        self.begin(seats)
    }

    /// The current person against the CPU, which is their next opponent unless another is given.
    pub(crate) fn against_cpu(&self, cpu: Option<Cpu>) -> Seats {
        let me = self.household.me();
        Seats::against_cpu(me.id, me.preferences.side, cpu.unwrap_or_else(|| me.opponent()))
    }

    /// Practice from the end of `game`: on the terms of its `seats` if those were against the CPU,
    /// and otherwise as the side to move.
    pub(crate) fn practice(&mut self, game: Game, seats: Option<&Seats>) -> Result<Match, Refusal> {
        if game.position().outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let seats = seats.filter(|seats| seats.cpu().is_some());
        let side = seats.map_or(game.position().turn(), |seats| seats.side);
        let seats = Seats { side, ..self.against_cpu(seats.and_then(Seats::cpu)) };
        Ok(self.begin(seats).playing_on_from(game))
    }
}

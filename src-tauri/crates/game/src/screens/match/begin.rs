//! How a match comes onto the screen: new, resumed, restarted or played again.

use sttt_engine::Level;
use sttt_rules::{Game, IllegalMove};

use super::MatchScreen;
use crate::cue::Cue;
use crate::id::MatchId;
use crate::matches::cpu::Opponent;
use crate::matches::seats::Seats;
use crate::matches::{Match, Mode};
use crate::person::preferences::Preference;
use crate::refusal::Refusal;
use crate::screens::Context;

impl MatchScreen {
    pub(super) fn of(id: MatchId) -> Self {
        Self {
            id,
            over: None,
            is_paused: false,
            hint: None,
            net: Default::default(),
            looking_at: None,
            charged_until: None,
        }
    }

    /// Clocks that have started wait until both players are ready.
    pub(in crate::screens) fn open(open: Match, cx: &mut Context) -> Self {
        let screen = Self { is_paused: open.is_on_the_clock(), ..Self::of(open.id) };
        cx.cues.extend((open.is_quick() && open.moves_made() == 0).then_some(Cue::Dealt));
        cx.household.matches.put(open);
        screen
    }

    /// Against the person's own opponent.
    pub(in crate::screens) fn against_cpu(cx: &mut Context) -> Self {
        abandon_latest(Mode::Cpu, cx);
        Self::meet(None, cx)
    }

    /// A Quick match has a new deal, unless it is one that is `restarted`.
    fn meet(restarted: Option<&Match>, cx: &mut Context) -> Self {
        let me = cx.household.me();
        let seats = Seats::against_cpu(me.id, me.preferences.side, me.next_cpu());
        let (quick, new) = (me.preferences.quick, cx.household.new_match(seats, cx.now));
        let new = match restarted.filter(|it| it.is_quick()) {
            _ if !quick => new,
            Some(restarted) => new.with_deal_of(restarted),
            None => new.with_deal(cx.household.chance()),
        };
        Self::open(new, cx)
    }

    pub(in crate::screens) fn two_player(cx: &mut Context) -> Self {
        abandon_latest(Mode::TwoPlayer, cx);
        Self::open(cx.household.new_two_player_match(cx.now), cx)
    }

    /// From the end of `game`: on the terms of its `seats` if those were against the CPU, and
    /// otherwise as the side to move.
    pub(in crate::screens) fn practice(
        game: Game,
        seats: Option<Seats>,
        cx: &mut Context,
    ) -> Result<Self, Refusal> {
        if game.position().outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        if cx.household.is_in_play_by_link(&game) {
            return Err(Refusal::NotAvailable);
        }
        abandon_latest(Mode::Practice, cx);
        let (me, terms) = (cx.household.me(), seats.and_then(|it| Some((it.side, it.cpu()?))));
        let (side, cpu) = terms.unwrap_or((game.position().turn(), me.next_cpu()));
        Ok(Self::play_on(game, Seats::against_cpu(me.id, side, cpu), cx))
    }

    fn play_on(game: Game, seats: Seats, cx: &mut Context) -> Self {
        let given = Some(game.moves().len());
        Self::open(Match { given, game, ..cx.household.new_match(seats, cx.now) }, cx)
    }

    pub(super) fn restart(&self, open: &Match, cx: &mut Context) -> Self {
        cx.household.abandon(open.id, cx.now);
        self.follow(open, cx)
    }

    pub(super) fn play_again(&self, ended: &Match, level: Option<Level>, cx: &mut Context) -> Self {
        let Some(level) = level.filter(|_| ended.mode() == Mode::Cpu) else {
            return self.follow(ended, cx);
        };
        cx.household.prefer(Preference::Opponent(Opponent::Level { level }));
        Self::meet(None, cx)
    }

    /// A new match like `last`.
    fn follow(&self, last: &Match, cx: &mut Context) -> Self {
        let again = |step| cx.household.new_journey_match(step, last.has_net[0], cx.now);
        if let Some(again) = last.step().and_then(again) {
            return Self::open(again, cx);
        }
        match (last.seats.cpu(), last.given) {
            (None, _) => Self::open(cx.household.match_like(last, cx.now), cx),
            (Some(_), Some(given)) => {
                let mut game = last.game.clone();
                game.truncate(given);
                Self::play_on(game, last.seats, cx)
            }
            (Some(_), None) => Self::meet(Some(last).filter(|it| !it.is_over()), cx),
        }
    }
}

fn abandon_latest(mode: Mode, cx: &mut Context) {
    if let Some(id) = cx.household.resumable_of(mode).first().map(|open| open.id) {
        cx.household.abandon(id, cx.now);
    }
}

//! The journey's matches and challenges, and recording a try at any step.

use sttt_engine::Level;
use sttt_rules::Player;

use super::Household;
use crate::fact::What;
use crate::journey::chapters::{Chapter, FIRST_MATCH};
use crate::journey::{Attempt, Step};
use crate::matches::cpu::{Cpu, Rival};
use crate::matches::ending::MatchResult;
use crate::matches::seats::Seats;
use crate::matches::{Match, PartOf};
use crate::now::Now;

impl Household {
    /// The person is X. A challenge is practice, against the rival at their best. `None` for any
    /// other kind of step.
    pub(crate) fn new_journey_match(
        &mut self,
        step: Step,
        has_net: bool,
        now: Now,
    ) -> Option<Match> {
        let chapter = Chapter::of(step)?;
        let strength = match step {
            Step::Match(strength) => strength,
            Step::Challenge(rival) => rival.strength(),
            _ => return None,
        };
        let cpu = Cpu { who: Rival::Level(chapter.rival), strength };
        let new = Match {
            part_of: Some(PartOf::Journey(step)),
            has_net: [has_net || step == FIRST_MATCH, false],
            ..self.new_match(Seats::against_cpu(self.device.current, Player::X, cpu), now)
        };
        Some(match step {
            Step::Challenge(_) => {
                let game = chapter.challenge();
                Match { given: Some(game.moves().len()), game, ..new }
            }
            _ if chapter.is_quick(strength) => new.with_deal(self.chance()),
            _ => new,
        })
    }

    pub(crate) fn record_attempt(&mut self, step: Step, attempt: Attempt) {
        self.record(What::Journeyed { person: self.device.current, step, attempt });
    }

    pub(super) fn count_on_the_journey(&mut self, ended: &Match) {
        if let Some((step, attempt)) = ended.attempt() {
            self.record_attempt(step, attempt);
        }
    }
}

impl Match {
    pub(crate) fn step(&self) -> Option<Step> {
        match self.part_of? {
            PartOf::Journey(step) => Some(step),
            _ => None,
        }
    }

    /// How a match of the journey went, once it is over. Against the king a draw will do.
    pub(crate) fn attempt(&self) -> Option<(Step, Attempt)> {
        let (step, side) = (self.step()?, self.seats.side);
        let is_the_king = self.seats.cpu()?.level() == Some(Level::Master);
        let attempt = match MatchResult::of(side, self.ending?.outcome) {
            MatchResult::Win if self.given.is_none() && !self.help[side].any() => Attempt::Unaided,
            MatchResult::Win => Attempt::Passed,
            MatchResult::Draw if is_the_king => Attempt::Passed,
            MatchResult::Draw | MatchResult::Loss => Attempt::Missed,
        };
        Some((step, attempt))
    }
}

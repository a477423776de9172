//! The ways in which a match comes onto the screen.

use rand::RngCore;
use sttt_engine::Level;
use sttt_rules::{Game, IllegalMove, Player};

use super::Model;
use crate::matches::{Help, Match, MatchId, Mode, Setup};
use crate::refusal::Refusal;
use crate::screens::Screen;
use crate::screens::playing::Playing;

impl Model {
    pub(super) fn start_cpu(&mut self) {
        let settings = &self.profile.settings;
        let setup = Setup::Cpu { level: settings.level, side: settings.side };
        let screen = self.begin(setup, Game::default());
        self.start_over(screen);
    }

    pub(super) fn start_two_player(&mut self) {
        let setup = Setup::TwoPlayer { names: Default::default(), side: Player::X };
        let screen = self.begin(setup, Game::default());
        self.start_over(screen);
    }

    /// Plays on from the end of `game`: as it was `set_up` if that was against the CPU, and
    /// otherwise as the side to move.
    pub(super) fn practise(&mut self, game: Game, set_up: Option<Setup>) -> Result<(), Refusal> {
        if game.position().outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let (level, side) = match set_up {
            Some(Setup::Cpu { level, side } | Setup::Practice { level, side, .. }) => (level, side),
            _ => (self.profile.settings.level, game.position().turn()),
        };
        let setup = Setup::Practice { level, side, given: game.moves().len() };
        let screen = self.begin(setup, game);
        self.open(screen);
        Ok(())
    }

    pub(super) fn continue_match(&mut self, mode: Mode) -> Result<(), Refusal> {
        let current = self.profile.unfinished_of(mode).cloned().ok_or(Refusal::NotAvailable)?;
        let playing = Playing::new(current, &mut self.profile);
        self.start_over(Screen::Match(playing));
        Ok(())
    }

    /// Abandons the match on the screen, which counts for nothing, for a new one like it.
    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        let Match { setup, game, .. } = self.match_on_screen(false)?;
        self.screen = self.begin(setup, game);
        Ok(())
    }

    pub(super) fn play_again(&mut self, new_level: Option<Level>) -> Result<(), Refusal> {
        let Match { mut setup, game, .. } = self.match_on_screen(true)?;
        match (&mut setup, new_level) {
            (Setup::TwoPlayer { side, .. }, _) => *side = side.opponent(),
            (Setup::Cpu { level, .. }, Some(new_level)) => {
                *level = new_level;
                self.profile.settings.level = new_level;
            }
            _ => {}
        }
        self.screen = self.begin(setup, game);
        Ok(())
    }

    fn match_on_screen(&self, over: bool) -> Result<Match, Refusal> {
        match &self.screen {
            Screen::Match(playing) if playing.current.is_over() == over => {
                Ok(playing.current.clone())
            }
            _ => Err(Refusal::NotAvailable),
        }
    }

    /// A new match, with only as many of `game`'s moves as the set-up gives.
    fn begin(&mut self, mut setup: Setup, mut game: Game) -> Screen {
        // Also for a restart or a rematch: players often name themselves once they are under way.
        if let Setup::TwoPlayer { names, .. } = &mut setup {
            names.clone_from(&self.profile.settings.names);
        }
        game.truncate(setup.given());
        let id = MatchId(self.random.next_u64());
        let new = Match { id, setup, game, help: Help::default() };
        Screen::Match(Playing::new(new, &mut self.profile))
    }
}

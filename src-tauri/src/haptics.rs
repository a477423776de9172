//! Turns cues into something to feel.

use sttt_game::{Cue, Frame};
use tauri::{AppHandle, Runtime};

use crate::platform;

/// Three weights of knock, and three verdicts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feel {
    Light,
    Medium,
    Heavy,
    Success,
    Warning,
    Error,
}

/// Plays the frame's feel, if it has one and the player wants it. Returns at once.
pub(crate) fn play<R: Runtime>(app: &AppHandle<R>, frame: &Frame) {
    if let Some(feel) = feel_of(&frame.cues).filter(|_| frame.view.settings.haptics) {
        platform::vibrate(app, feel);
    }
}

/// One move can place a mark, win a board and end the match. Only the weightiest is felt.
fn feel_of(cues: &[Cue]) -> Option<Feel> {
    cues.iter().filter_map(weighed).max_by_key(|(weight, _)| *weight).map(|(_, feel)| feel)
}

fn weighed(cue: &Cue) -> Option<(u8, Feel)> {
    Some(match cue {
        Cue::Placed { .. } => (0, Feel::Light),
        Cue::BoardWon { .. } => (1, Feel::Heavy),
        Cue::Refused { .. } | Cue::Wrong => (1, Feel::Warning),
        Cue::Drawn => (2, Feel::Medium),
        Cue::Won => (2, Feel::Success),
        Cue::Lost => (2, Feel::Error),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use sttt_rules::{Move, Player};

    use super::*;

    #[test]
    fn a_mark_a_board_and_each_ending_feel_different() {
        let mv: Move = "5-3".parse().unwrap();
        let placed = Cue::Placed { player: Player::X, mv };
        let board = Cue::BoardWon { player: Player::X, board: mv.board };
        let feels = [
            feel_of(std::slice::from_ref(&placed)),
            feel_of(&[placed.clone(), board.clone()]),
            feel_of(&[placed.clone(), board.clone(), Cue::Won]),
            feel_of(&[placed.clone(), board.clone(), Cue::Lost]),
            feel_of(&[placed, board, Cue::Drawn]),
            feel_of(&[Cue::Wrong]),
            feel_of(&[Cue::Undone]),
        ];
        for (index, feel) in feels.iter().enumerate() {
            assert!(!feels[..index].contains(feel), "{feel:?} is used twice");
        }
        assert_eq!(feel_of(&[]), None);
    }
}

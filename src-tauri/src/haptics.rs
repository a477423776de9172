//! Turns cues into something to feel.

use sttt_game::{Cue, Frame};
use tauri::{AppHandle, Runtime};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

#[derive(Debug, PartialEq)]
enum Feel {
    Impact(ImpactFeedbackStyle),
    Notification(NotificationFeedbackType),
}

/// Plays the frame's feel, if it has one and the player wants it. Returns at once.
pub(crate) fn play<R: Runtime>(app: &AppHandle<R>, frame: &Frame) {
    let Some(feel) = feel_of(&frame.cues).filter(|_| frame.view.settings.haptics) else { return };
    let app = app.clone();
    // These calls wait for the platform's answer, which the model's thread must not.
    tauri::async_runtime::spawn_blocking(move || {
        let played = match feel {
            Feel::Impact(style) => app.haptics().impact_feedback(style),
            Feel::Notification(kind) => app.haptics().notification_feedback(kind),
        };
        if let Err(error) = played {
            log::warn!("haptics failed: {error}");
        }
    });
}

/// One move can place a mark, win a board and end the match. Only the weightiest is felt.
fn feel_of(cues: &[Cue]) -> Option<Feel> {
    cues.iter().filter_map(weighed).max_by_key(|(weight, _)| *weight).map(|(_, feel)| feel)
}

fn weighed(cue: &Cue) -> Option<(u8, Feel)> {
    Some(match cue {
        Cue::Placed { .. } => (0, Feel::Impact(ImpactFeedbackStyle::Light)),
        Cue::BoardWon { .. } => (1, Feel::Impact(ImpactFeedbackStyle::Heavy)),
        Cue::Refused { .. } | Cue::Wrong => {
            (1, Feel::Notification(NotificationFeedbackType::Warning))
        }
        Cue::Drawn => (2, Feel::Impact(ImpactFeedbackStyle::Medium)),
        Cue::Won => (2, Feel::Notification(NotificationFeedbackType::Success)),
        Cue::Lost => (2, Feel::Notification(NotificationFeedbackType::Error)),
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

//! The lessons are made of shipped puzzles, whose own tests prove the solutions.

use std::collections::HashSet;

use sttt_engine::Engine;
use sttt_rules::{Move, Slot};

use super::{GO, oracle};
use crate::{Puzzle, Reason, Theme, themes};

fn course() -> impl Iterator<Item = &'static Puzzle> {
    Theme::ALL.iter().flat_map(|theme| theme.lesson())
}

#[test]
fn no_position_is_used_twice() {
    assert_eq!(HashSet::<_>::from_iter(course().map(|it| it.id)).len(), 4 * Theme::ALL.len());
}

#[test]
fn the_coach_finds_each_position_to_be_about_its_theme() {
    let engine = &mut Engine::new();
    for &theme in Theme::ALL {
        for Puzzle { position, solution, themes: shipped, .. } in theme.lesson() {
            let holds = match theme {
                Theme::Opening => Move::all().filter_map(|at| position.mark_at(at)).count() <= 16,
                _ => themes(engine, position, solution[0], &GO).unwrap().0.contains(&theme),
            };
            assert!(holds && shipped.contains(&theme), "{theme:?} in {position}");
        }
    }
}

#[test]
fn the_examples_of_defence_and_two_threats_light_the_boards_in_question() {
    for (theme, boards) in [(Theme::Defence, &[3][..]), (Theme::TwoThreats, &[6, 8])] {
        let (_, lit) = theme.lesson()[0].trick();
        assert_eq!(lit.boards.iter().map(|board| board.number()).collect::<Vec<_>>(), boards);
    }
}

#[test]
fn each_example_is_short_and_shows_what_its_lesson_says() {
    let at = |number| Slot::from_number(number).unwrap();
    for &theme in Theme::ALL {
        let claims = match theme {
            Theme::Opening | Theme::WinningBoards => vec![Reason::WinsBoardSafely { board: at(5) }],
            Theme::Finishing => vec![Reason::ForcesWin { moves: 2, finish: None }],
            Theme::Defence => {
                vec![Reason::BlocksBoard { board: at(3) }, Reason::StopsWin { moves: 3 }]
            }
            Theme::Blocking => vec![Reason::BlocksBoard { board: at(5) }],
            Theme::BadSend => vec![Reason::SafeSend { to: at(9) }],
            Theme::FreeMove => vec![Reason::EarnsFreeMove { board: at(5) }],
            Theme::SafeCells => {
                vec![Reason::TakesSafeCells { board: at(4) }, Reason::Traps { board: at(6) }]
            }
            Theme::NoSafeMove => vec![Reason::Traps { board: at(7) }],
            Theme::BoardsThatMatter => vec![
                Reason::Waits { board: at(8) },
                Reason::LeadsToKeyBoard { board: at(9), target: at(3) },
            ],
            Theme::Sacrifice => vec![Reason::Sacrifices { board: at(4), gain: at(9) }],
            Theme::TwoThreats => vec![Reason::MakesTwoThreats { first: at(6), second: at(8) }],
            Theme::Waiting => {
                vec![Reason::KeepsThreat { board: at(4) }, Reason::EarnsFreeMove { board: at(3) }]
            }
            Theme::SavingDraw => vec![Reason::BlocksLastLine { board: at(5) }],
        };
        let Puzzle { position, solution, .. } = theme.lesson()[0];
        assert!(solution.len() <= 4, "{theme:?}");
        for claim in claims {
            // A line is spoilt by one move, and the rest play out the draw.
            let line = if theme == Theme::SavingDraw { &solution[..1] } else { solution };
            assert!(oracle::reason_is_true(claim, position, line), "{claim:?} in {position}");
        }
    }
}

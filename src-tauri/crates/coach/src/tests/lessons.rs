use sttt_rules::{BoardState, IllegalMove, Move, Outcome, Player, Position, Slot};

use crate::{Lesson, Slip, Step, StepId};

fn steps() -> impl Iterator<Item = Step> {
    Lesson::ALL.iter().copied().flat_map(Lesson::steps)
}

fn step(id: StepId) -> Step {
    steps().find(|step| step.id == id).unwrap()
}

fn board(number: u8) -> Slot {
    Slot::from_number(number).unwrap()
}

/// The position once the step has been done with `mv`.
fn done(id: StepId, mv: &str) -> Position {
    let (step, mv) = (step(id), mv.parse().unwrap());
    let after = step.position.play(mv).unwrap();
    step.judge(mv).unwrap().map_or(after, |reply| after.play(reply).unwrap())
}

#[test]
fn each_step_accepts_just_what_it_asks_for_and_explains_the_rest() {
    let answers = [
        "5-1 5-2 5-3 5-4 5-5 5-6 5-7 5-8 5-9",
        "5-3",
        "7-1 7-2 7-3 7-4 7-5 7-6 7-7 7-8 7-9",
        "5-3",
        "5-9",
        "7-3",
        "5-7",
        "8-6",
        "5-5",
        "9-9",
        "9-9",
    ];
    assert_eq!(steps().count(), answers.len());
    for (step, answer) in steps().zip(answers) {
        assert_eq!(step.position.turn(), Player::X);
        let accepted = Move::all().filter(|&mv| step.judge(mv).is_ok()).map(|mv| mv.to_string());
        assert_eq!(accepted.collect::<Vec<_>>().join(" "), answer, "{:?}", step.id);
        for mistake in Move::all().filter_map(|mv| step.judge(mv).err()) {
            assert_ne!(mistake.highlight, Default::default(), "{:?}", step.id);
        }
    }
}

#[test]
fn a_wrong_move_is_told_why() {
    let wrong_board = IllegalMove::WrongBoard { player: Player::X, required: board(7) };
    let closed = IllegalMove::BoardClosed { board: board(5) };
    for (id, mv, why) in [
        (StepId::FirstMark, "1-5", Slip::OtherBoard { board: board(1), wanted: board(5) }),
        (StepId::SendOpponent, "5-9", Slip::SendsElsewhere { to: board(9), wanted: board(3) }),
        (StepId::FollowSend, "3-1", Slip::Illegal { why: wrong_board }),
        (StepId::TakeBoard, "5-5", Slip::NoLine),
        (StepId::BlockBoard, "5-2", Slip::NoBlock { board: board(5) }),
        (StepId::UseFreeMove, "5-5", Slip::Illegal { why: closed }),
        (StepId::KeepBoardSafe, "5-3", Slip::GivesBoard { board: board(3) }),
        (StepId::DenyFreeMove, "8-1", Slip::GivesFreeMove { board: board(1) }),
        (StepId::DrawBoard, "5-1", Slip::NoBlock { board: board(5) }),
        (StepId::DrawMatch, "9-7", Slip::NoBlock { board: board(9) }),
        (StepId::WinMatch, "6-2", Slip::NoMatchLine { board: board(6) }),
    ] {
        assert_eq!(step(id).judge(mv.parse().unwrap()).unwrap_err().why, why);
    }
}

#[test]
fn each_step_ends_as_its_success_text_says() {
    assert_eq!(done(StepId::SendOpponent, "5-3"), step(StepId::FollowSend).position);
    assert_eq!(done(StepId::TakeBoard, "5-3").board_state(board(5)), BoardState::Won(Player::X));
    assert_eq!(step(StepId::UseFreeMove).position.forced_board(), None);
    assert_eq!(done(StepId::DenyFreeMove, "8-6").forced_board(), Some(board(6)));
    assert_eq!(done(StepId::DrawBoard, "5-5").board_state(board(5)), BoardState::Drawn);
    assert_eq!(done(StepId::DrawMatch, "9-9").outcome(), Some(Outcome::Draw));
    assert_eq!(done(StepId::WinMatch, "9-9").outcome(), Some(Outcome::Win(Player::X)));
}

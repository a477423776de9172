//! The meaning of each fact, worked out the slow and obvious way. `sttt-lab coach` measures hints
//! with it too.

use std::collections::HashSet;

use sttt_rules::{BoardState, Move, Outcome, Player, Position, Slot};

use super::{Deed, Fault, Finish, Idea, Landing, Price, Reason, Remark, Trick, Worth};

const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// More moves than any game lasts.
pub(super) const EVER: u8 = 81;

pub(super) fn wins_within(position: &Position, moves: u8) -> bool {
    moves > 0 && position.successors().any(|(_, next)| loses_within(&next, moves - 1))
}

pub(super) fn loses_within(position: &Position, moves: u8) -> bool {
    match position.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => position.successors().all(|(_, next)| wins_within(&next, moves)),
    }
}

/// The result of best play.
pub(super) fn result(position: &Position) -> Outcome {
    if wins_within(position, EVER) {
        Outcome::Win(position.turn())
    } else if loses_within(position, EVER) {
        Outcome::Win(position.turn().opponent())
    } else {
        Outcome::Draw
    }
}

fn has_line(holds: impl Fn(Slot) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&number| holds(Slot::from_number(number).unwrap())))
}

fn would_win_board(position: &Position, player: Player, mv: Move) -> bool {
    let holds = |cell| cell == mv.cell || position.mark_at(Move { cell, ..mv }) == Some(player);
    position.board_state(mv.board) == BoardState::Open
        && position.mark_at(mv).is_none()
        && has_line(holds)
}

fn threatens(position: &Position, player: Player, board: Slot) -> bool {
    Slot::ALL.into_iter().any(|cell| would_win_board(position, player, Move { board, cell }))
}

fn winning_cells(position: &Position, player: Player, board: Slot) -> HashSet<Move> {
    Move::all().filter(|&mv| mv.board == board && would_win_board(position, player, mv)).collect()
}

fn can_enter(position: &Position, board: Slot) -> bool {
    position.successors().any(|(mv, _)| mv.board == board)
}

fn can_take(position: &Position, board: Slot) -> bool {
    let won = BoardState::Won(position.turn());
    position.successors().any(|(mv, next)| mv.board == board && next.board_state(board) == won)
}

fn can_take_any(position: &Position) -> bool {
    Slot::ALL.into_iter().any(|board| can_take(position, board))
}

fn is_free(mv: Move, after: &Position) -> bool {
    after.outcome().is_none() && after.board_state(mv.cell) != BoardState::Open
}

fn has_won(position: &Position, player: Player, board: Slot) -> bool {
    position.board_state(board) == BoardState::Won(player)
}

fn could_win(position: &Position, player: Player, board: Slot) -> bool {
    position.board_state(board) == BoardState::Open
        && has_line(|cell| position.mark_at(Move { board, cell }) != Some(player.opponent()))
}

/// Whether winning `board` would win `player` the match.
fn decides(position: &Position, player: Player, board: Slot) -> bool {
    could_win(position, player, board)
        && has_line(|other| other == board || has_won(position, player, other))
}

/// Whether `board` is in a line that `player` can still complete.
fn matters(position: &Position, player: Player, board: Slot) -> bool {
    let usable = |&number: &u8| {
        let board = Slot::from_number(number).unwrap();
        has_won(position, player, board) || could_win(position, player, board)
    };
    LINES.iter().any(|line| line.contains(&board.number()) && line.iter().all(usable))
}

/// Whether `board` is in such a line with one that `player` has won.
fn is_key(position: &Position, player: Player, board: Slot) -> bool {
    let usable = |it| has_won(position, player, it) || could_win(position, player, it);
    LINES.iter().map(|line| line.map(|it| Slot::from_number(it).unwrap())).any(|line| {
        line.contains(&board)
            && line.into_iter().all(usable)
            && line.into_iter().any(|it| has_won(position, player, it))
    })
}

fn has_a_line_left(position: &Position, player: Player) -> bool {
    Slot::ALL.into_iter().any(|board| matters(position, player, board))
}

fn gives_away(mv: Move, after: &Position) -> bool {
    is_free(mv, after) || can_take_any(after)
}

/// A line of play, as each move with the position after it.
struct Line {
    before: Position,
    steps: Vec<(Move, Position)>,
}

impl Line {
    fn new(before: &Position, moves: &[Move]) -> Self {
        let mut steps: Vec<(Move, Position)> = Vec::new();
        for &mv in moves {
            steps.push((mv, steps.last().map_or(before, |step| &step.1).play(mv).unwrap()));
        }
        Self { before: *before, steps }
    }

    fn end(&self) -> &Position {
        &self.steps.last().unwrap().1
    }

    fn gains(&self, player: Player, board: Slot) -> bool {
        !has_won(&self.before, player, board) && has_won(self.end(), player, board)
    }

    fn gains_key(&self, player: Player, board: Slot, target: Slot) -> bool {
        self.gains(player, board)
            && decides(self.end(), player, target)
            && !decides(&self.before, player, target)
    }

    fn has_two_threats(&self, player: Player, first: Slot, second: Slot) -> bool {
        let both = |at| decides(at, player, first) && decides(at, player, second);
        first != second && self.steps.iter().any(|(_, at)| both(at))
    }

    /// Whether one of its moves, in `board`, leaves `player` with no line.
    fn ends_the_lines_of(&self, player: Player, board: Slot) -> bool {
        let earlier = [&self.before].into_iter().chain(self.steps.iter().map(|step| &step.1));
        earlier.zip(&self.steps).any(|(earlier, (mv, at))| {
            mv.board == board && has_a_line_left(earlier, player) && !has_a_line_left(at, player)
        })
    }

    fn frees(&self, player: Player, board: Slot) -> bool {
        self.steps
            .iter()
            .any(|(mv, at)| at.turn() == player && mv.cell == board && is_free(*mv, at))
    }

    fn traps(&self, player: Player, board: Slot) -> bool {
        self.steps.iter().any(|(_, at)| {
            (at.turn(), at.forced_board()) == (player, Some(board))
                && !can_take(at, board)
                && at.successors().all(|(mv, next)| gives_away(mv, &next))
        })
    }

    /// Whether it is as `finish` says, as far as it goes, of a win for `winner`.
    fn ends_in(&self, finish: Option<Finish>, winner: Player) -> bool {
        let last_turn_of = |player| {
            self.steps
                .iter()
                .map(|(_, at)| at)
                .rfind(|at| at.turn() == player && at.outcome().is_none())
        };
        match finish {
            None => true,
            Some(Finish::Board { board, free }) => {
                let at = last_turn_of(winner).unwrap_or(&self.before);
                decides(at, winner, board)
                    && can_take(at, board)
                    && free == at.forced_board().is_none()
            }
            Some(Finish::Trap { board, target, free }) => last_turn_of(winner.opponent())
                .is_some_and(|at| {
                    at.forced_board() == Some(board)
                        && free == at.successors().all(|(mv, next)| is_free(mv, &next))
                        && at.successors().all(|(_, next)| {
                            decides(&next, winner, target) && can_take(&next, target)
                        })
                }),
            Some(Finish::Line { boards }) => {
                let is_usable =
                    |it| has_won(self.end(), winner, it) || could_win(self.end(), winner, it);
                has_line(|board| boards.contains(&board)) && boards.into_iter().all(is_usable)
            }
        }
    }

    fn trades(&self, board: Slot, gain: Slot) -> bool {
        let player = self.before.turn();
        self.gains(player.opponent(), board) && self.gains(player, gain)
    }

    /// Whether its first move makes the first threat in `board`.
    fn first_threatens(&self, board: Slot) -> bool {
        let player = self.before.turn();
        !threatens(&self.before, player, board) && threatens(&self.steps[0].1, player, board)
    }
}

/// Whether `reason` is true of the first of `moves`, when the rest follow.
pub(super) fn reason_is_true(reason: Reason, before: &Position, moves: &[Move]) -> bool {
    let line = Line::new(before, moves);
    let (mv, ref after) = line.steps[0];
    let (player, opponent) = (before.turn(), after.turn());
    let wins = |board| mv.board == board && has_won(after, player, board);
    let sends_to = |to| mv.cell == to && after.forced_board() == Some(to);
    let others: Vec<_> = before.successors().filter(|&(other, _)| other != mv).collect();
    match reason {
        Reason::WinsMatch => after.outcome() == Some(Outcome::Win(player)),
        Reason::ForcesWin { moves, finish } => {
            moves >= 2 && loses_within(after, moves - 1) && line.ends_in(finish, player)
        }
        Reason::OnlyMove => others.is_empty(),
        Reason::OnlyDefence => {
            !others.is_empty()
                && !wins_within(after, EVER)
                && others.iter().all(|(_, next)| wins_within(next, EVER))
        }
        Reason::FightsOn => loses_within(before, EVER),
        Reason::HoldsDraw => result(after) == Outcome::Draw,
        Reason::WinsBoardAndThreatens { board, target } => {
            wins(board) && decides(after, player, target)
        }
        Reason::WinsBoardSafely { board } => {
            wins(board) && sends_to(mv.cell) && !can_take_any(after)
        }
        Reason::WinsBoard { board } => wins(board),
        Reason::BlocksBoard { board } => {
            mv.board == board
                && would_win_board(before, opponent, mv)
                && !threatens(after, opponent, board)
        }
        Reason::SetsUpLine { board } => Move::all().any(|third| {
            third.board == board
                && would_win_board(after, player, third)
                && !would_win_board(before, player, third)
        }),
        Reason::SetsUpTwoLines { board } => {
            let (now, earlier) =
                (winning_cells(after, player, board), winning_cells(before, player, board));
            now.difference(&earlier).count() >= 2
        }
        Reason::KeepsOut { board } => decides(after, opponent, board) && !can_enter(after, board),
        Reason::AvoidsThreat { board } => {
            threatens(after, opponent, board) && !can_take(after, board)
        }
        Reason::KeepsFromKeyBoard { board } => {
            is_key(after, opponent, board) && !can_enter(after, board)
        }
        Reason::GuardsThreat { board } => {
            threatens(after, player, board) && !can_enter(after, board)
        }
        Reason::Trapped => before.successors().all(|(_, next)| wins_within(&next, 1)),
        Reason::NoLineLeft => Player::ALL.into_iter().all(|side| !has_a_line_left(before, side)),
        Reason::SpoilsBoard { board } => {
            could_win(before, opponent, board) && !could_win(after, opponent, board)
        }
        Reason::SendsToIdleBoard { to } => {
            sends_to(to) && has_a_line_left(after, opponent) && !matters(after, opponent, to)
        }
        Reason::DeniesLine { to } => {
            sends_to(to)
                && !can_take(after, to)
                && after.successors().all(|(_, next)| !threatens(&next, opponent, to))
        }
        Reason::KeepsFromCentre => !can_enter(after, Slot::from_number(5).unwrap()),
        Reason::SendsToSide { to } => {
            sends_to(to) && LINES.iter().filter(|line| line.contains(&to.number())).count() == 2
        }
        Reason::TakesCentre { board } => mv.board == board && mv.cell.number() == 5,
        Reason::SafeSend { to } => {
            sends_to(to) && !can_take_any(after) && others.iter().any(|(_, at)| can_take_any(at))
        }
        Reason::AvoidsFreeMove { to } => {
            sends_to(to) && others.iter().any(|(other, next)| is_free(*other, next))
        }
        Reason::MakesTwoThreats { first, second } => line.has_two_threats(player, first, second),
        Reason::LeadsToKeyBoard { board, target } => line.gains_key(player, board, target),
        Reason::LeadsToBoard { board } => moves.len() <= 3 && line.gains(player, board),
        Reason::EarnsFreeMove { board } => line.frees(player, board),
        Reason::Traps { board } => line.traps(opponent, board),
        Reason::TakesSafeCells { board } => line.first_threatens(board),
        Reason::Sacrifices { board, gain } => line.trades(board, gain),
        Reason::BlocksLastLine { board } => line.ends_the_lines_of(opponent, board),
        Reason::StopsWin { moves } => !wins_within(after, moves),
        Reason::KeepsBoard { board } => !has_won(line.end(), opponent, board),
        Reason::KeepsLastLine => has_a_line_left(line.end(), player),
        Reason::AvoidsTrap { board } => !line.traps(player, board),
        Reason::DeniesFreeMove => !Slot::ALL.into_iter().any(|board| line.frees(opponent, board)),
        Reason::Waits { board } => after.board_state(board) == BoardState::Open,
        Reason::KeepsThreat { board } => threatens(line.end(), player, board),
        Reason::NoCrispReason | Reason::OneOfSeveral => panic!("{reason:?} claims nothing"),
    }
}

/// Whether `fault` is true of the line `played`, beside the line `best`.
pub(super) fn fault_is_true(
    fault: Fault,
    before: &Position,
    played: &[Move],
    best: &[Move],
) -> bool {
    let (worse, better) = (Line::new(before, played), Line::new(before, best));
    let ((mv, after), (best_mv, after_best)) = (&worse.steps[0], &better.steps[0]);
    let (player, opponent) = (before.turn(), after.turn());
    let allowed = |holds: &dyn Fn(&Line) -> bool| holds(&worse) && !holds(&better);
    let missed = |holds: &dyn Fn(&Line) -> bool| holds(&better) && !holds(&worse);
    let takes = |board| mv.board == board && has_won(after, player, board);
    let leaves = |board| after_best.board_state(board) == BoardState::Open;
    match fault {
        Fault::MissedWin { moves, finish } => {
            loses_within(after_best, moves - 1)
                && !loses_within(after, moves - 1)
                && better.ends_in(finish, player)
        }
        Fault::AllowsWin { moves, finish } => {
            wins_within(after, moves)
                && !wins_within(after_best, moves)
                && worse.ends_in(finish, opponent)
        }
        Fault::OpensNeededBoard { board } => {
            decides(after, opponent, board) && mv.cell == board && !can_enter(after_best, board)
        }
        Fault::OpensKeyBoard { board } => {
            let opens = |at| can_enter(at, board) && is_key(at, opponent, board);
            mv.cell == board && opens(after) && !opens(after_best)
        }
        Fault::SendsToThreat { board } => {
            after.forced_board() == Some(board)
                && can_take(after, board)
                && !can_take(after_best, board)
        }
        Fault::SendsToCentre => {
            mv.cell.number() == 5 && can_enter(after, mv.cell) && !can_enter(after_best, mv.cell)
        }
        Fault::AllowsThreat { board } => {
            !threatens(after, opponent, board)
                && allowed(&|line| threatens(line.end(), opponent, board))
        }
        Fault::AllowsEscape { to } => {
            worse.end().forced_board() == to || worse.end().outcome().is_some()
        }
        Fault::MissedPoint { reason } => {
            (1..=best.len()).any(|plies| reason_is_true(reason, before, &best[..plies]))
                && !is_as_true_of(reason, before, &[*mv])
        }
        Fault::GivesBoard { board } => {
            can_take(after, board) && !can_take(after_best, board) && worse.gains(opponent, board)
        }
        Fault::GivesFreeMove { board, then } => {
            mv.cell == board
                && is_free(*mv, after)
                && !is_free(*best_mv, after_best)
                && then.is_none_or(|deed| deed_is_true(deed, after, played[1]))
        }
        Fault::MissedBoard { board } => {
            best_mv.board == board
                && would_win_board(before, player, *best_mv)
                && !would_win_board(before, player, *mv)
        }
        Fault::MissedBlock { board } => {
            threatens(after, opponent, board) && !threatens(after_best, opponent, board)
        }
        Fault::AllowsTwoThreats { board, first, second } => {
            worse.gains(opponent, board)
                && allowed(&|line| line.has_two_threats(opponent, first, second))
        }
        Fault::MissedTwoThreats { board, first, second } => {
            better.gains(player, board)
                && missed(&|line| line.has_two_threats(player, first, second))
        }
        Fault::GivesKeyBoard { board, target } => {
            allowed(&|line| line.gains_key(opponent, board, target))
        }
        Fault::MissedKeyBoard { board, target } => {
            missed(&|line| line.gains_key(player, board, target))
        }
        Fault::WinsIdleBoard { board } => {
            takes(board) && leaves(board) && !matters(before, player, board)
        }
        Fault::LosesLastLine { board } => {
            worse.ends_the_lines_of(player, board) && has_a_line_left(better.end(), player)
        }
        Fault::MissedLastLine { board } => {
            better.ends_the_lines_of(opponent, board) && has_a_line_left(worse.end(), opponent)
        }
        Fault::AllowsTrap { board } => allowed(&|line| line.traps(player, board)),
        Fault::MissedTrap { board } => missed(&|line| line.traps(opponent, board)),
        Fault::SpendsSafeCell { board } => {
            mv.board == board
                && !gives_away(*mv, after)
                && allowed(&|line| line.traps(player, board))
        }
        Fault::MissedThreat { board } => missed(&|line| line.first_threatens(board)),
        Fault::MissedSacrifice { board, gain } => missed(&|line| line.trades(board, gain)),
        Fault::TakesTooSoon { board } => {
            takes(board)
                && !threatens(before, opponent, board)
                && threatens(&better.steps[1].1, player, board)
        }
        Fault::GivesBoardLater { board } => {
            played.len() == 4 && allowed(&|line| line.gains(opponent, board))
        }
        Fault::MissedBoardLater { board } => {
            best.len() == 3 && missed(&|line| line.gains(player, board))
        }
        Fault::GivesFreeMoveLater { board } => allowed(&|line| line.frees(opponent, board)),
        Fault::MissedFreeMove { board } => missed(&|line| line.frees(player, board)),
        Fault::AllowsBlock { board } => played.get(1).is_some_and(|&block| {
            block.board == board
                && would_win_board(after, player, block)
                && better.steps.get(1).is_some_and(|(_, at)| would_win_board(at, player, block))
        }),
        // None of the large faults that the first move alone shows.
        Fault::NoCrispFault => {
            let holds = |fault| fault_is_true(fault, before, played, best);
            let is_live =
                |&board: &Slot| Player::ALL.into_iter().any(|it| matters(before, it, board));
            let blocks = would_win_board(before, opponent, *best_mv)
                && !would_win_board(before, player, *best_mv);
            let costs = |board| {
                blocks && board == best_mv.board && holds(Fault::MissedBlock { board })
                    || holds(Fault::MissedBoard { board })
                    || holds(Fault::GivesBoard { board })
            };
            !Slot::ALL.into_iter().filter(is_live).any(costs)
                && !holds(Fault::GivesFreeMove { board: mv.cell, then: None })
        }
    }
}

fn deed_is_true(deed: Deed, before: &Position, mv: Move) -> bool {
    let player = before.turn();
    match deed {
        Deed::Wins { board } => mv.board == board && would_win_board(before, player, mv),
        Deed::Blocks { board } => {
            mv.board == board && would_win_board(before, player.opponent(), mv)
        }
        Deed::SetsUp { board } => reason_is_true(Reason::SetsUpLine { board }, before, &[mv]),
    }
}

/// Whether another line has the same point, wherever it sends the opponent.
pub(super) fn is_as_true_of(reason: Reason, before: &Position, other: &[Move]) -> bool {
    let to = other[0].cell;
    let like = match reason {
        Reason::SafeSend { .. } => Reason::SafeSend { to },
        Reason::AvoidsFreeMove { .. } => Reason::AvoidsFreeMove { to },
        Reason::SendsToIdleBoard { .. } => Reason::SendsToIdleBoard { to },
        Reason::DeniesLine { .. } => Reason::DeniesLine { to },
        Reason::SendsToSide { .. } => Reason::SendsToSide { to },
        same => same,
    };
    reason_is_true(like, before, other)
}

/// Whether `reason` says only that there is none to give.
pub(super) fn is_vague(reason: Reason) -> bool {
    matches!(reason, Reason::NoCrispReason | Reason::OneOfSeveral)
}

/// Whether `trick` is true of a puzzle's `solution`.
pub(super) fn trick_is_true(trick: Trick, before: &Position, solution: &[Move]) -> bool {
    let (line, player) = (Line::new(before, solution), before.turn());
    let is_won_in = |board| {
        line.end().outcome() == Some(Outcome::Win(player))
            && solution.last().unwrap().board == board
    };
    let last_defence = || &line.steps[solution.len() - 3].1;
    let wins_in = |at: &Position, board| decides(at, player, board) && can_take(at, board);
    let has_no_defence = |board| last_defence().successors().all(|(_, at)| wins_in(&at, board));
    match trick {
        Trick::Line { board } => is_won_in(board),
        Trick::TwoThreats { first, second } => {
            let mut defences = last_defence().successors();
            line.has_two_threats(player, first, second)
                && defences.all(|(_, at)| wins_within(&at, 1))
        }
        Trick::Sacrifice { board, target } => is_won_in(target) && line.trades(board, target),
        Trick::Trap { board, target } => {
            last_defence().forced_board() == Some(board) && has_no_defence(target)
        }
        Trick::NoDefence { target } => has_no_defence(target),
        Trick::Point { reason } => {
            (1..=solution.len()).any(|plies| reason_is_true(reason, before, &solution[..plies]))
        }
    }
}

/// Whether `idea`, if it says anything about the board, is true there and fits the move `best`.
pub(super) fn idea_is_true(idea: Idea, before: &Position, best: Move) -> bool {
    let (player, opponent, after) =
        (before.turn(), before.turn().opponent(), before.play(best).unwrap());
    // Whether `best` does not send the opponent to `board`, and a move that does leads to `harm`.
    let is_avoided = |board, harm: &dyn Fn(&Position) -> bool| {
        !can_enter(&after, board)
            && before.successors().any(|(_, at)| at.forced_board() == Some(board) && harm(&at))
    };
    match idea {
        Idea::WinBoard { board } => has_won(&after, player, board),
        Idea::Block { board } => {
            threatens(before, opponent, board) && !threatens(&after, opponent, board)
        }
        Idea::SetUp { board } => threatens(&after, player, board),
        Idea::AvoidThreat { board } => {
            is_avoided(board, &|at| can_take(at, board)) && !can_take_any(&after)
        }
        Idea::AvoidLoss { board } => is_avoided(board, &|at| wins_within(at, 1)),
        Idea::KeepOut { board } => is_avoided(board, &|at| decides(at, opponent, board)),
        Idea::KeepFromKeyBoard { board, beside } => {
            let pairs = Worth::Pairs { player: opponent, board, beside };
            is_avoided(board, &|at| worth_is_true(pairs, at))
        }
        Idea::DenyLine { board } => is_avoided(board, &|at| {
            at.successors().any(|(_, next)| threatens(&next, opponent, board))
        }),
        Idea::KeepFromCentre => is_avoided(Slot::ALL[4], &|_| true),
        Idea::Guard { board } => is_avoided(board, &|at| threatens(at, player, board)),
        Idea::AvoidFreeMove { board, gift } => {
            let gives = |at: &Position| gift.is_none_or(|gift| can_take(at, gift));
            before
                .successors()
                .any(|(mv, next)| mv.cell == board && is_free(mv, &next) && gives(&next))
                && !is_free(best, &after)
        }
        Idea::Spoil { board } => {
            could_win(before, opponent, board) && !could_win(&after, opponent, board)
        }
        Idea::NoDanger => before.successors().all(|(mv, next)| !gives_away(mv, &next)),
        _ => true,
    }
}

/// Whether `remark` is true of the first of `moves`.
pub(super) fn remark_is_true(remark: Remark, before: &Position, moves: &[Move]) -> bool {
    let (best, after) = (moves[0], before.play(moves[0]).unwrap());
    let is_safe = |to| after.forced_board() == Some(to) && !can_take(&after, to);
    match remark {
        Remark::Reason(reason) => reason_is_true(reason, before, moves),
        Remark::Warning(idea) => idea_is_true(idea, before, best),
        Remark::Price(price) => price_is_true(price, before, best),
        Remark::Worth(worth) => worth_is_true(worth, before) || worth_is_true(worth, &after),
        Remark::Landing(Landing::Unready { to }) => is_safe(to),
        Remark::Landing(Landing::Blocked { to }) => {
            reason_is_true(Reason::DeniesLine { to }, before, moves)
        }
        Remark::Landing(Landing::Unmarked { to }) => {
            let is_theirs = |cell| after.mark_at(Move { board: to, cell }) == Some(after.turn());
            is_safe(to) && !Slot::ALL.into_iter().any(is_theirs)
        }
    }
}

/// Whether `price` is what the move `best` gives up.
pub(super) fn price_is_true(price: Price, before: &Position, best: Move) -> bool {
    let (player, after) = (before.turn(), before.play(best).unwrap());
    let opponent = after.turn();
    // Whether `board` can be won in `at`, and `holds` after each way of winning it.
    let winning = |at: &Position, board, holds: &dyn Fn(Move, &Position) -> bool| {
        let mut wins = at.successors().filter(|(_, next)| has_won(next, at.turn(), board));
        can_take(at, board) && wins.all(|(mv, next)| holds(mv, &next))
    };
    let waits = |board| can_take(before, board) && !would_win_board(before, player, best);
    match price {
        Price::WinningFrees { board } => {
            waits(board) && winning(before, board, &is_free) && !is_free(best, &after)
        }
        Price::WinningGives { board, gift } => {
            waits(board)
                && winning(before, board, &|_, at| can_take(at, gift))
                && !can_take(&after, gift)
        }
        Price::WinningOpens { board, to, beside } => {
            let opens = |_, at: &Position| {
                at.forced_board() == Some(to)
                    && beside.map_or(to.number() == 5, |it| {
                        is_key(at, opponent, to) && has_won(at, opponent, it)
                    })
            };
            waits(board) && winning(before, board, &opens) && !can_enter(&after, to)
        }
        Price::IdleBoard { board } => waits(board) && !matters(before, player, board),
        Price::Waits { board, is_safe } => {
            waits(board) && is_safe != threatens(&after, opponent, board)
        }
        Price::GivesIdleBoard { board } => {
            can_take(&after, board) && !matters(&after, opponent, board)
        }
        Price::Trades { board, gain } => winning(&after, board, &|_, at| can_take(at, gain)),
        Price::TradesForFreeMove { board, gain } => winning(&after, board, &|mv, at| {
            is_free(mv, at) && gain.is_none_or(|gain| can_take(at, gain))
        }),
        Price::GivesIdleMove => is_free(best, &after) && !can_take_any(&after),
        Price::NoSafeMove => before.successors().all(|(mv, next)| gives_away(mv, &next)),
        Price::Evens { board, is_better } => {
            let lines = |of: Slot| LINES.iter().filter(|line| line.contains(&of.number())).count();
            can_take(&after, board)
                && has_won(&after, player, best.board)
                && is_better == (lines(best.board) > lines(board))
        }
        Price::GivesBoard { board } => can_take(&after, board),
        Price::GivesFreeMove => is_free(best, &after),
    }
}

/// Whether `worth` is true in `position`.
pub(super) fn worth_is_true(worth: Worth, position: &Position) -> bool {
    let is_in_line = |board: Slot, beside: &[Slot], player| {
        let holds = |line: &[u8; 3], it: &Slot| line.contains(&it.number());
        LINES.iter().any(|line| holds(line, &board) && beside.iter().all(|it| holds(line, it)))
            && beside.iter().all(|&it| has_won(position, player, it))
    };
    match worth {
        Worth::Decides { player, board, beside } => {
            decides(position, player, board) && is_in_line(board, &beside, player)
        }
        Worth::Pairs { player, board, beside } => {
            is_key(position, player, board)
                && !decides(position, player, board)
                && is_in_line(board, &[beside], player)
        }
        Worth::InReach { player, board } => threatens(position, player, board),
        Worth::Centre => position.board_state(Slot::ALL[4]) == BoardState::Open,
    }
}

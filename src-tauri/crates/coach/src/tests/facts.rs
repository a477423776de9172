//! Every stated fact is true. Each test counts the kinds that it met, so that none goes unchecked.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;
use sttt_engine::{Engine, Score};
use sttt_rules::{Move, Position, Slot};

use super::oracle::{self, fault_is_true, is_as_true_of, is_vague, reason_is_true};
use super::{GO, STOP, endgames, random_game};
use crate::comparison::{Against, Comparison, Explanation};
use crate::searcher::ScoredMove;
use crate::{Deed, Fault, Idea, Landing, Price, Reason, Remark, Solver, Theme, advise, themes};

/// Two moves of each position of some random games, each with a random line.
fn comparisons() -> impl Iterator<Item = (Position, Comparison)> {
    let mut rng = Pcg32::seed_from_u64(1);
    let positions =
        (0..400).flat_map(|seed| random_game(Position::START, seed).positions().to_vec());
    positions.filter_map(move |position| {
        let [better, worse] = position.legal_moves().into_iter().choose_multiple(&mut rng, 2)[..]
        else {
            return None;
        };
        // A blunder has only large causes, and a lesser mistake any.
        let gap = if rng.random() { 100 } else { 30 };
        let [better, worse] = [(better, gap), (worse, -gap)].map(|(mv, centi)| {
            let game = random_game(position.play(mv).unwrap(), rng.random());
            ScoredMove {
                mv,
                score: Score::Estimate { centi },
                line: [&[mv], game.moves()].concat(),
            }
        });
        let wins = |choice: &ScoredMove| position.play(choice.mv).unwrap().winning_line().is_some();
        let lines = Comparison::new(&position, &better, &worse, &mut Solver::new(&GO));
        lines.filter(|_| !wins(&better) && !wins(&worse)).map(|lines| (position, lines))
    })
}

/// The boards that are lit are those that the sentence names, and `also`.
fn assert_lights_its_boards(explanation: &Explanation<impl Serialize>, also: Option<u8>) {
    let fact = serde_json::to_value(&explanation.fact).unwrap();
    // Nobody could follow the closed board of a free move that was missed, so it is not named.
    let is_named = |name: &str| name != "moves" && fact["kind"] != "missedFreeMove";
    let fields = fact.as_object().unwrap().iter().filter(|(name, _)| is_named(name));
    let numbers = fields.filter_map(|(_, value)| Some(value.as_u64()? as u8));
    let named: HashSet<_> = numbers.chain(also).collect();
    assert_eq!(
        named,
        explanation.highlight.boards.iter().map(|board| board.number()).collect(),
        "{fact}"
    );
}

#[test]
fn a_fault_is_true_of_its_lines_as_they_are_cut_and_not_of_the_better_move() {
    let mut kinds = HashSet::new();
    for (position, lines) in comparisons() {
        let (fault, best) = (lines.fault(), lines.reason(Against::Played, false).line);
        let context =
            || format!("{:?}: {:?} against {best:?} in {position}", fault.fact, fault.line);
        assert!(fault_is_true(fault.fact, &position, &fault.line, &best), "{}", context());
        assert!(fault.line.len() <= 8 && best.len() <= 8, "{}", context());
        if fault.fact.is_visible() {
            assert!(!fault_is_true(fault.fact, &position, &best, &fault.line), "{}", context());
        }
        let unnumbered = match fault.fact {
            Fault::SendsToCentre => Some(5),
            Fault::GivesFreeMove { then, .. } => then.map(|deed| deed.board().number()),
            _ => None,
        };
        assert_lights_its_boards(&fault, unnumbered);
        match fault.fact {
            Fault::MissedBlock { board }
            | Fault::AllowsBlock { board }
            | Fault::GivesFreeMove { then: Some(Deed::Blocks { board }), .. } => {
                let cells = fault.highlight.cells.iter().filter(|cell| cell.board == board);
                assert_eq!((cells.count(), fault.highlight.cells.len()), (3, 3), "{}", context());
            }
            Fault::MissedBoard { board }
            | Fault::GivesFreeMove { then: Some(Deed::SetsUp { board }), .. }
            | Fault::AllowsThreat { board }
            | Fault::MissedThreat { board }
            | Fault::SendsToThreat { board } => {
                let cells = fault.highlight.cells.iter().filter(|cell| cell.board == board);
                assert_eq!(cells.count(), 2, "{}", context());
            }
            Fault::AllowsTrap { board } | Fault::MissedTrap { board } => {
                let (choices, pairs): (Vec<Move>, Vec<Move>) =
                    fault.highlight.cells[1..].iter().partition(|cell| cell.board == board);
                let is_led_to = |mark: &Move| choices.iter().any(|it| it.cell == mark.board);
                assert!(!choices.is_empty() && pairs.iter().all(is_led_to), "{}", context());
            }
            _ => assert_eq!(fault.highlight.cells, fault.line[..1], "{}", context()),
        }
        kinds.insert(discriminant(&fault.fact));
    }
    assert_eq!(kinds.len(), 28, "all but those of proofs and of puzzles");
}

#[test]
fn a_reason_is_true_of_its_line_and_tells_its_move_from_the_others() {
    let mut kinds = HashSet::new();
    for (position, lines) in comparisons() {
        for (against, played) in [(Against::Played, lines.fault().line), (Against::All, vec![])] {
            let explanation = lines.reason(against, false);
            let (reason, line) = (explanation.fact, &explanation.line);
            let context = || format!("{reason:?} for {line:?} in {position}");
            assert!(explanation.highlight.cells.contains(&line[0]), "{}", context());
            let unnumbered = match reason {
                Reason::WinsBoardSafely { .. } => Some(line[0].cell.number()),
                Reason::KeepsFromCentre => Some(5),
                _ => None,
            };
            assert_lights_its_boards(&explanation, unnumbered);
            if is_vague(reason) {
                continue;
            }
            assert!(reason_is_true(reason, &position, line), "{}", context());
            let mut foils = vec![lines.worse.cut(line.len().max(played.len()))];
            if against == Against::All {
                let others = position.legal_moves().into_iter().filter(|mv| *mv != line[0]);
                foils.extend(others.map(|mv| vec![mv]));
            }
            for foil in foils {
                assert!(!is_as_true_of(reason, &position, &foil), "{} and {foil:?}", context());
            }
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 32, "all but the two vague ones, and the nine that need a proof");
}

#[test]
fn a_point_is_true_of_its_move_and_false_of_the_worst_and_its_idea_leads_to_it() {
    let (mut kinds, mut prices) = (HashSet::new(), HashSet::new());
    let (mut warnings, mut landings) = (HashSet::new(), HashSet::new());
    for (position, lines) in comparisons() {
        let (best, worst) = (lines.better.first(), lines.worse.first());
        let Some(point) = Reason::point(best, &[*worst]) else { continue };
        let context = format!("{point:?} for {} against {} in {position}", best.mv, worst.mv);
        assert!(reason_is_true(point, &position, &[best.mv]), "{context}");
        assert!(!is_as_true_of(point, &position, &[worst.mv]), "{context}");
        let (idea, lit) = Idea::behind(point, best, Some(worst));
        assert!(oracle::idea_is_true(idea, &position, best.mv), "{idea:?} of {context}");
        let (calm, _) = Idea::behind(Reason::OneOfSeveral, best, Some(worst));
        assert!(oracle::idea_is_true(calm, &position, best.mv), "{calm:?} of {context}");
        for price in Price::all(best) {
            assert!(oracle::price_is_true(price, &position, best.mv), "{price:?} of {context}");
            prices.insert(discriminant(&price));
        }
        for remark in Remark::all(point, idea, best, false) {
            let is_true_of = |mv| oracle::remark_is_true(remark, &position, &[mv]);
            assert!(is_true_of(best.mv), "{remark:?} of {context}");
            if let Remark::Warning(idea) = remark {
                assert!(!is_true_of(worst.mv) && idea.warns_of(worst), "{idea:?} of {context}");
                warnings.insert(discriminant(&idea));
            } else if let Remark::Landing(landing) = remark {
                landings.insert(discriminant(&landing));
            }
        }
        assert!(lit.cells != [best.mv], "{context}");
        kinds.insert(discriminant(&point));
    }
    assert_eq!(
        [kinds.len(), prices.len(), warnings.len(), landings.len()],
        [19, 13, 8, 3],
        "every point but a safe send, and every price, warning and landing"
    );
}

#[test]
fn a_boards_worth_is_true_just_before_or_after_the_move() {
    let mut kinds = HashSet::new();
    for (position, lines) in comparisons() {
        let (best, played) = (lines.better.first(), lines.worse.first());
        let worths = [
            (best, lines.reason(Against::Played, false).fact.worth(&position, best.mv)),
            (played, lines.fault().fact.worth(&position, played.mv)),
        ];
        for (play, worth) in worths.into_iter().filter_map(|(play, worth)| Some((play, worth?))) {
            let is_true = [position, play.after].iter().any(|at| oracle::worth_is_true(worth, at));
            assert!(is_true, "{worth:?} of {} in {position}", play.mv);
            kinds.insert(discriminant(&worth));
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn the_first_hint_of_a_match_is_the_centre_and_says_why() {
    let advice = advise(&mut Engine::new(), &Position::START, &GO).unwrap();
    let centre = "5-5".parse::<Move>().unwrap();
    assert_eq!((advice.best, advice.reason), (centre, Reason::TakesCentre { board: centre.board }));
}

#[test]
fn a_hint_that_only_avoids_names_the_danger_its_cell_and_where_the_move_leads() {
    // O has two in a row in boards 4 and 5.
    let text = "....xo.../........./x..x...../o..ox..../.oo....../...x...../........./........./......... x 2";
    let (position, board) = (text.parse().unwrap(), Slot::ALL[3]);
    let advice = advise(&mut Engine::new(), &position, &GO).unwrap();
    let landing = Landing::Unmarked { to: advice.best.cell };
    let warning = Remark::Warning(Idea::AvoidThreat { board });
    assert_eq!(advice.remarks, [warning, Remark::Landing(landing)]);
    assert_eq!(advice.avoid, ["2-4", "2-5"].map(|mv| mv.parse().unwrap()));
    assert!(advice.highlight.boards.contains(&Slot::ALL[4]));
}

#[test]
fn a_hint_that_offers_a_board_is_told_as_a_swap() {
    let text = "..o.x.o.o/.xxo.x.../x..o..o.x/ox.o.xx.x/..xo....x/.o....oo./xo.x.x.oo/x.....x.o/.ooxo.xx. o 2";
    let position = text.parse().unwrap();
    let advice = advise(&mut Engine::new(), &position, &GO).unwrap();
    let (board, gain) = (Slot::ALL[8], Slot::ALL[0]);
    assert_eq!(advice.idea, Idea::Sacrifice);
    assert_eq!(advice.remarks, [Remark::Price(Price::Trades { board, gain })]);
    assert_eq!(advice.reason, Reason::Sacrifices { board, gain });
    assert!(reason_is_true(advice.reason, &position, &advice.line));
    assert_eq!(advice.highlight.boards, [gain, board]);
}

#[test]
fn advice_in_an_endgame_is_perfect_and_true() {
    let (mut engine, mut kinds) = (Engine::new(), HashSet::new());
    for game in endgames().take(40) {
        for position in &game.positions()[..game.moves().len()] {
            let advice = advise(&mut engine, position, &GO).unwrap();
            let (result, context) = (oracle::result(position), format!("{advice:?} in {position}"));
            assert_eq!(advice.line[0], advice.best, "{context}");
            assert_eq!(advice.outlook.proven, Some(result), "{context}");
            assert_eq!(oracle::result(&position.play(advice.best).unwrap()), result, "{context}");
            if is_vague(advice.reason) {
                let as_good = position.successors().filter(|(_, at)| oracle::result(at) == result);
                assert!(advice.reason == Reason::OneOfSeveral && as_good.count() > 1, "{context}");
            } else {
                assert!(reason_is_true(advice.reason, position, &advice.line), "{context}");
            }
            for &remark in advice.remarks.iter().filter(|_| !is_vague(advice.reason)) {
                assert!(oracle::remark_is_true(remark, position, &advice.line), "{context}");
            }
            if let Reason::ForcesWin { moves: moves @ ..5, .. } = advice.reason {
                assert_eq!(advice.line.len(), usize::from(2 * moves - 1), "{context}");
                let end = advice.line.iter().try_fold(*position, |at, &mv| at.play(mv));
                assert_eq!(end.unwrap().outcome(), Some(result), "{context}");
            }
            kinds.insert(discriminant(&advice.reason));
        }
    }
    let win = Reason::ForcesWin { moves: 2, finish: None };
    let proven = [Reason::WinsMatch, win, Reason::OnlyMove, Reason::NoLineLeft, Reason::Trapped];
    assert!(proven.iter().all(|reason| kinds.contains(&discriminant(reason))));
}

#[test]
fn the_themes_of_a_move_come_from_its_reason_and_the_faults_of_the_others() {
    // Board 9 decides the match, and only 9-9 keeps it from O.
    let text = "o..o..o.x/xxx....../..x.x.x../...xxx.../.o..o..o./......ooo/x..x..x../..o..o..o/oxxxoo.o. x -";
    let (position, mut engine) = (text.parse().unwrap(), Engine::new());
    let mut themes_of = |mv: &str, stop| themes(&mut engine, &position, mv.parse().unwrap(), stop);
    assert_eq!(themes_of("9-9", &GO).unwrap().0, [Theme::Defence, Theme::SavingDraw]);
    assert_eq!(themes_of("9-7", &GO).unwrap().0, []);
    assert_eq!([themes_of("1-2", &GO), themes_of("9-9", &STOP)], [None, None]);
}

#[test]
fn there_is_no_advice_once_stopped_or_once_the_game_is_over() {
    let mut engine = Engine::new();
    assert_eq!(advise(&mut engine, &Position::START, &STOP), None);
    assert_eq!(advise(&mut engine, random_game(Position::START, 0).position(), &GO), None);
}

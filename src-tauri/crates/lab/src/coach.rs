//! `sttt-lab coach`: how much there is to learn from reviews and hints.

mod baseline;
/// The coach's tests' own, which shares no code with the coach.
#[path = "../../coach/src/tests/oracle/mod.rs"]
#[allow(dead_code, unused_imports, reason = "only reasons are checked here")]
mod oracle;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use sttt_coach::{
    Deed, Fault, Finish, Grade, Idea, Landing, MoveReview, Price, Reason, Remark, Stakes, Trick,
    Worth,
};
use sttt_engine::{Engine, Level, Limits, Score, Strength};
use sttt_rules::{ByPlayer, Game, Outcome, Player, Position};

use crate::games::{NEVER_STOP, play_out};
use crate::journal::progress;

/// The baseline reviews one game in this many, which takes it through every pair of levels.
const TIMED_EVERY: usize = 7;

const HINTS_A_GAME: usize = 2;
/// The worst move is found by a search of its own, with three times the nodes of the hint's.
const WORST_MOVE_NODES: u64 = 1_000_000;
/// As many plies of its line as any reason speaks of.
const PLIES_TOLD: usize = 6;

/// Measure reviews and hints, on games between neighbouring levels
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to play and review
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Chooses the games
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Another `sttt`, to compare a review's processor time with
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// Also print each game, and what is said of it
    #[arg(long)]
    verbose: bool,
}

/// Whether something held, in each case.
#[derive(Default)]
struct Share(Vec<bool>);

impl Share {
    fn report(&self, what: &str) {
        let (part, whole) = (self.0.iter().filter(|&&held| held).count(), self.0.len());
        println!("{what}: {part} of {whole}, {:.1}%", 100.0 * part as f64 / whole.max(1) as f64);
    }
}

#[derive(Default)]
struct Tally {
    stakes_said: Share,
    causes_seen: Share,
    deciding_moves: Share,
    winners_praised: Share,
    hints_with_facts: Share,
    facts_of_the_worst: Share,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut engine, mut tally) = (Engine::new(), Tally::default());
    let mut rng = Pcg32::seed_from_u64(args.seed.into());
    let (mut own_time, mut baseline_time) = (Duration::ZERO, Duration::ZERO);
    for number in (0..args.games).progress_with(progress(&(0..args.games))) {
        let game = play(&mut engine, number, args.seed);
        let (mut moves, start) = (Vec::new(), ThreadTime::now());
        sttt_coach::review(&mut engine, &game, &NEVER_STOP, |it| moves.insert(0, it));
        let time = start.elapsed();
        if let Some(sttt) = args.baseline.as_ref().filter(|_| number % TIMED_EVERY == 0) {
            own_time += time;
            baseline_time += baseline::review_time(sttt, &game)?;
        }
        tally.add_review(&game, &moves, args.verbose);
        let choices = game.positions().iter().filter(|at| at.legal_moves().len() > 1);
        for position in choices.choose_multiple(&mut rng, HINTS_A_GAME) {
            tally.add_hint(&mut engine, position, args.verbose);
        }
    }

    tally.stakes_said.report("Mistakes that change a proved result, and say so first");
    tally.causes_seen.report("Mistakes and blunders with a visible cause");
    tally.deciding_moves.report("Games lost on the board whose story has the deciding move");
    tally.winners_praised.report("Won games in which a move of the winner's is praised");
    tally.hints_with_facts.report("Hints that give a fact about the move");
    tally.facts_of_the_worst.report("Such hints whose fact is as true of the worst legal move");
    if !baseline_time.is_zero() {
        let ratio = own_time.div_duration_f64(baseline_time);
        println!("Processor time: {own_time:.1?} against {baseline_time:.1?}, {ratio:.2} times");
    }
    Ok(())
}

impl Tally {
    fn add_review(&mut self, game: &Game, moves: &[MoveReview], verbose: bool) {
        for review in moves.iter().filter(|review| review.grade >= Grade::Mistake) {
            self.causes_seen.0.push(review.fault.is_some_and(Fault::is_visible));
            let (win, loss) = (review.player, review.player.opponent());
            let (before, after) = (review.before.proven, review.after.proven);
            if before != after
                && (before == Some(Outcome::Win(win)) || after == Some(Outcome::Win(loss)))
            {
                self.stakes_said
                    .0
                    .push(matches!(review.stakes(), Some(Stakes::LostWin | Stakes::AllowedLoss)));
            }
        }
        let result = game.position().outcome();
        let Some(Outcome::Win(winner)) = result else { return };
        let [won, lost] = [winner, winner.opponent()].map(|listener| {
            let strength = |side| (side == listener).then_some(Level::Hard.strength());
            sttt_coach::story(moves, result, ByPlayer::from_fn(strength))
        });
        self.winners_praised.0.push(won.best_move.is_some());
        self.deciding_moves.0.push(lost.deciding_move.is_some());
        if verbose {
            let text: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
            println!("game {}\n  {won:?}\n  {lost:?}", text.join(" "));
            for review in [won.best_move, lost.best_move].into_iter().flatten().map(|it| &moves[it])
            {
                println!("  praise {:?}", review.praise.as_ref().map(|it| (it.lead, it.reason)));
            }
            for index in [lost.deciding_move, lost.mistake, won.mistake].into_iter().flatten() {
                let review @ MoveReview { loss, fault, .. } = &moves[index];
                println!("  mistake {index} {loss:.2} {:?} {fault:?}", review.stakes());
            }
        }
    }

    fn add_hint(&mut self, engine: &mut Engine, position: &Position, verbose: bool) {
        let Some(advice) = sttt_coach::advise(engine, position, &NEVER_STOP) else { return };
        engine.clear();
        let limits = Limits::nodes(WORST_MOVE_NODES);
        let mut ranked = engine.search_lines(position, usize::MAX, limits, &NEVER_STOP, |_| {});
        ranked.retain(|line| line.best != advice.best);
        let Some(worst) = ranked.last() else { return };
        // The oracle would take too long over a proof, so those are read from the worst move's score.
        let is_shared = match advice.reason {
            reason if oracle::is_vague(reason) => None,
            Reason::ForcesWin { moves, .. } => {
                Some(matches!(worst.score, Score::Win { plies } if plies < 2 * moves))
            }
            Reason::OnlyDefence | Reason::HoldsDraw => {
                Some(!matches!(worst.score, Score::Loss { .. }))
            }
            Reason::FightsOn | Reason::Trapped | Reason::NoLineLeft => Some(true),
            reason => Some(
                (1..=worst.pv.len().min(PLIES_TOLD).min(advice.line.len()))
                    .any(|plies| oracle::is_as_true_of(reason, position, &worst.pv[..plies])),
            ),
        };
        self.hints_with_facts.0.push(is_shared.is_some());
        self.facts_of_the_worst.0.extend(is_shared);
        if verbose {
            println!(
                "hint {position}: {} {:?} {:?} {is_shared:?}",
                advice.best, advice.idea, advice.reason
            );
        }
    }
}

/// The games go round the five pairs of neighbouring levels, and the sides swap each time round.
fn play(engine: &mut Engine, number: usize, seed: u32) -> Game {
    // Master thinks by the clock, so its games could not be played again.
    let strengths = Level::ALL.map(|level| level.strength().min(Strength::MAX));
    let (weaker, stronger_side) = (number % 5, Player::ALL[number / 5 % 2]);
    let strength = |side| strengths[weaker + usize::from(side == stronger_side)];
    play_out(engine, Position::START, strength, u64::from(seed) << 32 | number as u64)
}

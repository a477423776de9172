//! `sttt review`: grades each move of a game, and tells its story.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use sttt_coach::{Grade, MoveReview, Story, Worth};
use sttt_engine::{Engine, Level, Strength};
use sttt_rules::{ByPlayer, Game, Player};

use crate::input::{Question, read_record};
use crate::{json, words};

/// The players are unknown, so each is taken to see what a search of 300 nodes does.
const ASSUMED_STRENGTH: Strength = Level::Hard.strength();

pub(crate) fn run(args: Question) -> Result<()> {
    let record = read_record(args.file.as_deref())?;
    let mut moves = Vec::new();
    let stop = AtomicBool::new(false);
    sttt_coach::review(&mut Engine::new(), &record.game, &stop, |review| moves.push(review));
    moves.reverse();
    let (chosen, strengths) =
        (&moves[record.dealt..], ByPlayer::from_fn(|_| Some(ASSUMED_STRENGTH)));
    let story = sttt_coach::story(chosen, record.outcome(), strengths);

    let mut out = io::stdout().lock();
    if args.json {
        let report = json::Review::new(&moves, record.dealt, &story, strengths);
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else if chosen.is_empty() {
        writeln!(out, "There are no moves to review.")?;
    } else {
        let names = ByPlayer::from_fn(|it| record.names[it].clone().unwrap_or(it.to_string()));
        write_moves(&mut out, chosen)?;
        write_story(&mut out, &record.game, &moves, &story, &names)?;
    }
    Ok(())
}

fn write_moves(out: &mut impl Write, moves: &[MoveReview]) -> io::Result<()> {
    writeln!(out, "Move       Grade       Best  X's chances")?;
    for review in moves {
        let MoveReview { index, player, played, best, grade, .. } = review;
        let (name, chances) = (words::grade(*grade), words::percent(review.after.x_chances));
        write!(out, "{:>2}  {player} {played}  {name:<10}  {best}   {chances:>4}", index + 1)?;
        if let Some(fault) = review.fault.filter(|_| *grade >= Grade::Inaccuracy) {
            let opponent = &player.opponent().to_string();
            let stakes = review.stakes().map(|stakes| words::stakes(stakes, opponent) + " ");
            write!(out, "  {}{}", stakes.unwrap_or_default(), words::fault(fault, opponent))?;
        }
        writeln!(out)?;
    }
    let accuracy = sttt_coach::summarize(moves).accuracy;
    let [x, o] = Player::ALL.map(|it| accuracy[it].map_or("none".into(), |it| format!("{it}%")));
    writeln!(out, "\nAccuracy: X {x}, O {o}")
}

fn write_story(
    out: &mut impl Write,
    game: &Game,
    moves: &[MoveReview],
    story: &Story,
    names: &ByPlayer<String>,
) -> io::Result<()> {
    writeln!(out, "\n{}", words::gist(story.gist, names))?;
    let heading = |&MoveReview { index, player, played, .. }: &MoveReview| {
        format!("Move {}, {} played {played}.", index + 1, names[player])
    };
    let why = |worth: Option<Worth>| {
        worth.map_or("".into(), |it| format!(" {}", words::worth(it, names)))
    };
    if let Some(review @ MoveReview { praise: Some(praise), index, player, played, .. }) =
        story.best_move.map(|index| &moves[index])
    {
        writeln!(out, "\n{} This was their best move.", heading(review))?;
        let worth = why(praise.reason.worth(&game.positions()[*index], *played));
        writeln!(out, "  {}{worth}", words::reason(praise.reason, &names[player.opponent()]))?;
    }
    for index in story.deciding_move.into_iter().chain(story.mistake) {
        let review @ MoveReview { player, best, refutation, best_line, .. } = &moves[index];
        let opponent = &names[player.opponent()];
        let stakes = review.stakes().map(|stakes| words::stakes(stakes, opponent));
        let result = (Some(index) == story.deciding_move).then(|| "This lost the match.".into());
        let [from, to] =
            [review.before, review.after].map(|it| words::percent(it.chances(*player)));
        let said: Vec<_> = [heading(review)].into_iter().chain(result).chain(stakes).collect();
        writeln!(out, "\n{}\n  Their chances fell from {from} to {to}.", said.join(" "))?;
        if let Some(fault) = review.fault {
            let worth = why(fault.worth(&game.positions()[index], review.played));
            writeln!(out, "  {}{worth}", words::fault(fault, opponent))?;
        }
        writeln!(out, "  Better was {best}. {}", words::reason(review.reason, opponent))?;
        writeln!(out, "  Compare {} with {}.", words::line(refutation), words::line(best_line))?;
    }
    Ok(())
}

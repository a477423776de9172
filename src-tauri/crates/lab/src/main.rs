//! `sttt-lab`: the tools that make the network, the puzzles and the deals. Never shipped.

mod advice;
mod arena;
mod calibrate;
mod check_strengths;
mod coach;
mod deals;
mod endgames;
mod fit_scale;
mod fit_strengths;
mod games;
mod journal;
mod match_me;
mod mine;
mod net;
mod players;
mod rebuild;
mod record;
mod rivals;
mod selfplay;
mod train;
mod weights;

use clap::Parser;

/// Makes and measures the network, the levels, the puzzles and the deals of Super Tic-Tac-Toe
#[derive(Parser)]
#[command(name = "sttt-lab", version)]
enum Command {
    Rebuild(rebuild::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
    Arena(arena::Args),
    Calibrate(calibrate::Args),
    FitStrengths(fit_strengths::Args),
    CheckStrengths(check_strengths::Args),
    Rivals(rivals::Args),
    MatchMe(match_me::Args),
    Net(net::Args),
    Endgames(endgames::Args),
    Mine(mine::Args),
    Deals(deals::Args),
    CheckDeals(deals::check::Args),
    FitScale(fit_scale::Args),
    Coach(coach::Args),
    Advice(advice::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Rebuild(args) => rebuild::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Arena(args) => arena::run(args),
        Command::Calibrate(args) => calibrate::run(args),
        Command::FitStrengths(args) => fit_strengths::run(&args),
        Command::CheckStrengths(args) => check_strengths::run(&args),
        Command::Rivals(args) => rivals::run(&args),
        Command::MatchMe(args) => match_me::run(&args),
        Command::Net(args) => net::run(&args),
        Command::Endgames(args) => endgames::run(args),
        Command::Mine(args) => mine::run(&args),
        Command::Deals(args) => deals::run(&args),
        Command::CheckDeals(args) => deals::check::run(&args),
        Command::FitScale(args) => fit_scale::run(&args),
        Command::Coach(args) => coach::run(&args),
        Command::Advice(args) => advice::run(&args),
    }
}

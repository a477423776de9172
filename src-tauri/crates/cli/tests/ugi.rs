//! Runs `sttt ugi` and `sttt bench` as a match runner would.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::AtomicBool;

use sttt_engine::{Engine, Level, Strength};
use sttt_rules::Position;

const GAMES: &str = include_str!("../../../../tests/data/games.tsv");

struct Ugi(Child, Lines<BufReader<ChildStdout>>);

impl Ugi {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sttt"));
        let mut child =
            command.arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn send(&mut self, commands: impl AsRef<[u8]>) {
        self.0.stdin.as_ref().unwrap().write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The replies to `commands`, up to the line that starts with `last`.
    fn ask(&mut self, commands: impl AsRef<[u8]>, last: &str) -> String {
        self.send(commands);
        let mut replies = String::new();
        loop {
            let line = self.1.next().unwrap().unwrap();
            replies += &line;
            if line.starts_with(last) {
                return replies;
            }
            replies.push('\n');
        }
    }
}

impl Drop for Ugi {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn it_introduces_itself_and_obeys_every_kind_of_limit() {
    let mut ugi = Ugi::start();
    let introduction = ugi.ask("ugi", "ugiok");
    let rating = "Rating type spin default 0 min 0 max 2000";
    for option in
        ["Hash", "Seed", "Level type combo default master", rating, "MultiPV type spin default 1"]
    {
        assert!(introduction.contains(&format!("option name {option}")));
    }
    assert_eq!(
        ugi.ask("setoption name hash value 2\r\n\nuginewgame\nisready", "readyok"),
        "readyok"
    );
    for limit in ["depth 3", "nodes 500", "movetime 5", "p1time -3 p2time 90 p1inc 1 p2inc 1"] {
        let replies = ugi.ask(format!("position startpos moves 5-3\ngo {limit}"), "bestmove 3-");
        assert!(
            [" score cp ", " nodes ", " nps ", " pv 3-"].iter().all(|part| replies.contains(part)),
            "{replies}"
        );
    }
}

#[test]
fn multipv_gives_that_many_lines_for_each_depth() {
    let mut ugi = Ugi::start();
    let search = "uginewgame\nposition startpos moves 5-3\ngo depth 4";
    let plain = ugi.ask(search, "bestmove");
    assert!(!plain.contains("multipv"), "{plain}");
    for (asked, given) in [(3, 3), (81, 9), (1, 1)] {
        let replies =
            ugi.ask(format!("setoption name MultiPV value {asked}\n{search}"), "bestmove");
        let lines: Vec<_> = replies.lines().collect();
        assert_eq!(lines.len(), 4 * given + 1, "{replies}");
        for (index, line) in lines[..4 * given].iter().enumerate() {
            let (depth, place) = (1 + index / given, 1 + index % given);
            assert!(line.starts_with(&format!("info depth {depth} multipv {place} score cp ")));
        }
        assert!(lines[3 * given].contains(&format!(" pv {}", best_moves(&replies)[0])));
    }
}

#[test]
fn it_sees_the_end_of_a_game_and_answers_queries() {
    let mut ugi = Ugi::start();
    let moves = GAMES.lines().skip(1).map(|row| row.split('\t').next().unwrap());
    let play = |moves: &str| {
        moves.split(' ').fold(Position::START, |at, mv| at.play(mv.parse().unwrap()).unwrap())
    };
    let won_by_o = |moves: &&str| {
        play(moves).winning_line().is_some() && moves.split(' ').count().is_multiple_of(2)
    };
    let (before, last) = moves.into_iter().find(won_by_o).unwrap().rsplit_once(' ').unwrap();
    let queries = "query p1turn\nquery gameover\nquery result\nisready";

    ugi.send(format!("position fen {}", play(before)));
    assert_eq!(
        ugi.ask(queries, "readyok"),
        "response false\nresponse false\nresponse none\nreadyok"
    );
    assert!(ugi.ask("go depth 5", "bestmove").contains(" score mate 1 "));
    ugi.send(format!("position fen {} moves {last}", play(before)));
    assert_eq!(
        ugi.ask(queries, "readyok"),
        "response true\nresponse true\nresponse p2win\nreadyok"
    );
    assert_eq!(ugi.ask("go", "bestmove"), "info string go: the game is over\nbestmove none");
}

#[test]
fn a_bad_command_is_named_and_changes_nothing() {
    let mut ugi = Ugi::start();
    ugi.send("position startpos moves 5-3");
    for (command, why) in [
        ("dance", "unknown command"),
        ("position startpos moves 5-5 4-4", "illegal move 2, 4-4: O had to play in board 5"),
        ("position startpos moves 5-5 e4", "illegal move 2, e4"),
        ("position fen xo x -", ""),
        ("position", "startpos or fen"),
        ("go depth", "depth needs a whole number"),
        ("go nodes -1", "nodes needs a whole number"),
        ("go sideways", "unknown limit sideways"),
        ("setoption name Hash value 99999", "from 1 to 1024"),
        ("setoption name Level value best", "the levels are"),
        ("setoption name Rating value 299", "from 300 to 2000"),
        ("setoption name Rating value 2001", "from 300 to 2000"),
        ("setoption name Rating value -850", "from 300 to 2000"),
        ("setoption name Rating value master", "from 300 to 2000"),
        ("setoption name MultiPV value 0", "from 1 to 81"),
        ("setoption name MultiPV value 82", "from 1 to 81"),
        ("setoption name Threads value 2", "the options are"),
        ("query weather", "the questions are"),
    ] {
        let reply = ugi.ask(command, "");
        assert!(
            reply.starts_with(&format!("info string {command}: ")) && reply.contains(why),
            "{reply}"
        );
    }
    assert_eq!(ugi.ask("x".repeat(20_000), ""), "info string a line is at most 4096 bytes");
    assert!(ugi.ask(b"\xff\xfe", "").ends_with("unknown command"));
    let replies = ugi.ask("go depth 2", "bestmove");
    assert!(replies.contains("info depth 2 ") && replies.contains("bestmove 3-"), "{replies}");
}

#[test]
fn an_infinite_search_answers_while_it_runs_and_ends_on_stop() {
    let mut ugi = Ugi::start();
    let replies = ugi.ask("go infinite\ngo depth 1\nisready", "readyok");
    assert!(replies.contains("send stop first") && !replies.contains("bestmove"), "{replies}");
    ugi.ask("stop", "bestmove");
    ugi.send("go infinite\nquit");
    assert!(ugi.1.by_ref().last().unwrap().unwrap().starts_with("bestmove"));
    assert!(ugi.0.wait().unwrap().success());
}

/// None of these searches would end by itself.
const QUEUE: &str = "go depth 60\nuginewgame\ngo depth 60\nsetoption name Hash value 2\n\
                     position startpos moves 5-3\ngo\ngo depth 60\ngo infinite";

fn best_moves(replies: &str) -> Vec<&str> {
    replies.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn stop_ends_every_search_before_it_and_none_after() {
    let mut ugi = Ugi::start();
    ugi.ask(QUEUE, "info depth 2 ");
    let replies = ugi.ask("stop\nisready", "readyok");
    let best = best_moves(&replies);
    assert!(best.len() == 5 && best[2..].iter().all(|mv| mv.starts_with("3-")), "{replies}");
    assert!(ugi.ask("stop\ngo depth 6", "bestmove").contains("info depth 6 "));
}

#[test]
fn quit_is_heard_whatever_is_queued() {
    let mut ugi = Ugi::start();
    ugi.send(format!("{QUEUE}\nquit\ngo"));
    let replies: String = ugi.1.by_ref().map(|line| line.unwrap() + "\n").collect();
    let best = best_moves(&replies);
    assert!(best.len() == 5 && !best.contains(&"none"), "{replies}");
    assert!(ugi.0.wait().unwrap().success());
}

#[test]
fn the_end_of_input_waits_for_a_search_with_a_limit() {
    let mut ugi = Ugi::start();
    ugi.send("go depth 8\nuginewgame\ngo depth 8");
    drop(ugi.0.stdin.take());
    let replies: String = ugi.1.by_ref().map(|line| line.unwrap() + "\n").collect();
    assert_eq!((replies.matches("info depth 8 ").count(), best_moves(&replies).len()), (2, 2));
}

#[test]
fn a_bare_go_plays_as_the_app_does_at_the_rating_or_else_the_level() {
    let (mut ugi, mut engine) = (Ugi::start(), Engine::new());
    ugi.send("setoption name Seed value 40");
    let rated = |number| (None, Strength::new(number).unwrap());
    let easy = (Some(Level::Easy), Level::Easy.strength());
    for (option, go, (level, strength)) in [
        ("Rating value 850", "go", rated(850)),
        ("Rating value 1234", "go depth 9", rated(1_234)),
        ("Level value easy", "go", easy),
        ("Rating value 2000", "go", rated(2_000)),
        ("Rating value 0", "go", easy),
    ] {
        ugi.send(format!("setoption name {option}"));
        let (mut position, stop) = (Position::START, &AtomicBool::new(false));
        while let Some(mv) = match level {
            Some(level) => engine.choose_as(&position, level, strength, 40, stop),
            None => engine.choose(&position, strength, 40, stop),
        } {
            let reply = ugi.ask(format!("position fen {position}\n{go}"), "bestmove");
            assert_eq!(reply, format!("bestmove {mv}"), "{option}");
            position = position.play(mv).unwrap();
        }
    }
}

#[test]
fn bench_prints_its_node_count_and_speed() {
    let output = Command::new(env!("CARGO_BIN_EXE_sttt")).args(["bench", "6"]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let last = text.lines().last().unwrap();
    assert!(
        last.starts_with(&format!("{} nodes ", Engine::new().bench(6))) && last.ends_with(" nps"),
        "{text}"
    );
}

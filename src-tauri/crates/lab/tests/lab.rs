//! Runs `sttt-lab` as a user would.

use std::fs;
use std::path::Path;
use std::process::Command;

/// What it printed: `Ok` if it succeeded.
fn lab(folder: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sttt-lab"));
    let output = command.args(args.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn self_play_resumes_from_a_torn_file_as_if_never_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let (play, file) = (
        |more: &str| lab(folder.path(), &format!("selfplay games --nodes 50 --games 6 {more}")),
        folder.path().join("games"),
    );
    play("--seed 1").unwrap();
    let whole = fs::read_to_string(&file).unwrap();
    assert_eq!(whole.lines().count(), 7);
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    play("--seed 1 --threads 2").unwrap();
    assert!(play("--seed 2").unwrap_err().contains("belongs to another job"));
    assert_eq!(fs::read_to_string(&file).unwrap(), whole);
}

#[test]
fn a_network_is_trained_from_nothing_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |args| lab(folder.path(), args);
    lab("selfplay games --games 10 --nodes 20 --seed 1").unwrap();
    assert!(lab("train net games").unwrap_err().contains("training needs"));
    lab("selfplay games --games 330 --nodes 20 --seed 1").unwrap();
    assert!(lab("train net games --epochs 1").unwrap().starts_with("epoch 1: error"));
    assert_eq!(lab("train net games --epochs 1").unwrap(), "");
    assert!(
        lab("arena engine:net crate --nodes 100 --games 2")
            .unwrap()
            .contains("engine:net against crate: +")
    );
    assert!(
        lab("arena engine:games random").unwrap_err().contains("cannot read the network games")
    );
}

#[test]
#[ignore = "trains a network, and plays two matches with it"]
fn a_rebuild_resumes_in_a_moved_folder_and_counts_on() {
    let folder = tempfile::tempdir().unwrap();
    let (at, rebuild) = (
        |name| folder.path().join(name),
        |name| lab(folder.path(), &format!("rebuild {name} --generations 1 --shrink 30")),
    );
    let first = rebuild("run").unwrap();
    let result = first.split_once("generation 1 against the shipped network: ").unwrap().1;

    // As if it had been killed just before it reported its training, after an hour.
    let report = fs::read_to_string(at("run/report")).unwrap();
    fs::write(at("run/report"), &report[..report.find("trained").unwrap()]).unwrap();
    fs::write(at("run/seconds"), "3600.0\n").unwrap();
    fs::remove_file(at("run/1.match")).unwrap();
    fs::rename(at("run"), at("moved")).unwrap();
    let second = rebuild("moved").unwrap();
    assert!(second.ends_with(result) && !second.contains("epoch 1"), "{second}");
    let seconds = |line: &str| line.split_whitespace().next().unwrap().parse::<u32>().unwrap();
    let counted_on: Vec<_> = second.lines().map(|line| seconds(line) >= 3600).collect();
    assert_eq!(counted_on, [false, true, true]);
    assert_eq!(rebuild("moved").unwrap(), second);
}

#[test]
fn a_job_that_is_running_cannot_be_started_again() {
    let folder = tempfile::tempdir().unwrap();
    let running = fs::File::create(folder.path().join("report")).unwrap();
    running.lock().unwrap();
    assert!(lab(folder.path(), "rebuild .").unwrap_err().contains("another run is using report"));
}

#[test]
fn a_match_resumes_and_a_sequential_test_stops_early() {
    let folder = tempfile::tempdir().unwrap();
    let result = |args| lab(folder.path(), args).unwrap().lines().next().unwrap().to_owned();
    result("arena uct:30 novice --games 6 --log results");
    assert_eq!(
        result("arena uct:30 novice --games 20 --log results"),
        result("arena uct:30 novice --games 20")
    );
    let report =
        lab(folder.path(), "arena novice random --games 100000 --sprt 0 50 --log sprt").unwrap();
    assert!(report.ends_with("SPRT: +50 Elo, not +0\n"), "{report}");
    assert!(fs::read_to_string(folder.path().join("sprt")).unwrap().lines().count() < 100);
}

#[test]
fn the_lowest_levels_are_in_their_bands() {
    let folder = tempfile::tempdir().unwrap();
    let report = lab(folder.path(), "calibrate beginner easy").unwrap();
    assert_eq!(report.matches("; inside").count(), 3, "{report}");
}

#[test]
fn the_check_of_the_rivals_passes_and_can_fail() {
    let folder = tempfile::tempdir().unwrap();
    let check =
        |games| lab(folder.path(), &format!("rivals logs beginner --positions 40 --games {games}"));
    let report = check(400).unwrap();
    assert!(report.contains("beginner:300 against 300") && report.contains("advice"), "{report}");
    assert!(check(2).unwrap_err().contains("missed"));
}

#[test]
fn a_strength_is_a_player_if_it_is_on_the_scale() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |args| lab(folder.path(), args);
    assert!(lab("arena 1850 300 --games 2").unwrap().starts_with("1850 against 300: +2 =0 -0"));
    assert!(lab("arena 2001 easy").unwrap_err().contains("from 300 to 2000"));
}

#[test]
fn the_check_of_the_strengths_passes_and_can_fail() {
    let folder = tempfile::tempdir().unwrap();
    let check = |games| {
        lab(folder.path(), &format!("check-strengths logs --from 850 --to 850 --games {games}"))
    };
    let report = check(120).unwrap();
    assert_eq!(report.matches("; inside").count(), 2, "{report}");
    assert!(report.contains("850 against 750") && report.contains("850 against 650"), "{report}");
    // Too few games to be believed.
    assert!(check(1).unwrap_err().contains("outside their bands"));
}

#[cfg(unix)]
#[test]
fn a_ugi_program_that_cheats_or_exits_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let script = "while read word rest; do case $word in
        ugi) echo ugiok;; isready) echo readyok;; go) [ $1 = exit ] && exit; echo bestmove $1;;
    esac; done";
    fs::write(folder.path().join("engine.sh"), script).unwrap();
    for (reply, complaint) in [
        ("1-1", "played 1-1 in "),
        ("e4", "it played \"e4\""),
        ("exit", "exited before saying bestmove"),
    ] {
        let error =
            lab(folder.path(), &format!("arena ugi:sh\tengine.sh\t{reply} random")).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn advice_is_measured_by_games_and_by_search() {
    let folder = tempfile::tempdir().unwrap();
    let first = lab(folder.path(), "advice first-moves --games 2 --nodes 50").unwrap();
    assert_eq!(first.matches(" ± ").count(), 15, "{first}");

    let tips = lab(folder.path(), "advice tips --games 200 --searched 10 --nodes 500").unwrap();
    let safe_sends: Vec<_> = tips.lines().skip(2).take(3).collect();
    let numbers = |line: &str| Vec::from_iter(line.split(' ').flat_map(str::parse::<f64>));
    assert!(numbers(safe_sends[0])[0] > 60.0, "{tips}");
    let [_, agrees, _, chance, _, gain, margin] = numbers(safe_sends[2])[..] else {
        panic!("{tips}")
    };
    assert!(agrees > chance && gain > margin, "{tips}");
}

#[test]
fn mining_deals_resumes_as_if_never_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let mine = |journal: &str, count: usize| {
        lab(folder.path(), &format!("deals --out table --journal {journal} --count {count}"))
            .unwrap();
        fs::read_to_string(folder.path().join("table")).unwrap()
    };
    let (first, resumed) = (mine("stopped", 1), mine("stopped", 2));
    assert_eq!((first.lines().count(), resumed.lines().count()), (1, 2));
    assert_eq!(resumed, mine("whole", 2));
}

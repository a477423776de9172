use std::collections::BTreeSet;

use crate::succeeds;

#[test]
fn the_plain_list_has_the_wins_in_two_or_more() {
    let (plain, all) = (succeeds(&["puzzles"], ""), succeeds(&["puzzles", "--all"], ""));
    let rows = all.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let wins = rows.filter(|row| !["0", "1"].contains(&row[1])).map(|row| row[..5].join("\t"));
    assert_eq!(BTreeSet::from_iter(plain.lines().map(String::from)), wins.collect());
}

#[test]
fn goals_and_themes_keep_their_spelling() {
    let all = succeeds(&["puzzles", "--all"], "");
    let words_in = |column| {
        let cells = all.lines().skip(1).map(|row| row.split('\t').nth(column).unwrap());
        Vec::from_iter(cells.flat_map(|cell| cell.split(' ')).collect::<BTreeSet<_>>()).join(" ")
    };
    assert_eq!(words_in(5), "best draw win");
    assert_eq!(
        words_in(6),
        "badSend blocking boardsThatMatter defence finishing freeMove noSafeMove opening \
         sacrifice safeCells savingDraw twoThreats waiting winningBoards"
    );
}

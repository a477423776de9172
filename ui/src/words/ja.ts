// Japanese. Board: ボード; cell: マス; match: 対局; send: 送る; free move: フリー; draw: 引き分け.

import type { Catalogue } from "./en";
import { grammar } from "./grammar";

const { count, and } = grammar("ja");

export const ja: Catalogue = {
  languageName: "日本語",

  common: {
    back: "戻る",
    menu: "メニュー",
    close: "閉じる",
    cancel: "キャンセル",
    next: "次へ",
    done: "完了",
    tryAgain: "もう一度",
    you: "あなた",
    cpu: "CPU",
    player: (which) => `プレイヤー${which}`,
    versus: (first, second) => `${first} 対 ${second}`,
    versusCpu: (level) => `CPU戦（${level}）`,
    practice: (level) => `練習（${level}）`,
    moveNumber: (number) => `${number}手目`,
    moves: (n) => count(n, { other: "#手" }),
    outOf: (done, total) => `${done} / ${total}`,
  },

  levels: {
    beginner: { name: "入門", suits: "子どもや初心者に" },
    easy: { name: "初級", suits: "ルールを覚えた人に" },
    medium: { name: "中級", suits: "送り先まで考える人に" },
    hard: { name: "上級", suits: "よく遊ぶ人に" },
    expert: { name: "達人", suits: "腕に覚えのある人に" },
    master: { name: "名人", suits: "最強をめざす人に" },
  },

  rank: {
    level: (level) => `レベル${level}`,
    toNext: (n) => count(n, { other: "次のレベルまであと#ポイント" }),
    earned: (n) => count(n, { other: "+#ポイント" }),
    levelUp: "レベルアップ！",
  },

  menu: {
    resume: "つづきから",
    playCpu: "CPUと対局",
    cpuSetup: (level, mark) => `${level} · あなたは${mark}`,
    cpuOptions: "強さと手番を選ぶ",
    twoPlayer: "ふたりで対局",
    onThisDevice: "この端末で",
    twoPlayerOptions: "名前と座り方",
    invitation: "はじめてならレッスンへ",
    unfinished: "途中の対局があります",
    newMatch: "新しい対局",
    replaces: "新しく始めると、この対局は消えます。",
  },

  board: {
    name: "ゲーム盤",
    instructions: "矢印キーで移動し、Enterキーで打ちます。疑問符キーでキーの一覧を表示します。",
    places: ["左上", "上", "右上", "左", "中央", "右", "左下", "下", "右下"],
    cell: (board, place, facts) => [`ボード${board}`, place, ...facts].join("、"),
    empty: "空き",
    sends: (mark, board) => `${mark}をボード${board}へ送る`,
    frees: (mark) => `${mark}がフリーになる`,
    ends: "対局が終わる",
    lastMove: "直前の手",
    suggested: "おすすめの手",
    open: (board) => `ボード${board}はまだ打てます。`,
    won: (board, mark) => `ボード${board}は${mark}が取りました。`,
    drawn: (board) => `ボード${board}は引き分けです。`,
    played: (mark, board, place) => `${mark}がボード${board}の${place}に打ちました。`,
    noMoves: "まだ誰も打っていません。",
    undone: "手を戻しました。",
    suggestion: (board, place) => `おすすめはボード${board}の${place}。`,
  },

  match: {
    title: "対局",
    undo: "待った",
    hint: "ヒント",
    restart: "最初から",
    pause: "ポーズ",
    paused: "ポーズ中",
    resume: "再開",
    fullscreen: "全画面表示",
    exitFullscreen: "全画面表示を終了",
    restartQuestion: "最初からやり直しますか？",
    restartWarning: "ここまでの手は消え、この対局は成績に入りません。",
    boards: () => "面",
    yourTurn: "手番です",
    waiting: "待機中",
    winner: "勝ち",
    pairScore: (wins, losses) => `${wins}勝${losses}敗`,
    playIn: (board) => `ボード${board}に打とう`,
    playAnywhere: "好きなボードに打とう",
    playInLit: "光るボードに打とう",
    notThere: "そこには打てません。",
    toPlayIn: (mark, board) => `${mark}がボード${board}に打つ番です。`,
    toPlayAnywhere: (mark) => `${mark}が好きなボードに打つ番です。`,
    opening: "選んだマスで、相手が打つボードが決まります。",
    sentBy: (mark, place) => `${mark}は${place}のマスを選びました。`,
    sentToClosed: (board) => `ボード${board}は決着済みなので、フリーです。`,
    freeMove: "フリーです。どこでも打てます。",
    sends: (mark, board) => `${mark}をボード${board}へ送ります。`,
    sendsToDashed: (mark) => `${mark}を点線のボードへ送ります。`,
    frees: (mark) => `${mark}がフリーになります。`,
    ends: "この手で対局が終わります。",
    tapAgain: "もう一度タップで決定。",
    thinking: "CPUが考えています",
    findingHint: "最善手を探しています",
  },

  result: {
    youWin: "あなたの勝ち！",
    cpuWins: "CPUの勝ち",
    wins: (name) => `${name}の勝ち！`,
    draw: "引き分け",
    line: (boards) => `ボード${and(boards)}が一列にそろいました。`,
    noLine: "すべてのボードが決着し、どちらも列はできませんでした。",
    onlyALineWins: "列はできませんでした。ボードの数が多くても勝ちにはなりません。",
    playAgain: "もう一局",
    rematch: "再戦",
    review: "振り返り",
    tryLevel: (level) => `${level}で遊ぶ`,
    winningRun: (level) => `連勝中！${level}に挑戦しませんか？`,
    losingRun: (level) => `苦戦が続きますね。${level}ならもっと楽しめるかも。`,
  },

  illegal: {
    gameOver: "対局は終わっています。",
    wrongBoard: ({ required }) => `ボード${required}に打ってください。`,
    boardClosed: ({ board }) => `ボード${board}は決着済みです。`,
    cellTaken: "そのマスは埋まっています。",
  },

  refusals: {
    outdated: "盤面が変わりました。もう一度どうぞ。",
    notYourTurn: "自分の番までお待ちください。",
    paused: "ポーズ中です。",
    nothingToUndo: "戻せる手がありません。",
    assistsOff: "ヒントと待ったはオフになっています。",
    notAvailable: "今はその操作はできません。",
    nameTooLong: ({ limit }) => `名前は${limit}文字までです。`,
  },

  reasons: {
    winsMatch: "この手で勝ちです。",
    forcesWin: ({ moves }) => count(moves, { other: "#手以内に必ず勝てます。" }),
    onlyMove: "打てるのはこの手だけです。",
    onlyDefence: (_, rival) => `ほかの手では${rival}の必勝になります。`,
    fightsOn: (_, rival) => `どう打っても${rival}の必勝ですが、この手なら粘れます。`,
    holdsDraw: "引き分けを守れます。",
    winsBoardAndThreatens: ({ board, target }) =>
      `ボード${board}を取れます。あとはボード${target}を取れば勝ちです。`,
    winsBoardSafely: ({ board }, rival) =>
      `ボード${board}を取り、すぐには取られないボードへ${rival}を送ります。`,
    winsBoard: ({ board }) => `ボード${board}を取れます。`,
    blocksBoard: ({ board }, rival) => `ボード${board}で${rival}の列を止めます。`,
    setsUpLine: ({ board }) => `ボード${board}でリーチをかけます。`,
    safeSend: ({ to }, rival) => `すぐには取られないボード${to}へ${rival}を送ります。`,
    avoidsFreeMove: ({ to }, rival) => `${rival}をフリーにせず、ボード${to}へ送ります。`,
    noCrispReason: "理由は一言では言えませんが、いちばん強そうな手です。",
  },

  faults: {
    missedWin: ({ moves }) =>
      moves === 1 ? "勝ちを決める手を逃しました。" : `${moves}手以内の必勝手順を逃しました。`,
    allowsWin: ({ moves }, rival) =>
      moves === 1
        ? `次の手で${rival}に勝たれてしまいます。`
        : `${rival}に${moves}手以内の必勝手順を与えます。`,
    givesBoard: ({ board }, rival) => `${rival}にボード${board}を取られます。`,
    givesFreeMove: ({ board }, rival) =>
      `ボード${board}は決着済みなので、${rival}がフリーになります。`,
    missedBoard: ({ board }) => `ボード${board}を取るチャンスを逃しました。`,
    missedBlock: ({ board }, rival) => `ボード${board}で${rival}の列を止めていません。`,
    noCrispFault: "理由は一言では言えませんが、もっと強い手がありました。",
  },

  review: {
    title: "振り返り",
    previous: "前の手",
    next: "次の手",
    playOn: "続きを打つ",
    backToGame: "棋譜に戻る",
    show: "見る",
    graph: "1手ごとの勝率",
    progress: (done, total) => `${total}手中${done}手目を解析中`,
    ready: "解析が終わりました。",
    accuracy: "正確さ",
    turningPoints: "勝負の分かれ目",
    noTurningPoints: "どちらにもミスがなく、分かれ目はありません。",
    allMoves: "すべての手",
    columns: { move: "手", grade: "評価", chances: "Xの勝率" },
    start: "開始局面",
    played: (number, mark, move) => `${number}手目：${mark}の${move}`,
    better: (move, reason) => `よりよい手は${move}。${reason}`,
    exploring: "ほかの手を検討中",
    best: (mark, move, reason) => `${mark}の最善手は${move}。${reason}`,
    chances: (mark, percent) => `${mark}の勝率は${percent}です。`,
    fell: (mark, before, after) => `${mark}の勝率は${before}から${after}に下がりました。`,
    provenWin: (mark) => `${mark}の必勝です。`,
    provenDraw: "互いに最善なら引き分けです。",
    invitation: "盤に打つと、ほかの手を試せます。",
    grades: {
      best: "最善手",
      good: "好手",
      inaccuracy: "疑問手",
      mistake: "悪手",
      blunder: "大悪手",
    },
  },

  learn: {
    title: "レッスン",
    intro: "遊んで覚える7つのレッスン。全部で約3分です。",
    completed: "クリア",
    nextLesson: "次のレッスン",
    lessons: {
      nineBoards: "9つのボード",
      sending: "相手を送る",
      winningBoard: "ボードを取る",
      freeMove: "フリー",
      badSend: "送り先に注意",
      draws: "引き分け",
      winningMatch: "対局に勝つ",
    },
    steps: {
      firstMark: {
        task: "小さなボード9つで大きな盤になります。中央のボード5の好きなマスにXを打ちましょう。",
        praise: "いいですね。ボードは1から9まであり、最初の手はどこにでも打てます。",
      },
      sendOpponent: {
        task: "選んだマスと同じ位置のボードへOが送られます。Oを右上のボード3へ送りましょう。",
        praise: "右上のマスなら右上のボード。Oはそこに打つしかありません。",
      },
      followSend: {
        task: "Oは左下のマスを選びました。送られた先のボードに打ちましょう。",
        praise: "そのとおり。1手ごとに、相手の打つボードが決まります。",
      },
      takeBoard: {
        task: "3つ並べると小さなボードを取れます。ボード5を取りましょう。",
        praise: "ボード5を取りました。決着したボードには、もう誰も打てません。",
      },
      blockBoard: {
        task: "ボード5でOが2つ並んでいます。列を止めましょう。",
        praise: "止めました。Oはもうこの列をそろえられません。",
      },
      useFreeMove: {
        task: "送られたボード5は決着済みなので、どこにでも打てます。取れるボードを探しましょう。",
        praise: "これが「フリー」です。決着済みのボードへ送られたら、自由に選べます。",
      },
      keepBoardSafe: {
        task: "ボード5を取れるマスは2つ。Oにボードを取られないほうを選びましょう。",
        praise: "お見事。Oを送る先のボードは、いつも確かめましょう。",
      },
      denyFreeMove: {
        task: "ボード8を取れるマスは2つ。Oをフリーにしないほうを選びましょう。",
        praise: "正解。Oはボード6に打つしかありません。",
      },
      drawBoard: {
        task: "ボード5はもう取れませんが、Oは取れます。Oを止めましょう。",
        praise: "列ができずに埋まったボードは引き分け。どちらのものにもなりません。",
      },
      drawMatch: {
        task: "残るはボード9だけ。Oに取られると負けです。守りきりましょう。",
        praise: "すべてのボードが決着し、どちらも3つ並ばなかったので引き分けです。",
      },
      winMatch: {
        task: "ボードを3つ並べると勝ちです。今はフリー。勝ちを決めましょう。",
        praise: "あなたの勝ち！これでルールはすべて覚えました。",
      },
    },
    slips: {
      otherBoard: ({ board, wanted }) =>
        `そこはボード${board}です。ボード${wanted}を探しましょう。`,
      sendsElsewhere: ({ to, wanted }) =>
        `そのマスだと、Oはボード${wanted}ではなくボード${to}へ行きます。`,
      noLine: "そこでは3つ並びません。",
      noBlock: ({ board }) => `まだボード${board}でOに3つ並べられてしまいます。`,
      givesBoard: ({ board }) => `Oをボード${board}へ送ると、取られてしまいます。`,
      givesFreeMove: ({ board }) => `ボード${board}は決着済みなので、Oがフリーになります。`,
      noMatchLine: ({ board }) => `ボード${board}は取れますが、ボードが3つ並びません。`,
    },
  },

  guide: {
    title: "遊び方",
    summary: "ルールと6つのコツ",
    rules: "ルール",
    tips: "勝つコツ",
    notation: "「5-3」はボード5のマス3を表します。どちらも左上から順に1〜9と数えます。",
    topics: {
      send: {
        title: "マスが相手のボードを決める",
        text: "Xは好きな場所から始めます。そのあとは、打ったマスと同じ位置のボードに相手が打ちます。",
      },
      board: {
        title: "3つ並べてボードを取る",
        text: "取られたボードや埋まったボードは決着済みです。列ができずに埋まると引き分けで、どちらのものにもなりません。",
      },
      free: {
        title: "決着済みならフリー",
        text: "決着済みのボードへ送られたら、まだ打てるボードのどこにでも打てます。",
      },
      win: {
        title: "ボードを3つ並べたら勝ち",
        text: "列ができないまま全ボードが決着すると、取った数に関係なく引き分けです。",
      },
      plan: {
        title: "送り先を考える",
        text: "1手には2つの意味があります。ほしいマスだけでなく、相手に渡すボードも考えましょう。",
      },
      beyond: {
        title: "盤全体を見る",
        text: "小さなボードを取れても、その手でもっと大事なボードを渡しては損です。",
      },
      closed: {
        title: "決着済みのボードに注意",
        text: "決着済みのボードを指すマスに打つと、相手がフリーになります。終盤ほど痛手になります。",
      },
      line: {
        title: "列をめざす",
        text: "ボードは並んでこそ意味があります。中央は4本、角は3本、辺は2本の列に関わります。",
      },
      guard: {
        title: "リーチを警戒する",
        text: "相手を送る前に、そのボードで相手が2つ並べていないか確かめましょう。",
      },
      indicator: {
        title: "枠を見る",
        text: "実線の枠は、今打つボードです。マスを長押しするかカーソルを合わせると、送り先が点線の枠で示されます。",
      },
    },
  },

  puzzles: {
    title: "パズル",
    daily: "今日のパズル",
    winIn: (moves) => `${moves}手で勝つ`,
    winInAtLeast: (moves) => `${moves}手以上で勝つ`,
    solvedCount: (solved, total) => `${total}問中${solved}問クリア`,
    mistakes: "ミスの復習",
    noMistakes: "対局を振り返ると、ミスした局面がパズルになります。",
    goal: (mark, moves) => `${mark}の手番、${moves}手で勝とう`,
    improve: (mark) => `${mark}のもっとよい手は？`,
    youPlayed: (move) => `対局では${move}でした。`,
    keepGoing: "正解。その調子です。",
    checking: "手を確認しています",
    slower: "それでも勝てます",
    quicker: "もっと早く勝つ手があります。探してみましょう。",
    wrong: "その手ではありません",
    answered: (mark, move) => `${mark}は${move}と返します。`,
    solved: "クリア！",
    won: "これが最短の勝ち方です。",
    answeredAndWins: (mark, move) => `${mark}は${move}と返して勝ちます。`,
    improved: "こちらのほうがよい手です。",
    skip: "スキップ",
    backToReview: "振り返りに戻る",
  },

  statistics: {
    title: "成績",
    empty: "対局を終えると、ここに成績が表示されます。",
    againstCpu: "CPU戦",
    wins: "勝ち",
    draws: "引き分け",
    losses: "負け",
    streak: "現在の連勝",
    bestStreak: "最多連勝",
    assisted: "ヒント・待ったありの勝ち",
    recent: "最近の結果",
    byLevel: "強さ別",
    record: (wins, draws, losses) =>
      [
        count(wins, { other: "#勝" }),
        count(draws, { other: "#分" }),
        count(losses, { other: "#敗" }),
      ].join(" · "),
    levelDetail: (best, assisted) => `最多${best}連勝 · 手助けありで${assisted}勝`,
    notPlayed: "未対局",
    twoPlayer: "ふたりで対局",
    winsOf: (mark) => `${mark}の勝ち`,
    reset: "リセット",
    resetAll: "成績をリセット",
    resetQuestion: "すべての成績をリセットしますか？",
    resetWarning: "勝敗、連勝、スコア、レベルが最初に戻ります。履歴は残ります。",
    fates: { win: "勝ち", draw: "引き分け", loss: "負け" },
  },

  history: {
    title: "履歴",
    empty: "終わった対局がここに並び、いつでも振り返れます。",
    newer: "前へ",
    older: "次へ",
    kept: (limit) => count(limit, { other: "最新の#局を保存します。" }),
    withHint: "ヒントあり",
    withUndo: "待ったあり",
    withBoth: "ヒント・待ったあり",
  },

  sharing: {
    copy: "コピー",
    copyTitle: "この対局をコピー",
    formats: { game: "棋譜をコピー", position: "局面をコピー", utttAi: "uttt.aiのリンクをコピー" },
    copied: "コピーしました。",
    notCopied: "クリップボードを使えませんでした。テキストを選択してコピーしてください。",
    pasteTitle: "棋譜を貼り付け",
    pasteLabel: "棋譜、局面、またはリンク",
    paste: "貼り付け",
    share: "共有",
    notPasted: "クリップボードを使えませんでした。入力欄に直接貼り付けてください。",
    nothingToPaste: "クリップボードにテキストがありません。",
    reading: ({ text, notation, line }) => `${text}（${notation}、${line}行目）`,
    ambiguous: (first, second) => `2通りの対局に読めます：${first}、または${second}。`,
    badMove: (number, move, why) => `${number}手目の${move}：${why}`,
    hadToPlay: (mark, board) => `${mark}はボード${board}に打つ必要がありました。`,
    outOfTurn: (mark) => `${mark}の番でした。`,
    impossible: (why) => `ありえない局面です。${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `長すぎます。上限は${limitKib} KiBです。`,
      cutShort: ({ line }) => `${line}行目：棋譜がここで途切れている可能性があります。`,
      otherNotation: ({ line, text }) =>
        `${line}行目：「${text}」は、読み取れない記法の棋譜のようです。`,
      missingMoves: ({ line, number }) => `${line}行目：${number}番より前の手が抜けています。`,
      nothingFound: "対局が見つかりません。「5-5 5-1」のような棋譜、局面、リンクをお試しください。",
      unreadable: ({ line, text }) =>
        `${line}行目：「${text}」は手、タグ、局面、リンクのどれでもありません。`,
      wrongResult: "書かれた結果が棋譜と合いません。",
    },
    impossibilities: {
      markCounts: ({ x, o }) => `Xが${x}個、Oが${o}個ですが、XはOと同数か1個多いはずです。`,
      wrongTurn: ({ expected }) => `マークの数では${expected.toUpperCase()}の番です。`,
      twoBoardWinners: ({ board }) => `ボード${board}で両者の列がそろっています。`,
      playAfterBoardWon: ({ board }) => `ボード${board}は、取られたあとにも打たれています。`,
      twoWinners: "両者ともボードの列がそろっています。",
      playAfterEnd: ({ winner }) => `${winner.toUpperCase()}が勝ったあとも対局が続いています。`,
      forcedBoardClosed: ({ board }) => `次に打つはずのボード${board}が決着済みです。`,
      noLastMove: ({ player }) => `直前に${player.toUpperCase()}がどう打っても、こうはなりません。`,
      wrongBoardState: ({ board }) => `ボード${board}の状態がマスの内容と合いません。`,
      wrongResult: "書かれた結果がボードの状態と合いません。",
    },
  },

  settings: {
    title: "設定",
    level: "CPUの強さ",
    side: "あなたの手番",
    sides: { x: "X（先手）", o: "O（後手）" },
    nameOf: (number) => `プレイヤー${number}の名前`,
    seating: "座り方",
    seatings: { sideBySide: "横並び", faceToFace: "向かい合わせ" },
    assists: "ヒントと待ったを使う",
    resetScore: "スコアをリセット",
    resetScoreQuestion: "スコアをリセットしますか？",
    resetScoreWarning: "この2人の通算スコアが0–0に戻ります。",
    controls: "操作",
    confirmMoves: "打つ前に確認",
    confirmMovesDetail: "1回目のタップで確認し、2回目で打ちます。",
    haptics: "振動",
    sound: "サウンド",
    effects: "効果音",
    effectsVolume: "効果音の音量",
    music: "BGM",
    musicVolume: "BGMの音量",
    appearance: "表示",
    theme: "テーマ",
    themes: { system: "自動", light: "ライト", dark: "ダーク" },
    language: "言語",
    systemLanguage: "端末と同じ",
  },

  shortcuts: {
    title: "キーボード操作",
    keys: { enter: "Enter", space: "Space", shift: "Shift", escape: "Esc" },
    move: "盤上を移動",
    play: "マスに打つ",
    cell: "その番号のマスへ",
    board: "その番号のボードへ",
    lastMove: "直前の手を読み上げ",
    bigBoard: "盤全体を読み上げ",
    hint: "ヒントを見る",
    undo: "手を戻す",
    back: "ポーズ、または戻る",
    list: "この一覧を表示",
  },

  halted: {
    continueHere: "ここで続ける",
    openElsewhere: {
      title: "別のタブで開いています",
      detail: "手が失われないように、一度に一か所でだけ動きます。",
    },
    failed: {
      title: "ゲームを起動できませんでした",
      detail: "セーブデータは変わっていません。初めて開くときは、接続を確認してください。",
    },
    tooOld: {
      title: "このブラウザは古すぎます",
      detail: "Chrome 105、Safari 16.4以降が必要です。ブラウザかシステムを更新してください。",
    },
  },

  notices: {
    dismiss: "閉じる",
    recovered: {
      save: "セーブデータが壊れていたため、ひとつ前のコピーから復元しました。最後の手が失われているかもしれません。",
      history:
        "履歴が壊れていたため、ひとつ前のコピーから復元しました。最後の対局が失われているかもしれません。",
    },
    startedAfresh: {
      save: "セーブデータが壊れていて復元できませんでした。元のデータは別に保管し、新しく作成しました。",
      history: "履歴が壊れていて復元できませんでした。元の履歴は別に保管し、新しく作成しました。",
    },
    tooNew: {
      save: "セーブデータは新しいバージョンのものなので、そのまま残してあります。アプリを更新するまで保存されません。",
      history:
        "履歴は新しいバージョンのものなので、そのまま残してあります。見るにはアプリを更新してください。",
    },
    unreadable: {
      save: "セーブデータを開けなかったため、そのまま残してあります。アプリを再起動するまで保存されません。",
      history: "履歴を開けなかったため、そのまま残してあります。アプリを再起動してお試しください。",
    },
    notSaved: {
      save: "保存できませんでした。空き容量が足りないかもしれません。対局は続けられ、自動でもう一度保存します。",
      history:
        "履歴を保存できませんでした。空き容量が足りないかもしれません。あとでもう一度保存します。",
    },
    mended: {
      save: "セーブデータの一部が壊れていました。残りはそのまま使い、元のデータは別に保管しました。",
      history: "履歴の一部が壊れていました。残りはそのまま使い、元の履歴は別に保管しました。",
    },
    tooLarge: {
      save: "セーブデータが大きすぎるため、そのまま残してあります。ファイルを移動してアプリを再起動するまで保存されません。",
      history:
        "履歴が大きすぎるため、そのまま残してあります。新しく始めるには、ファイルを移動してアプリを再起動してください。",
    },
    alreadyOpen:
      "ゲームがすでに開いていたため、ここでは保存されません。もう一方のウィンドウを使うか、両方を閉じて開き直してください。",
    matchesSkipped: (n) => count(n, { other: "履歴のうち#局は壊れているため、表示されません。" }),
    restarted: "問題が起きたため、最後に保存したところから再開しました。",
    eviction:
      "Safariでは、1週間開かないとセーブデータが消えます。残すには「共有」から「ホーム画面に追加」を選び、ホーム画面から遊んでください。ホーム画面では新しいセーブデータで始まります。",
    engineFailed: "CPUが手を決められずに止まりました。対局は無事です。もう一度お試しください。",
  },
};

// The tour's scenes for Analyse and its editor.

import { actions } from "../../support/actions.js";
import { game } from "../../support/saves.js";

const [ANALYSIS, EDITOR] = ["analysis", "editor"].map((layout) => ({ layout }));
const stopped = ({ evaluation }) => evaluation?.isFinal;

export const ANALYSE = {
  async "an empty analysis"({ app, player, stop, go, save }) {
    await player.open(save());
    app.holdAt(({ evaluation }) => evaluation);
    await go(actions.open("analyse"), ({ evaluation }) => evaluation);
    await stop("analysis, deepening", ANALYSIS);
  },

  async "an analysis"({ app, player, t, stop, go, save, play, dialog }) {
    const moves = game("x");
    await player.open(save());
    const whole = await go(actions.paste(moves.join(" "), "analyse"), "analyse");
    await stop("analysis, at the end", ANALYSIS);
    const at = moves.length - 3;
    const { board } = await go(
      actions.seekAnalysis(at, whole),
      ({ tree }) => tree.path.length === at,
    );
    const { move } = board.choices.find(({ move }) => move !== moves[at]);
    await play(move, ({ tree }) => tree.isVariation);
    await app.until(stopped);
    await stop("analysis, in a variation", ANALYSIS);
    await dialog("changes to the moves", t.analyse.more);
    await dialog("replace question", t.analyse.more, () => player.press(t.analyse.restart));
    await player.change({ showValues: false });
    await stop("analysis, with values hidden", ANALYSIS);
  },

  async "the editor"({ player, stop, go, save }) {
    await player.open(save({ showValues: false }));
    await go(actions.open("analyse"), "analyse");
    await go(actions.editPosition(), "editor");
    await stop("editor", EDITOR);
    await player.act(actions.place("5-5", "x"), actions.setTurn("o"), actions.setBoard(7));
    await stop("editor, with an impossible position", EDITOR);
  },
};

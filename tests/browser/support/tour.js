// One walk through every screen, state and dialog, for the checks that must hold on all of them.

import { ANALYSE } from "./tour-analyse.js";
import { COACHING } from "./tour-coaching.js";
import { LEARNING } from "./tour-learning.js";
import { BY_LINK } from "./tour-links.js";
import { MATCHES } from "./tour-matches.js";
import { HALTED, PAGES } from "./tour-pages.js";
import { PEOPLE } from "./tour-people.js";

export { LONG_NAMES } from "./long-names.js";
export { NO_LINE_LEFT } from "./tour-matches.js";

/** Ways of getting about that work in any language. `t` is its catalogue. */
async function guide(player, language, stop) {
  const { app } = player;
  const { default: t } = await import(`../../../ui/src/words/whole/${language}.ts`);
  const has = (kind) => (screen) => screen.kind === kind || screen.status?.kind === kind;
  async function go(action, arrived) {
    app.dispatch(action);
    return app.until(typeof arrived === "string" ? has(arrived) : arrived);
  }
  return {
    ...{ app, player, t, stop, has, go },
    save: (settings) => ({ settings: { language, ...settings } }),
    open: (page) => go({ kind: "open", page }, (it) => it.kind === page && it.matches !== null),
    play: (move, arrived) => go({ kind: "play", move, turn: app.view.screen.board.turn }, arrived),
    async dialog(name, opener, inside) {
      await player.button(opener).first().click();
      await inside?.();
      await stop(name);
      await player.press(t.common.close);
    },
  };
}

/**
 * Short walks, each from a launch. A walk calls `stop(name, { layout })` wherever there is something
 * to check. Stops with the same `layout` have their board in the same place.
 */
function scenesOf(part) {
  return Object.entries(part).map(([name, walk]) => ({
    name,
    walk: async (player, stop, language = "en") => walk(await guide(player, language, stop)),
  }));
}

export const SCENES = [PAGES, PEOPLE, MATCHES, COACHING, LEARNING, ANALYSE, BY_LINK].flatMap(
  scenesOf,
);

/** The same scenes, joined into long walks. */
export const TOUR = Object.entries({
  pages: { ...PAGES, ...HALTED },
  people: PEOPLE,
  matches: MATCHES,
  coaching: { ...COACHING, ...ANALYSE },
  learning: LEARNING,
  links: BY_LINK,
}).map(([name, part]) => ({
  name,
  /** The scenes take `languages` in turn. */
  async walk(player, stop, languages = [undefined]) {
    for (const [index, scene] of scenesOf(part).entries()) {
      await player.app.wipe();
      await scene.walk(player, stop, languages[index % languages.length]);
    }
  },
}));

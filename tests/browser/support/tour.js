// One walk through every screen, state and dialog, for the checks that must hold on all of them.

import { actions } from "../../support/actions.js";
import { ANALYSE } from "./tour-analyse.js";
import { COACHING } from "./tour-coaching.js";
import { LEARNING } from "./tour-learning.js";
import { BY_LINK } from "./tour-links.js";
import { LIVE } from "./tour-live.js";
import { FACING, MATCHES } from "./tour-matches.js";
import { HALTED, PAGES } from "./tour-pages.js";
import { PEOPLE } from "./tour-people.js";
import { NET_AND_SERIES, TOURNAMENTS } from "./tour-together.js";
import { wordsOf } from "./words.js";

/** Ways of getting about that work in any language. `t` is its catalogue. */
async function guide(player, language, stop) {
  const { app } = player;
  const t = await wordsOf(language);
  const has = (kind) => (screen) => screen.kind === kind || screen.status?.kind === kind;
  async function go(action, arrived) {
    app.dispatch(action);
    return app.until(typeof arrived === "string" ? has(arrived) : arrived);
  }
  return {
    ...{ app, player, t, stop, has, go },
    save: (settings) => ({ settings: { language, ...settings } }),
    open: (page) => go(actions.open(page), page),
    play: (move, arrived) => go(actions.play(move, app.view.screen.board), arrived),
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
    isHalted: name in HALTED,
    walk: async (player, stop, language = "en") => walk(await guide(player, language, stop)),
  }));
}

/** The scenes, in groups whose boards are compared. */
export const TOUR = Object.entries({
  pages: { ...PAGES, ...HALTED },
  people: PEOPLE,
  matches: MATCHES,
  "face to face": FACING,
  coaching: { ...COACHING, ...ANALYSE },
  learning: LEARNING,
  links: BY_LINK,
  together: { ...TOURNAMENTS, ...NET_AND_SERIES },
  live: LIVE,
}).map(([name, part]) => ({ name, scenes: scenesOf(part) }));

// The tour's scenes for matches by link, and for sharing a result.

import { actions } from "../../support/actions.js";
import { game } from "../../support/saves.js";
import { gather } from "./family.js";
import { CUT, follow, LINKS } from "./links.js";
import { LONG_NAMES } from "./long-names.js";

const MOVES = game("x");
const MATCH = { layout: "side by side" };
const at = (stage) => (screen) => screen.stage === stage;

async function arrive(app, link, test) {
  await follow(app, link);
  await app.until(typeof test === "string" ? ({ news }) => news === test : test);
}

export const BY_LINK = {
  async "a first match by link"({ player, t, stop, save, open, dialog }) {
    await player.open(save());
    await open("links");
    await stop("no links");
    await dialog("paste a link", t.links.paste);
    await dialog("a new link, refused", t.menu.newMatch, async () => {
      await player.role("textbox").last().fill("a".repeat(25));
      await player.press(t.links.start);
      await player.sees(t.refusals.nameTooLong({ limit: 24 }));
    });
  },

  async "an invitation by link"({ player, t, stop, go, save, open, dialog }) {
    await player.open(save());
    await go(actions.startLink("o", LONG_NAMES[1]), at("unsent"));
    await stop("an invitation", MATCH);
    await dialog("QR code", t.links.qr, () => player.role("img", t.links.qr).waitFor());
    await go(actions.resignLink(), at("unsent"));
    await stop("resigned, and not sent", MATCH);
    await go(actions.startLink("x", ""), at("yourMove"));
    await go(actions.startLink("o", "Ann", true), ({ dealt }) => dealt > 0);
    await stop("a deal by link", MATCH);
    await open("links");
    await stop("links");
  },

  async "a link arrives"({ app, player, t, stop, save, play, dialog }) {
    await player.open(save());
    await arrive(app, LINKS.first, "new");
    await stop("a new link", MATCH);
    await dialog("swapping sides", t.links.claim);
    await dialog("more, by link", t.links.more);
    if (!app.platform) await dialog("to the app", t.links.toAppShort);
    await play(MOVES[1], at("drafted"));
    await stop("a draft", MATCH);
    await player.press(t.links.send);
    await player.sees(t.links.copied);
    await app.until(at("waiting"));
    await stop("sent", MATCH);
  },

  async "links out of order"({ app, player, stop, save }) {
    await player.open(save());
    await arrive(app, LINKS.move21, "new");
    await arrive(app, LINKS.first, "older");
    await stop("an older link", MATCH);
    await arrive(app, LINKS.fork, ({ kept }) => kept);
    await stop("a fork");
  },

  async "a loss by link"({ app, player, t, stop, go, save, open, dialog }) {
    await player.open(save());
    await arrive(app, LINKS.first, "new");
    await arrive(app, LINKS.last, ({ question }) => question === "actsForYou");
    await stop("a link that acts for you");
    await player.press(t.links.take);
    await app.until(({ status }) => status?.kind === "over");
    await stop("lost by link", MATCH);
    await go(actions.rematchLink(), at("yourMove"));
    await open("links");
    await stop("links, with one finished");
    await dialog("remove link question", t.links.removeMatch(LONG_NAMES[0]));
  },

  async "a win by link"({ app, player, t, stop, save, play, dialog }) {
    await player.open(save());
    await arrive(app, LINKS.lastButOne, "new");
    await play(MOVES.at(-1), at("drafted"));
    await player.press(t.links.send);
    await app.until(({ status }) => status.kind === "over");
    await stop("won by link", MATCH);
    await dialog("sharing a result", t.sharing.share, async () => {
      await player.press(t.sharing.formats.link);
      await player.sees(t.postcard.ends.copied);
    });
  },

  async "a link for a family"({ app, player, t, stop, save }) {
    await player.open(save());
    await gather(app, ...LONG_NAMES, "Ann");
    await follow(app, CUT);
    await player.page.getByText(t.sharing.errors.damagedLink).waitFor();
    await stop("a damaged link");
    await arrive(app, LINKS.move21, ({ kind }) => kind === "arrival");
    await stop("who is playing by link");
  },
};

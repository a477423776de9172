// The tour's scenes for live matches.

import { actions } from "../../support/actions.js";
import { follow } from "./links.js";
import { Friend } from "./live.js";
import { LONG_NAMES } from "./long-names.js";

const MATCH = { layout: "side by side" };
const inPhase = (phase) => (screen) => screen.live?.phase === phase;

async function withFriend(walk) {
  const friend = await new Friend().start(LONG_NAMES[0]);
  await walk(friend).finally(() => friend.stop());
}

export const LIVE = {
  "a live invitation": ({ app, player, t, stop, go, save, open, play, dialog }) =>
    withFriend(async (friend) => {
      await player.open(save());
      await open("links");
      await player.press(t.menu.newMatch, t.live.live);
      await stop("a new live match");
      await player.press(t.live.invite);
      await player.sees(t.links.copied);
      await stop("inviting", MATCH);
      await friend.open(app.view.screen);
      await follow(app, await friend.act(actions.join(friend.view.current)));
      await app.until(inPhase("playing"));
      await friend.open(await play("5-5", ({ live, moves }) => live.isSent && moves.length > 0));
      await stop("a live move, sent", MATCH);
      await friend.play("5-1");
      await follow(app, await friend.act(actions.offerDraw()));
      await app.until(({ live }) => live.friendsWish);
      await stop("a draw is offered", MATCH);
      await dialog("accepting a draw", t.live.acceptDraw);
      await friend.open(await go(actions.offerDraw(), ({ status }) => status.kind === "over"));
      await follow(app, await friend.act(actions.rematchLink()));
      await app.until(({ live }) => live.friendsWish === "rematch");
      await stop("a rematch is wanted", MATCH);
    }),

  "invited to play live": ({ app, player, t, stop, save, open }) =>
    withFriend(async (friend) => {
      await player.open(save());
      await follow(app, await friend.act(actions.startLive("o")));
      await app.until(({ kind }) => kind === "invitation");
      await stop("a live invitation");
      await player.press(t.live.join);
      await app.until(inPhase("joining"));
      await stop("joining", MATCH);

      // Another is quicker.
      await withFriend(async (other) => {
        await other.open(friend.view.screen);
        await other.act(actions.join(other.view.current));
        await follow(app, await friend.open(other.view.screen));
      });
      await app.until(inPhase("watching"));
      await stop("watching", MATCH);
      await open("links");
      await stop("links, with one watched");
    }),

  "a live match that forks": ({ app, player, t, stop, go, save, play, dialog }) =>
    withFriend(async (friend) => {
      await player.open(save());
      await friend.open(await go(actions.startLive("x"), inPhase("inviting")));
      await follow(app, await friend.act(actions.join(friend.view.current)));
      await app.until(inPhase("playing"));
      const opening = await play("5-5", ({ live, moves }) => live.isSent && moves.length > 0);

      const twin = await friend.twin();
      for (const [device, move] of [
        [friend, "5-1"],
        [twin, "5-2"],
      ]) {
        await device.open(opening);
        await follow(app, await device.play(move));
      }
      await twin.stop();
      await app.until(inPhase("forked"));
      await stop("two moves from one seat", MATCH);
      await dialog("comparing the two", t.live.compare);
    }),
};

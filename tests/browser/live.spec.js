// What the page does in a live match, through the real relay. The rules are tested in the core.

import { LOCAL_RELAY } from "../../ui/relay-address.js";
import { expect, test } from "./support/fixture.js";
import { linkIn } from "./support/links.js";
import { pauseBeforeEachPress } from "./support/pace.js";
import { Player } from "./support/player.js";

// Chromium does not know that the stand-in for Tauri's origin is on this machine too.
test.use({ platform: "linux", permissions: ["local-network-access"] });

function callsOf(page) {
  const calls = [];
  page.on("request", (it) => it.url().startsWith(LOCAL_RELAY) && calls.push(it));
  return calls;
}

test("a friend joins from one link, and the page says what comes and what cannot go", async ({
  app,
  browser,
  player: ann,
  site,
}) => {
  const elsewhere = await browser.newContext();
  await elsewhere.addInitScript(pauseBeforeEachPress);
  const bo = new Player({ page: await elsewhere.newPage() });
  const [anns, bos] = [ann.page, bo.page].map(callsOf);
  await ann.open();
  await ann.press("Play a friend", "New match", "Live");
  await ann.sees("sees your internet address");
  expect(anns).toEqual([]);
  await ann.press("Invite");
  await ann.sees("Link copied.");

  const link = linkIn(app.clipboard);
  await bo.page.goto(site.url + link.slice(link.indexOf("#")));
  await bo.role("textbox").fill("Bo");
  expect(bos).toEqual([]);
  await bo.press("Join");
  await ann.sees("Bo");
  await ann.play("5-5");
  await ann.sees("Your move has been sent.");
  await bo.play("5-1");
  await ann.hears(/O.*board 5, top left/i);

  await ann.play("1-2");
  await ann.press("Back", "Back");
  await bo.play("2-2");
  await ann.sees("Bo has moved");
  await ann.hears(/Bo has moved/);

  await ann.page.route(`${LOCAL_RELAY}/*`, (route) =>
    route.fulfill({ status: 429, headers: { "access-control-allow-origin": "*" } }),
  );
  await ann.press("Play a friend", "Bo");
  await ann.play("2-3");
  await ann.sees("The server is busy.", "Not sent yet.");
  await ann.press("Send");
  await ann.sees("Link copied.");
  const move = linkIn(app.clipboard);
  await bo.page.goto(site.url + move.slice(move.indexOf("#")));
  await bo.seesMarkOn("2-3");
  app.errors = app.errors.filter((it) => !it.includes("429"));

  const [stream, ...others] = anns.filter((it) => it.resourceType() === "eventsource");
  expect(others).toEqual([]);
  await ann.setHidden(true);
  await expect.poll(() => stream.failure()).not.toBeNull();
  await elsewhere.close();
});

// Which relay a build calls. Nothing here makes a request.

import assert from "node:assert/strict";
import { test } from "node:test";
import { relayAddress } from "../../ui/relay-address.js";

test("only a build for players can name a relay beyond this machine", () => {
  assert.equal(new URL(relayAddress({})).hostname, "127.0.0.1");
  assert.equal(relayAddress({ STTT_RELAY_URL: "" }), "");
  const own = { STTT_RELAY_URL: "https://relay.invalid/" };
  assert.throws(() => relayAddress(own));
  assert.equal(relayAddress({ ...own, STTT_FOR_PLAYERS: "1" }), "https://relay.invalid");
  for (const STTT_RELAY_URL of ["http://127.0.0.1:1@relay.invalid", "https://a.invalid; x *"]) {
    assert.throws(() => relayAddress({ STTT_RELAY_URL, STTT_FOR_PLAYERS: "1" }));
  }
});

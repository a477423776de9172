// `npm run relay`: the relay that a build calls unless it is made for players, until Ctrl+C.

import { startRelay } from "../tests/support/relay.js";
import { LOCAL_RELAY } from "../ui/relay-address.js";

await startRelay();
console.log(`The relay is at ${LOCAL_RELAY}`);

// Which relay a build calls for live matches. Only a build that is made for players can call one
// beyond this machine, so no test or experiment ever does.

/** Where the tests, and `npm run relay`, start one. */
export const LOCAL_RELAY = "http://127.0.0.1:18586";
const PUBLIC_RELAY = "https://ntfy.sh";

/** With no final slash. Empty leaves Live out. */
export function relayAddress(env) {
  const isForPlayers = env.STTT_FOR_PLAYERS === "1";
  const address = env.STTT_RELAY_URL ?? (isForPlayers ? PUBLIC_RELAY : LOCAL_RELAY);
  const isLocal = /^http:\/\/127\.0\.0\.1:\d+\/?$/.test(address);
  const isRemote = /^https:\/\/[\w.-]+(:\d+)?(\/[\w./-]*)?$/.test(address);
  if (address === "" || isLocal || (isRemote && isForPlayers)) return address.replace(/\/$/, "");
  throw new Error(
    `STTT_RELAY_URL is ${address}, but must be http://127.0.0.1:PORT, or an https address with STTT_FOR_PLAYERS=1`,
  );
}

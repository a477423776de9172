// One page for both shells. `--mode web` builds the web app; any other mode, the Tauri app's page.

import { fileURLToPath } from "node:url";
import { defineConfig, loadEnv, type Plugin } from "vite";
import floor from "./floor.json" with { type: "json" };
import { japanesePhrases } from "./japanese-phrases.ts";
import { relayAddress } from "./relay-address.js";
import { webApp } from "./web/plugins.ts";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Where the web app is published, from the environment or from `ui/.env.local`. */
function webUrl(mode: string): string {
  const url = loadEnv(mode, path("."), "STTT_").STTT_WEB_URL ?? "";
  if (url === "" || /^https?:\/\/[^\s#]+$/.test(url)) return url;
  throw new Error(`STTT_WEB_URL must be a web address with no #, but is ${url}`);
}

/** Leaves the Tauri shell the origin that it adds to the content security policy. */
const relayFile = (source: string): Plugin => ({
  name: "relay",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "relay.txt", source });
  },
});

export default defineConfig(({ mode }) => {
  const web = mode === "web";
  const relay = relayAddress(loadEnv(mode, path("."), "STTT_"));
  const relayOrigin = relay && new URL(relay).origin;
  return {
    resolve: {
      alias: [
        {
          find: "#shell",
          replacement: path(web ? "src/shell/web/index.ts" : "src/shell/tauri.ts"),
        },
        // These letters come only in names, which are never large enough to need optical sizes.
        { find: /(latin-ext|vietnamese)-opsz/, replacement: "$1-wght" },
      ],
    },
    define: { STTT_WEB_URL: JSON.stringify(webUrl(mode)), STTT_RELAY_URL: JSON.stringify(relay) },
    build: {
      // Newer CSS and syntax are lowered to these.
      target: Object.entries(floor).map((browser) => browser.join("")),
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      ...(web && { outDir: path("../dist/web"), emptyOutDir: true }),
    },
    plugins: [japanesePhrases(), web ? webApp(webUrl(mode), relayOrigin) : relayFile(relayOrigin)],
    // Relative paths, so that any folder of any host can serve it.
    ...(web && { base: "./", publicDir: "web/public" }),
  };
});

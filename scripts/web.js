// `npm run build:web`: installs what is missing, and builds the web app into dist/web.
// `npm run web` adds `--serve`, which then serves it to this machine alone.

import { run } from "./lib/run.js";
import { buildWeb } from "./lib/web.js";

buildWeb();
if (process.argv.includes("--serve")) {
  run("npx", ["vite", "preview", "ui", "--mode", "web", "--host", "127.0.0.1"]);
}

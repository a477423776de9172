// A plain static host, on this machine alone: no special headers, and the site in a subfolder.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB_BUILD = fileURLToPath(new URL("../../dist/web", import.meta.url));

export const SUBFOLDER = "/games/sttt/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};
const BLANK = '<!doctype html><link rel="icon" href="data:,">';

/** `site.folder` may be changed, as by a new release. `site.blank` is an empty page beside it. */
export async function serve(folder = WEB_BUILD) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const send = (status, type, body) =>
      response.writeHead(status, { "content-type": type }).end(body);
    if (pathname === "/blank") return send(200, "text/html", BLANK);
    const name = pathname.slice(SUBFOLDER.length) || "index.html";
    const body = await readFile(join(site.folder, name)).catch(() => null);
    if (!body || !pathname.startsWith(SUBFOLDER)) return send(404, "text/plain", "Not found");
    send(200, TYPES[extname(name)] ?? "application/octet-stream", body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    folder,
    url: origin + SUBFOLDER,
    blank: `${origin}/blank`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

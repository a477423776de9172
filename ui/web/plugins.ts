// What turns the page into an app that installs from a link and works offline.

import { readFileSync } from "node:fs";
import type { Plugin, PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import tauri from "../../tauri.conf.json" with { type: "json" };

const LIGHT_PAGE = "#f4efe6";

/** The Tauri app's policy, with this site in place of Tauri. */
const policy = (relay: string) => ({
  ...tauri.app.security.csp,
  "script-src": "'self' 'wasm-unsafe-eval'",
  "connect-src": `'self' ${relay}`.trim(),
  "manifest-src": "'self'",
  "worker-src": "'self'",
});

const meta = (attrs: Record<string, string>) => ({ tag: "meta", attrs, injectTo: "head" as const });
const link = (attrs: Record<string, string>) => ({ tag: "link", attrs, injectTo: "head" as const });

const head = (relay: string): Plugin => ({
  name: "head",
  transformIndexHtml: () => [
    {
      // A static host sends no such header, and the tag governs only what follows it.
      tag: "meta",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content: Object.entries(policy(relay))
          .map((directive) => directive.join(" "))
          .join("; "),
      },
      injectTo: "head-prepend",
    },
    meta({ name: "description", content: tauri.bundle.longDescription }),
    meta({ name: "theme-color", content: LIGHT_PAGE }),
    link({ rel: "icon", href: "icons/any-192.png" }),
    link({ rel: "apple-touch-icon", href: "icons/apple-180.png" }),
  ],
});

/** What a chat shows for a link. Most fetch a picture only from a whole address. */
const preview = (address: string): Plugin => ({
  name: "preview",
  transformIndexHtml() {
    const picture = "icons/maskable-512.png";
    const folder = address.replace(/\/index\.html$|\/$/, "");
    const properties = {
      type: "website",
      title: tauri.productName,
      description: tauri.bundle.longDescription,
      image: address ? `${folder}/${picture}` : picture,
      "image:width": "512",
      "image:height": "512",
      "image:alt": "Nine boards, with X winning down the diagonal",
    };
    return [
      // No `og:url`: a chat would open that, and so drop the match from the link.
      ...Object.entries(properties).map(([name, content]) =>
        meta({ property: `og:${name}`, content }),
      ),
      meta({ name: "twitter:card", content: "summary" }),
    ];
  },
});

const licences: Plugin = {
  name: "licences",
  generateBundle() {
    for (const fileName of tauri.bundle.resources) {
      const source = readFileSync(new URL(`../../${fileName}`, import.meta.url));
      this.emitFile({ type: "asset", fileName, source });
    }
  },
};

/** Cuts the font down to the weights and the features that the page uses. */
const font: Plugin = {
  name: "font",
  async generateBundle(_, bundle) {
    const { default: subsetFont } = await import("subset-font");
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      file.source = await subsetFont(Buffer.from(file.source), null, {
        keepAllGlyphs: true,
        keepFeatures: ["ccmp", "kern", "locl", "mark", "mkmk", "tnum"],
        variationAxes: { wght: { min: 400, max: 800 } },
      });
    }
  },
};

const icons = (purpose: "any" | "maskable") =>
  [192, 512].map((size) => ({
    src: `icons/${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  }));

/** `address` is where it will be published, and `relay` is an origin. Either may be empty. */
export const webApp = (address: string, relay: string): PluginOption[] => [
  head(relay),
  preview(address),
  licences,
  font,
  VitePWA({
    // `shell/web/offline.ts` registers the service worker, and says when an update may start.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: tauri.productName,
      short_name: "Super TTT",
      description: tauri.bundle.longDescription,
      categories: ["games"],
      display: "standalone",
      background_color: LIGHT_PAGE,
      theme_color: LIGHT_PAGE,
      icons: [...icons("any"), ...icons("maskable")],
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,wasm,woff2,png}"],
      // The core is larger than the default of 2 MiB.
      maximumFileSizeToCacheInBytes: 8 << 20,
      // So that the first visit, too, can start a worker once the network has gone.
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      // Other pages under this folder are not ours, and a shared link may have gained a query.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
    },
  }),
];

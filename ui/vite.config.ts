import { defineConfig } from "vite";

export default defineConfig({
  build: {
    // The oldest web views that the app supports; newer CSS and syntax are lowered to them.
    target: ["chrome105", "safari16"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});

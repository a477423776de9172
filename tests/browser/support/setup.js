export { build as default } from "./app.js";

// Every screen but the menu. They are loaded together, once that is on the page.

export { analyse } from "./analyse";
export { editor } from "./editor";
export { firstMinute } from "./first-minute";
export { guide } from "./guide";
export { history } from "./history";
export { journey } from "./journey";
export { arrival } from "./links/arrival";
export { invitation } from "./links/invitation";
export { link } from "./links/link";
export { links } from "./links/list";
export { match } from "./match";
export { opponents } from "./opponents";
export { puzzle } from "./puzzle";
export { puzzles } from "./puzzles";
export { review } from "./review";
export { settings } from "./settings";
export { statistics } from "./statistics";
export { tournament } from "./tournament";

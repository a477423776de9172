import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/looks.css";
import { setAppearance } from "./appearance";
import { takeLinks } from "./arriving-links";
import { reportAttention } from "./attention";
import { playCues, setAudio } from "./audio";
import { stayAwakeFor } from "./awake";
import { offerBack } from "./back";
import { announce, announcer } from "./components/announcer";
import { topDialog } from "./components/dialog";
import { linkNotice } from "./components/link-notice";
import { movingOffer } from "./components/moving-offer";
import { notices } from "./components/notices";
import { followSaving } from "./components/saving";
import { deliver } from "./cues";
import { set } from "./dom";
import { halt, isHalted } from "./halt";
import { handleInput } from "./input";
import type { Frame } from "./protocol";
import { runErrands } from "./relay";
import { router } from "./router";
import { shell } from "./shell";
import { publish } from "./views";
import { warmUp } from "./warm-up";
import { whenLoaded } from "./when-loaded";
import { setLanguage } from "./words";
import { narrate } from "./words/phrases";

const banner = notices();
const moving = movingOffer();
const linkNews = linkNotice();
const screens = router();

function draw(frame: Frame): void {
  if (isHalted) return;
  const { view, cues } = frame;
  setAppearance(view.settings.appearance);
  set(document.documentElement, { "data-look": view.settings.look });
  setLanguage(view.settings.language);
  announce(...cues.map(narrate));
  banner.update(view.notices);
  moving.update(frame);
  followSaving(view, cues);
  publish(view);
  screens.update(view);
  linkNews.update(frame);
  deliver(cues);
  runErrands(view.relay);
  takeLinks();
  offerBack(screens.back());
  stayAwakeFor(view.screen);
  setAudio(view.settings);
  playCues(cues);
}

function onDialogs(): void {
  // Outside a modal dialog, a live region is silent.
  announcer.replaceChildren();
  (topDialog() ?? document.body).append(announcer);
  if (!isHalted) offerBack(screens.back());
}

if (CSS.supports("container-type", "size")) {
  shell.subscribe(whenLoaded(screens.root, draw), halt);
  document.body.replaceChildren(banner.root, moving.root, linkNews.root, screens.root, announcer);
  handleInput(() => screens.back()?.());
  document.addEventListener("dialogs", onDialogs);
  reportAttention();
  warmUp();
}

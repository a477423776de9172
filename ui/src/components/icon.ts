import restore from "lucide-static/icons/archive-restore.svg?raw";
import swap from "lucide-static/icons/arrow-up-down.svg?raw";
import promote from "lucide-static/icons/arrow-up-to-line.svg?raw";
import medal from "lucide-static/icons/award.svg?raw";
import daily from "lucide-static/icons/calendar-check.svg?raw";
import statistics from "lucide-static/icons/chart-no-axes-column.svg?raw";
import review from "lucide-static/icons/chart-spline.svg?raw";
import check from "lucide-static/icons/check.svg?raw";
import unfold from "lucide-static/icons/chevron-down.svg?raw";
import back from "lucide-static/icons/chevron-left.svg?raw";
import forward from "lucide-static/icons/chevron-right.svg?raw";
import help from "lucide-static/icons/circle-question-mark.svg?raw";
import paste from "lucide-static/icons/clipboard-paste.svg?raw";
import clock from "lucide-static/icons/clock.svg?raw";
import copy from "lucide-static/icons/copy.svg?raw";
import crown from "lucide-static/icons/crown.svg?raw";
import backUp from "lucide-static/icons/download.svg?raw";
import more from "lucide-static/icons/ellipsis.svg?raw";
import leave from "lucide-static/icons/external-link.svg?raw";
import shown from "lucide-static/icons/eye.svg?raw";
import hidden from "lucide-static/icons/eye-off.svg?raw";
import flag from "lucide-static/icons/flag.svg?raw";
import learn from "lucide-static/icons/graduation-cap.svg?raw";
import grid from "lucide-static/icons/grid-3x3.svg?raw";
import handshake from "lucide-static/icons/handshake.svg?raw";
import history from "lucide-static/icons/history.svg?raw";
import home from "lucide-static/icons/house.svg?raw";
import keyboard from "lucide-static/icons/keyboard.svg?raw";
import net from "lucide-static/icons/life-buoy.svg?raw";
import hint from "lucide-static/icons/lightbulb.svg?raw";
import link from "lucide-static/icons/link.svg?raw";
import moves from "lucide-static/icons/list-ordered.svg?raw";
import map from "lucide-static/icons/map.svg?raw";
import expand from "lucide-static/icons/maximize.svg?raw";
import shrink from "lucide-static/icons/minimize.svg?raw";
import palette from "lucide-static/icons/palette.svg?raw";
import pause from "lucide-static/icons/pause.svg?raw";
import edit from "lucide-static/icons/pencil.svg?raw";
import play from "lucide-static/icons/play.svg?raw";
import plus from "lucide-static/icons/plus.svg?raw";
import puzzle from "lucide-static/icons/puzzle.svg?raw";
import qr from "lucide-static/icons/qr-code.svg?raw";
import restart from "lucide-static/icons/rotate-ccw.svg?raw";
import analyse from "lucide-static/icons/search.svg?raw";
import send from "lucide-static/icons/send.svg?raw";
import settings from "lucide-static/icons/settings.svg?raw";
import share from "lucide-static/icons/share-2.svg?raw";
import skip from "lucide-static/icons/skip-forward.svg?raw";
import options from "lucide-static/icons/sliders-horizontal.svg?raw";
import sparkles from "lucide-static/icons/sparkles.svg?raw";
import stamp from "lucide-static/icons/stamp.svg?raw";
import swords from "lucide-static/icons/swords.svg?raw";
import target from "lucide-static/icons/target.svg?raw";
import remove from "lucide-static/icons/trash-2.svg?raw";
import down from "lucide-static/icons/trending-down.svg?raw";
import up from "lucide-static/icons/trending-up.svg?raw";
import warning from "lucide-static/icons/triangle-alert.svg?raw";
import trophy from "lucide-static/icons/trophy.svg?raw";
import undo from "lucide-static/icons/undo-2.svg?raw";
import person from "lucide-static/icons/user-round.svg?raw";
import people from "lucide-static/icons/users.svg?raw";
import sound from "lucide-static/icons/volume-2.svg?raw";
import silent from "lucide-static/icons/volume-x.svg?raw";
import close from "lucide-static/icons/x.svg?raw";
import quick from "lucide-static/icons/zap.svg?raw";
import { set } from "../dom";

const sources = {
  analyse,
  back,
  backUp,
  check,
  clock,
  close,
  copy,
  crown,
  daily,
  down,
  edit,
  expand,
  flag,
  forward,
  grid,
  handshake,
  help,
  hidden,
  hint,
  history,
  home,
  keyboard,
  learn,
  leave,
  link,
  map,
  more,
  moves,
  medal,
  net,
  options,
  palette,
  paste,
  pause,
  people,
  person,
  play,
  plus,
  promote,
  puzzle,
  qr,
  quick,
  remove,
  restart,
  restore,
  review,
  send,
  settings,
  share,
  shown,
  shrink,
  silent,
  skip,
  sound,
  sparkles,
  stamp,
  statistics,
  swap,
  swords,
  target,
  trophy,
  undo,
  unfold,
  up,
  warning,
};

export type IconName = keyof typeof sources;

/** Each is parsed once. */
const parsed: Partial<Record<IconName, Element>> = {};
const parser = document.createElement("template");

function parse(source: string): Element {
  parser.innerHTML = source;
  return parser.content.firstElementChild as Element;
}

export function icon(name: IconName): Element {
  parsed[name] ??= parse(sources[name]);
  const copy = document.importNode(parsed[name], true);
  set(copy, { class: "icon", "aria-hidden": "true" });
  return copy;
}

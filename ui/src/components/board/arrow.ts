// An arrow across the board, for an SVG that covers it.

import "./arrow.css";
import { svg } from "../../dom";
import { CELL, type Point } from "./geometry";

const BARB = 2.4;

const angleOf = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);

function along([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

/** Arrows bow to their left, so that one coming back keeps clear of the one that went. */
function bowOf(from: Point, to: Point): Point {
  const [angle, length] = [angleOf(from, to), Math.hypot(to[0] - from[0], to[1] - from[1])];
  const middle = along(from, angle, length / 2);
  // Between neighbours there is no room for an arrow, but for one that goes round.
  const depth = Math.max(length * 0.16, 150 / length);
  const left = along(middle, angle - Math.PI / 2, depth);
  const isOnBoard = left.every((at) => at > 0 && at < 100);
  return isOnBoard ? left : along(middle, angle + Math.PI / 2, depth);
}

/** It starts and ends at the edges of the cells that these points are the centres of. */
export function arrow(from: Point, to: Point, isDashed = false): SVGElement {
  const bow = bowOf(from, to);
  const back = angleOf(to, bow);
  const tail = along(from, angleOf(from, bow), CELL * 0.4);
  const tip = along(to, back, CELL * 0.52);
  const shaft = `M${tail}Q${bow} ${along(tip, back, BARB / 2)}`;
  const head = `M${along(tip, back - 0.45, BARB)}L${tip} ${along(tip, back + 0.45, BARB)}Z`;
  return svg(
    "g",
    { class: "arrow", "data-free": isDashed },
    svg("path", { class: "halo", d: shaft + head }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { class: "head", d: head }),
  );
}

// An arrow across the board, for an SVG that covers it.

import "./arrow.css";
import { svg } from "../../dom";
import { CELL, cornerOf, type Point } from "./geometry";

const BARB = 2.4;

const angleOf = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0]);

function along([x, y]: Point, angle: number, length: number): Point {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

/** Whether the curve crosses the number of the board that it ends in. */
function hidesNumber(from: Point, bow: Point, to: Point): boolean {
  const [x, y] = cornerOf(to);
  return Array.from({ length: 20 }, (_, step) => step / 20).some((t) => {
    const at = (axis: 0 | 1) =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bow[axis] + t * t * to[axis];
    return Math.hypot(at(0) - x, at(1) - y) < CELL / 3;
  });
}

/** Arrows bow to their left where they can, so that one coming back keeps clear of the other. */
function bowOf(from: Point, to: Point): Point {
  const [angle, length] = [angleOf(from, to), Math.hypot(to[0] - from[0], to[1] - from[1])];
  const middle = along(from, angle, length / 2);
  // Between neighbours there is no room for an arrow, but for one that goes round.
  const depth = Math.max(length * 0.16, 150 / length);
  const bows = [-1, 1]
    .map((side) => along(middle, angle + (side * Math.PI) / 2, depth))
    .filter((bow) => bow.every((at) => at > 0 && at < 100));
  return bows.find((bow) => !hidesNumber(from, bow, to)) ?? bows[0] ?? middle;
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

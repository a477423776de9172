/**
 * Runs in the page, and lists whatever in the topmost dialog, or else the screen, is clipped, off
 * screen, overlapping or too small to press or to read.
 *
 * `names` may be cut short or broken, `insets` are the safe areas, and with `largeText` any word may
 * be broken.
 */
export async function findLayoutFaults({ names, insets = {}, largeText = false }) {
  // Laying the page out is what asks for the font.
  document.body.getBoundingClientRect();
  await document.fonts.ready;

  const SLACK = 1;
  const front = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const faults = new Set();
  const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
  const safe = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };

  function remembered(find) {
    const known = new Map();
    return (key) => known.get(key) ?? known.set(key, find(key)).get(key);
  }
  const style = remembered((element) => {
    const { overflowX, overflowY, textOverflow, backgroundColor, clipPath, position, fontSize } =
      getComputedStyle(element);
    return { overflowX, overflowY, textOverflow, backgroundColor, clipPath, position, fontSize };
  });
  const edgeOf = remembered((element) => element.getBoundingClientRect());
  const lineage = remembered((it) => (it === front ? [it] : [it, ...lineage(it.parentElement)]));
  const isShown = (element) =>
    element.checkVisibility() && lineage(element).every((it) => style(it).clipPath === "none");
  const scrolls = (it) => style(it).overflowY === "auto" && it.scrollHeight > it.clientHeight + 1;
  const spillsAcross = (box, by) => box.left < by.left - SLACK || box.right > by.right + SLACK;
  const spillsDown = (box, by) => box.top < by.top - SLACK || box.bottom > by.bottom + SLACK;
  const isEmpty = (box) => box.right - box.left <= SLACK || box.bottom - box.top <= SLACK;
  const intersect = (a, b) => ({
    top: Math.max(a.top, b.top),
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });

  function boxesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    // A line's box is taller than its letters.
    const reach = 0.4 * Number.parseFloat(style(node.parentElement).fontSize);
    return [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - reach, bottom: middle + reach };
    });
  }

  /** Lines of text, controls, pictures and the board. */
  const things = [];
  const CONTROLS = "button, input, select, textarea, summary";
  for (const element of front.querySelectorAll(`${CONTROLS}, .board, .player-card, .sign, svg`)) {
    if (element.parentElement.closest(".board, svg, .plot, .select") || !isShown(element)) continue;
    const box = edgeOf(element);
    const label = element.ariaLabel || element.textContent.trim() || element.getAttribute("class");
    const name = `<${element.localName}> ${label}`;
    things.push({ element, name, box });
    const least = Math.min(innerWidth, innerHeight) <= 320 ? 44 : 48;
    if (element.matches(CONTROLS) && Math.min(box.width, box.height) < least - 0.1) {
      faults.add(`${name} is under ${least} px`);
    }
  }
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const name = `“${node.data}”`;
    // Words of no size are there for a screen reader alone.
    const size = Number.parseFloat(style(element).fontSize);
    if (size > 0 && size < 12) faults.add(`${name} is under 12 px`);
    if (element.closest(".board")) continue;
    const isName = names.some((it) => node.data.includes(it));
    const lines = boxesOf(node);
    things.push(...lines.map((box) => ({ element, node, name, box, isName, isText: true })));
    if (largeText || isName || lines.length < 2) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\d]+/gu)) {
      const tops = new Set(boxesOf(node, index, index + word.length).map((it) => it.top));
      if (tops.size > 1) faults.add(`“${word}” is broken across lines`);
    }
  }

  for (const thing of things) {
    const { element, name, isName, isText } = thing;
    let [box, canScrollTo] = [thing.box, false];
    for (const holder of lineage(element).slice(isText ? 0 : 1)) {
      const { overflowX, textOverflow, backgroundColor } = style(holder);
      const edge = edgeOf(holder);
      if (isName && textOverflow === "ellipsis") box = intersect(box, edge);
      const isTile = backgroundColor !== "rgba(0, 0, 0, 0)" || holder.matches("button, label");
      if (overflowX === "visible" && !isTile) continue;
      const isAboveReach = !canScrollTo && box.top < edge.top - holder.scrollTop - SLACK;
      if (scrolls(holder)) canScrollTo = true;
      if (spillsAcross(box, edge) || isAboveReach || (!canScrollTo && spillsDown(box, edge))) {
        faults.add(`${name} spills out of ${holder.className || holder.localName}`);
      }
      if (scrolls(holder) && (spillsAcross(edge, safe) || spillsDown(edge, safe))) {
        if (!lineage(holder).slice(1).some(scrolls)) faults.add("what scrolls is off screen");
      }
    }
    if (spillsAcross(box, safe) || (!canScrollTo && spillsDown(box, safe))) {
      faults.add(`${name} is off screen`);
    }
    // Things that scroll apart, or under a sticky bar, are meant to pass each other.
    const scroller = lineage(element.parentElement).find(
      (it) => scrolls(it) || (style(it).position === "sticky" && lineage(it).some(scrolls)),
    );
    // So are the journey's road and its steps, a face and what it wears, and a board and a ceremony.
    thing.layer =
      element.closest(".road, .rival .medal, .portrait > :is(.mark, .crown), .disc, .ceremony") ??
      scroller;
    thing.box = box;
  }

  for (const [index, a] of things.entries()) {
    for (const b of things.slice(0, index)) {
      if (a.layer !== b.layer || (a.node && a.node === b.node)) continue;
      if (isEmpty(intersect(a.box, b.box))) continue;
      // A choice's input is the tile behind its own words.
      const holds = ({ element, isText }, other) =>
        !isText &&
        (element.matches(".choice > input") ? element.parentElement : element).contains(
          other.element,
        );
      if (!holds(a, b) && !holds(b, a)) faults.add(`${a.name} overlaps ${b.name}`);
    }
  }

  for (const button of front.querySelectorAll(".dialog-actions button, .dialog-head button")) {
    if (!isShown(button) || !spillsDown(edgeOf(button), edgeOf(front))) continue;
    faults.add(`<button> ${button.ariaLabel || button.textContent} is out of view`);
  }

  const board = front.querySelector(".board");
  return {
    size: `${innerWidth}x${innerHeight}`,
    faults: [...faults],
    scrolls: scrolls(document.querySelector("main > *")),
    board: board && JSON.stringify(board.getBoundingClientRect()),
    cell: board?.querySelector("button").getBoundingClientRect().width,
  };
}

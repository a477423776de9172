// A robot presses faster than anyone can, which the page takes for a double tap. So each press
// is dated as if the player had first stopped to think, and no test has to wait.

/** Runs in the page. While `isHurrying` is set, presses keep their real distance in time. */
export function pauseBeforeEachPress() {
  const PAUSE_MS = 60_000;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let [latestPress, aheadMs] = [null, 0];
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (this.type === "pointerdown" && this !== latestPress) {
        latestPress = this;
        if (!window.isHurrying) aheadMs += PAUSE_MS;
      }
      return get.call(this) + aheadMs;
    },
  });
  addEventListener(
    "pointerup",
    ({ timeStamp }) => Object.assign(window, { liftedAt: timeStamp }),
    true,
  );
}

/** Taps at exact gaps, however busy the machine is: each event carries its own time. */
export class Hand {
  /** When the last unhurried tap was, in milliseconds since 1970. */
  #tappedAt = 0;

  /** `pointer` is `touch` or `mouse`. */
  constructor(page, devtools, pointer) {
    Object.assign(this, { page, devtools, pointer });
  }

  /** An unhurried tap on a locator or a point. Returns the point. */
  async tap(target) {
    const point = await pointOf(target);
    this.#tappedAt = Date.now();
    await this.#tap(point, this.#tappedAt, 1);
    return point;
  }

  /** A tap that comes `ms` after the last unhurried one. */
  async tapAfter(ms, target) {
    const point = await pointOf(target);
    await this.#setHurrying(true);
    await this.#tap(point, this.#tappedAt + ms, 2);
    await this.#setHurrying(false);
  }

  /** Presses, lets `happen` run, and then releases. */
  async tapAround(target, happen) {
    const [point, at] = [await pointOf(target), Date.now()];
    await this.#send(true, point, at, 1);
    await happen();
    await this.#send(false, point, at + 80, 1);
    await drawn(this.page);
  }

  /** Dates whatever the page changes from now on to `ms` after the last tap. */
  async dateChanges(ms) {
    await this.page.evaluate((ms) => {
      const at = liftedAt + ms;
      performance.now = () => at;
    }, ms);
  }

  async #tap(point, at, count) {
    // Together, or a busy machine would make it a long press.
    await Promise.all([true, false].map((isDown) => this.#send(isDown, point, at, count)));
    await drawn(this.page);
  }

  #send(isDown, point, at, clickCount) {
    const timestamp = at / 1000;
    if (this.pointer === "touch") {
      const type = isDown ? "touchStart" : "touchEnd";
      return this.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [point],
        timestamp,
      });
    }
    const type = isDown ? "mousePressed" : "mouseReleased";
    const press = { type, ...point, button: "left", clickCount, timestamp };
    return this.devtools.send("Input.dispatchMouseEvent", press);
  }

  #setHurrying(isHurrying) {
    return this.page.evaluate((state) => void Object.assign(window, state), { isHurrying });
  }
}

/** Waits for the page to have handled its input, and painted. */
export function drawn(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

async function pointOf(target) {
  await target.scrollIntoViewIfNeeded?.();
  const { x, y, width = 0, height = 0 } = (await target.boundingBox?.()) ?? target;
  return { x: x + width / 2, y: y + height / 2 };
}

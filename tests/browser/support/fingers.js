// Real touch events, through the DevTools protocol.

export class Fingers {
  #down = new Map();

  constructor(devtools) {
    this.devtools = devtools;
  }

  /** `target` is a locator or a point. */
  async press(target, id = 0) {
    await this.#place("touchStart", target, id);
  }

  async slide(target, id = 0) {
    await this.#place("touchMove", target, id);
  }

  async lift(id = 0) {
    const touchPoints = [this.#down.get(id)];
    this.#down.delete(id);
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  async tap(target) {
    await this.press(target);
    await this.lift();
  }

  async #place(type, target, id) {
    const { x, y, width = 0, height = 0 } = (await target.boundingBox?.()) ?? target;
    this.#down.set(id, { id, x: x + width / 2, y: y + height / 2 });
    const touchPoints = [...this.#down.values()];
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

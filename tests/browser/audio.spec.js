import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";

const placed = (player) => ({ kind: "placed", player, move: "5-5" });
const boardWon = (player) => ({ kind: "boardWon", player, board: 5 });
const PLAIN = "boardDrawn won lost drawn dealt undone hinted right wrong refused lowOnTime".split(
  " ",
);
const CUES = {
  x: placed("x"),
  o: placed("o"),
  boardX: boardWon("x"),
  boardO: boardWon("o"),
  ...Object.fromEntries(PLAIN.map((kind) => [kind, { kind }])),
};
const FRAMES = [
  "x boardX won",
  "o boardO lost",
  "x boardDrawn drawn",
  "x o right",
  "x boardX o boardO wrong",
];
const ON = { on: true, volume: 100 };
const OFF = { on: false, volume: 100 };
/** Decibels, on the scale of `measure`'s `click`. */
const CLICK = -66;

const scripts = [];

test.beforeAll(async () => {
  for (const name of ["index", "effects", "mixer", "music"]) {
    const entry = fileURLToPath(new URL(`../../ui/src/audio/${name}.ts`, import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: "error",
      build: { write: false, lib: { entry, name, formats: ["iife"] } },
    });
    scripts.push(output[0].code);
  }
});

test.beforeEach(async ({ page }) => {
  for (const content of [...scripts, render, measure, seeded].map(String)) {
    await page.addScriptTag({ content });
  }
});

/** Runs in the page, as do the next two. */
function seeded(seed = 1) {
  return () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  };
}

/** Plays each `[channel, notes, start]` at full volume, scheduled just in time as the app does. */
async function render(seconds, parts) {
  const context = new OfflineAudioContext(2, seconds * 48000, 48000);
  const channels = mixer.createMixer(context, 1, 1);
  for (let second = 0; second < seconds; second++) {
    context.suspend(second).then(() => {
      for (const [channel, notes, start] of parts) {
        if (Math.floor(start) === second) mixer.play(channels[channel], notes, start + 0.02);
      }
      context.resume();
    });
  }
  const buffer = await context.startRendering();
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

function measure(sides) {
  const decibels = (samples) =>
    20 * Math.log10(samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0));
  const filter = (samples, [b0, b1, b2, a1, a2]) => {
    const out = new Float32Array(samples.length);
    for (let i = 0, s1 = 0, s2 = 0; i < out.length; i++) {
      const x = samples[i];
      const y = b0 * x + s1;
      s1 = b1 * x - a1 * y + s2;
      s2 = b2 * x - a2 * y;
      out[i] = y;
    }
    return out;
  };
  // The K-weighting of ITU-R BS.1770, at 48 kHz.
  const shelf = [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077];
  const lowCut = [1, -2, 1, -1.99004745, 0.99007225];
  const powers = new Array(sides[0].length / 4800).fill(0);
  for (const side of sides) {
    filter(filter(side, shelf), lowCut).forEach((x, i) => {
      powers[Math.floor(i / 4800)] += (x * x) / 4800;
    });
  }
  const lufs = (run) => 10 * Math.log10(run.reduce((a, b) => a + b) / run.length) - 0.691;
  const moments = powers.slice(3).map((_, i) => lufs(powers.slice(i, i + 4)));
  // No voice reaches the top octave, so whatever an eighth difference leaves is a discontinuity.
  const edges = (side) => [1, 2, 3, 4].reduce((x) => filter(x, [0.25, -0.5, 0.25, 0, 0]), side);
  // How strong each semitone of three octaves is, in each tenth of the first second.
  const print = Array.from({ length: 360 }, (_, cell) => {
    const turn = (2 * Math.PI * 220 * 2 ** ((cell % 36) / 12)) / 48000;
    const from = Math.floor(cell / 36) * 4800;
    const resonator = [1, 0, 0, -2 * Math.cos(turn), 1];
    const [a, b] = filter(sides[0].subarray(from, from + 4800), resonator).slice(-2);
    return Math.hypot(b - a * Math.cos(turn), a * Math.sin(turn));
  });
  return {
    peak: Math.max(...sides.map(decibels)),
    click: Math.max(...sides.map(edges).map(decibels)),
    loudest: Math.max(...moments),
    quietest: Math.min(...moments.slice(1)),
    mean: lufs(powers),
    seconds: (moments.findLastIndex((moment) => moment > -60) + 1) / 10,
    print: print.map((x) => x / Math.hypot(...print)),
  };
}

const cuesOf = (names) => names.split(" ").map((name) => CUES[name]);

function hear(page, names) {
  return page.evaluate(
    async (cues) => measure(await render(5, [["sound", effects.effects(cues, seeded()), 0]])),
    cuesOf(names),
  );
}

/** Checks that it neither clips nor clicks, and with SOUND_FIGURES prints its figures. */
function expectClean(name, { print, ...figures }) {
  if (process.env.SOUND_FIGURES) {
    console.log(name, ...Object.entries(figures).map(([key, x]) => `${key} ${x.toFixed(1)}`));
  }
  expect.soft(figures.peak, `peak of ${name}`).toBeLessThan(-1);
  expect.soft(figures.click, `click in ${name}`).toBeLessThan(CLICK);
}

test.describe("rendered", () => {
  test.slow();

  test("each effect is clean, short, as loud as the others and unlike them", async ({ page }) => {
    const heard = [];
    for (const name of Object.keys(CUES)) {
      const sound = await hear(page, name);
      expectClean(name, sound);
      expect.soft(sound.loudest, name).toBeGreaterThan(-25);
      expect.soft(sound.loudest, name).toBeLessThan(-14);
      expect.soft(sound.seconds, name).toBeLessThan(name.length === 1 ? 0.6 : 4);
      for (const other of heard) {
        const likeness = sound.print.reduce((sum, x, i) => sum + x * other.print[i], 0);
        expect.soft(likeness, `${name} and ${other.name}`).toBeLessThan(0.7);
      }
      heard.push({ name, ...sound });
    }
    expect(Math.abs(heard[0].loudest - heard[1].loudest), "X and O").toBeLessThan(1.5);
  });

  test("the cues of one frame are clean together", async ({ page }) => {
    for (const names of FRAMES) expectClean(names, await hear(page, names));
  });

  test("a win's reward is clean, and as loud as the effects", async ({ page }) => {
    const sound = await page.evaluate(async () =>
      measure(await render(2, [["sound", effects.ARRIVAL, 0]])),
    );
    expectClean("the reward", sound);
    expect(sound.loudest).toBeGreaterThan(-25);
    expect(sound.loudest).toBeLessThan(-14);
  });

  test("a note that is cut short counts as a click", async ({ page }) => {
    const { click } = await page.evaluate(async (cues) => {
      const sides = await render(1, [["sound", effects.effects(cues), 0]]);
      return measure(sides.map((side) => side.fill(0, 24000)));
    }, cuesOf("right"));
    expect(click).toBeGreaterThan(CLICK);
  });

  test("two minutes of music are clean, even and under the effects", async ({ page }) => {
    const piece = await page.evaluate(async () => {
      const bars = music.bars(seeded());
      const bar = (_, i) => ["music", bars.next().value, i * music.BAR_SECONDS];
      return measure(await render(120, Array.from({ length: 50 }, bar)));
    });
    expectClean("music", piece);
    expect(piece.mean).toBeGreaterThan(-28);
    expect(piece.mean).toBeLessThan((await hear(page, "x")).loudest);
    expect(piece.loudest - piece.mean, "no outburst").toBeLessThan(9);
    expect(piece.mean - piece.quietest, "no hole").toBeLessThan(18);
  });

  test("a held key over the music is clean", async ({ page }) => {
    for (const names of ["hinted", "refused", "undone", "x boardX", "x boardX won"]) {
      const flood = await page.evaluate(async (cues) => {
        const bars = music.bars(seeded());
        const bar = (_, i) => ["music", bars.next().value, i * music.BAR_SECONDS];
        const random = seeded();
        const press = (_, i) => ["sound", effects.effects(cues, random), i * effects.SPACING];
        const parts = [...Array.from({ length: 2 }, bar), ...Array.from({ length: 30 }, press)];
        return measure(await render(4, parts));
      }, cuesOf(names));
      expectClean(`held ${names}`, flood);
    }
  });
});

test.describe("live", () => {
  // Watches the page's contexts, what reaches their speakers, and its timers.
  test.beforeEach(async ({ page }) => {
    await page.evaluate(() => {
      Object.assign(window, { contexts: [], timers: new Set() });
      window.AudioContext = class extends AudioContext {
        ear = new AnalyserNode(this, { fftSize: 32768 });
        constructor() {
          super();
          contexts.push(this);
        }
        get destination() {
          return this.ear;
        }
      };
      const { setTimeout, clearTimeout } = window;
      window.setTimeout = (run, delay) => {
        const id = setTimeout(() => timers.delete(id) && run(), delay);
        timers.add(id);
        return id;
      };
      window.clearTimeout = (id) => timers.delete(id) && clearTimeout(id);
    });
  });

  const set = (page, sound, music) => page.evaluate((to) => index.setAudio(to), { sound, music });
  const play = (page, names) => page.evaluate((cues) => index.playCues(cues), cuesOf(names));
  const peak = (page) =>
    page.evaluate(() => {
      const samples = new Float32Array(32768);
      contexts.at(-1).ear.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  const soon = (read) => expect.poll(read, { timeout: 15_000, intervals: [100] });
  const expectHeard = (page) => soon(() => peak(page)).toBeGreaterThan(0.01);
  const expectStates = (page, ...states) =>
    soon(() => page.evaluate(() => contexts.map(({ state }) => state))).toEqual(states);
  const expectNoTimer = (page) => soon(() => page.evaluate(() => timers.size)).toBe(0);
  const setHidden = (page, value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  test("it waits for a gesture, and a gesture ends an interruption", async ({ page }) => {
    await set(page, ON, ON);
    await play(page, "x");
    await expectStates(page);
    await page.keyboard.press("a");
    await expectStates(page, "running");
    await expectHeard(page);
    await page.evaluate(() => contexts[0].suspend());
    await page.mouse.click(5, 5);
    await expectStates(page, "running");
  });

  test("with the music off it sleeps, and wakes for an effect", async ({ page }) => {
    await set(page, ON, ON);
    await page.keyboard.press("a");
    await expectStates(page, "running");
    await expectHeard(page);
    await set(page, ON, OFF);
    await expectStates(page, "suspended");
    await expectNoTimer(page);
    expect(await peak(page)).toBeLessThan(1e-4);
    await page.evaluate(() => index.previewSound());
    await expectHeard(page);
  });

  test("it closes while the page is hidden, and comes back", async ({ page }) => {
    await set(page, ON, ON);
    await page.keyboard.press("a");
    await expectStates(page, "running");
    await setHidden(page, true);
    await play(page, "x");
    await expectStates(page, "closed");
    await expectNoTimer(page);
    await setHidden(page, false);
    await expectStates(page, "closed", "running");
    await expectHeard(page);
  });

  test("effects do not pile up while the device is interrupted", async ({ page }) => {
    await set(page, ON, OFF);
    await page.keyboard.press("a");
    await expectStates(page, "running");
    const waves = await page.evaluate(async (cues) => {
      await contexts[0].suspend();
      contexts[0].resume = () => Promise.reject(new Error("interrupted"));
      let started = 0;
      OscillatorNode.prototype.start = () => started++;
      OscillatorNode.prototype.stop = () => {};
      return Array.from({ length: 20 }, () => index.playCues(cues) ?? started);
    }, cuesOf("o"));
    expect(waves[0]).toBeGreaterThan(0);
    expect(waves.at(-1)).toBeLessThanOrEqual(3 * waves[0]);
  });

  test("with both channels silent it never opens the device", async ({ page }) => {
    await set(page, OFF, { on: true, volume: 0 });
    await page.keyboard.press("a");
    await play(page, "x");
    await expectStates(page);
    await expectNoTimer(page);
  });

  test("it carries on without an audio device", async ({ page }) => {
    await page.evaluate("delete window.AudioContext");
    await set(page, ON, ON);
    await page.keyboard.press("a");
    await play(page, "x boardX won");
    await expectNoTimer(page);
    expect(await page.pageErrors()).toEqual([]);
  });
});

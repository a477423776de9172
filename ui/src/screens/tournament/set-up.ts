// Choosing who plays in a tournament, and on what terms. The core checks it all as it begins.

import { avatar } from "../../components/avatar";
import { button, setEnabled } from "../../components/button";
import { cup } from "../../components/champion";
import { paceField } from "../../components/clock-fields";
import { complain, errorLine, nameInput, toggle, typedIn } from "../../components/controls";
import { icon } from "../../components/icon";
import { card, section } from "../../components/page";
import { onCue } from "../../cues";
import { fill, h, set } from "../../dom";
import type { Entry, PersonView, TournamentTerms, TournamentView } from "../../protocol";
import { on } from "../../shell";
import { repeating } from "../../tap-guard";
import { isAloneAndUnnamed, latest } from "../../views";
import { nameOfPerson, t } from "../../words";
import { describeRefusal } from "../../words/phrases";

type Row = ReturnType<typeof row>;

/** `who` is a person, or the name that a guest's field begins with. */
function row(who: PersonView | string, hasNet: boolean, error: Element, takeOut: () => void) {
  const person = typeof who === "string" ? null : who;
  const input = typeof who === "string" ? nameInput(who, error) : null;
  const net = repeating(
    button({ label: "", icon: "net", shape: "icon", press: () => setNet(!hasNet) }),
  );
  function setNet(on: boolean): void {
    hasNet = on;
    set(net, { role: "switch", "aria-checked": String(on) });
  }
  setNet(hasNet);
  const out = button({ label: "", icon: "close", shape: "icon", press: takeOut });
  const root = h(
    "li",
    "field",
    person && h("p", "", avatar(person.name, person.colour), h("bdi", "", nameOfPerson(person))),
    input,
    net,
    out,
  );

  /** `place` counts from 1. */
  function update(place: number, mayGo: boolean): void {
    const name = person ? nameOfPerson(person) : t.common.player(place);
    if (input) set(input, { placeholder: name, "aria-label": t.settings.nameOf(place) });
    set(net, { "aria-label": t.tournament.netFor(name), title: t.net.name });
    set(out, { "aria-label": t.tournament.remove(name), title: t.tournament.remove(name) });
    setEnabled(out, mayGo);
  }
  const entry = (): Entry => ({
    who: person ? { person: person.id } : { name: input ? typedIn(input) : "" },
    hasNet,
  });
  const portrait = () => avatar(person?.name ?? input?.value.trim() ?? "", person?.colour ?? null);
  return {
    root,
    person,
    input,
    update,
    entry,
    portrait,
    isBlank: () => input?.value.trim() === "",
  };
}

/** It begins with the players of the `last` tournament, or else with everyone on the device. */
export function setUp(last: TournamentView | null, fewest: number, most: number): HTMLElement[] {
  const words = t.tournament;
  // Someone who plays alone and has no name is asked for one, as any guest is.
  const people = isAloneAndUnnamed(latest.people) ? [] : latest.people;
  const terms: TournamentTerms = { ...(last?.terms ?? { quick: true, help: false, clocks: null }) };
  const [list, adders, error] = [h("ul", "entries"), h("div", "adders"), errorLine()];
  let rows: Row[] = [];
  const cast = h("div", "winners");
  const drawCast = () => fill(cast, ...rows.map((it) => it.portrait()));
  list.addEventListener("input", drawCast);

  function add(who: PersonView | string, hasNet = false): Row {
    const added: Row = row(who, hasNet, error, () => {
      rows = rows.filter((it) => it !== added);
      added.root.remove();
      draw();
      adders.querySelector("button")?.focus();
    });
    rows.push(added);
    list.append(added.root);
    return added;
  }

  function adder(who: PersonView | string, label: string): HTMLButtonElement {
    function press(): void {
      const { root } = add(who);
      draw();
      root.querySelector<HTMLElement>("input, button")?.focus();
    }
    return button({ label, icon: "plus", press, disabled: rows.length >= most });
  }

  function draw(): void {
    for (const [index, it] of rows.entries()) it.update(index + 1, rows.length > fewest);
    drawCast();
    const absent = people.filter((it) => !rows.some(({ person }) => person === it));
    fill(
      adders,
      ...absent.map((it) => adder(it, words.add(nameOfPerson(it)))),
      adder("", words.guest),
    );
  }

  /** Spare fields that are left blank are nobody. */
  function begin(): void {
    const filled = rows.filter((it) => !it.isBlank());
    const entries = (filled.length < fewest ? rows : filled).map((it) => it.entry());
    on("tournament", { kind: "begin", entries, terms });
  }

  onCue(list, (cue) => {
    if (cue.kind !== "refused") return;
    const isMissing = cue.reason.kind === "nameMissing";
    const guests = rows.filter((it) => it.input && it.isBlank() === isMissing);
    const input = guests.at(isMissing ? 0 : -1)?.input ?? list;
    complain(input, error, describeRefusal(cue.reason));
    input.focus();
    list.addEventListener("input", () => complain(input, error, ""), { once: true });
  });

  for (const { seat, hasNet } of last?.entrants ?? []) {
    const person = seat.kind === "person" && people.find(({ id }) => id === seat.id);
    add(person || ("name" in seat ? seat.name : ""), hasNet);
  }
  for (const person of last ? [] : people.slice(0, most)) add(person);
  while (rows.length < fewest) add("");
  draw();

  const legend = h("p", "soft legend", icon("net"), `${t.net.name}. ${t.net.detail}`);
  return [
    h(
      "div",
      "night entrants",
      h("div", "champion", cup(), cast),
      h("p", "", words.about(fewest, most)),
    ),
    section(t.match.players, card(list, error, adders, legend)),
    card(
      toggle(words.quick, terms.quick, (on) => (terms.quick = on), words.quickDetail),
      toggle(t.settings.help, terms.help, (on) => (terms.help = on)),
      paceField(terms.clocks, (clocks) => (terms.clocks = clocks)),
    ),
    h("div", "start", button({ label: words.begin, primary: true, press: begin })),
  ];
}

// Lets a dialog follow the view, as a screen does.

import type { PersonView, View } from "./protocol";

export let latest: View;
const followers = new Set<{ owner: Element; draw(view: View): void }>();

/** Calls `draw` with each later view, for as long as `owner` is on the page. */
export function onView(owner: Element, draw: (view: View) => void): void {
  followers.add({ owner, draw });
}

export function publish(view: View): void {
  latest = view;
  for (const follower of followers) {
    if (follower.owner.isConnected) follower.draw(view);
    else followers.delete(follower);
  }
}

/** The core always has one. */
export function currentPerson({ people, current }: View): PersonView {
  return people.find(({ id }) => id === current) as PersonView;
}

/** Someone who plays alone is never asked for a name, and has nobody to choose between. */
export const isAloneAndUnnamed = (people: PersonView[]): boolean =>
  people.length === 1 && !people[0]?.name;

// The web app's saved files, reached from any page of its origin.

import { SUBFOLDER } from "./static-server.js";

export const DATABASE = `super-tic-tac-toe:${SUBFOLDER}`;

/** Runs in the page. Puts `files` in place of all that is there, if given, and returns what is. */
async function exchange({ name, files }) {
  const finished = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = request.onabort = () => reject(request.error);
    });
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const name of ["files", "revision"]) opening.result.createObjectStore(name);
  };
  const database = await finished(opening);
  const transaction = database.transaction("files", files ? "readwrite" : "readonly");
  const store = transaction.objectStore("files");
  if (files) store.clear();
  for (const [name, text] of Object.entries(files ?? {})) store.put(text, name);
  const [names, texts] = [store.getAllKeys(), store.getAll()];
  await finished(transaction);
  database.close();
  return Object.fromEntries(names.result.map((name, at) => [name, texts.result[at]]));
}

/** The text of each file, by its name. */
export const readFiles = (page, name = DATABASE) => page.evaluate(exchange, { name });
export const writeFiles = (page, files, name = DATABASE) =>
  page.evaluate(exchange, { name, files });

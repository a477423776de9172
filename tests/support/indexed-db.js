// The web app's saved files, reached from any page of its origin.

/** Runs in the page. Puts `files` in place of all that is there, if given, and returns what is. */
async function exchange(files) {
  const finished = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = request.onabort = () => reject(request.error);
    });
  const opening = indexedDB.open("super-tic-tac-toe", 1);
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
export const readFiles = (page) => page.evaluate(exchange);
export const writeFiles = (page, files) => page.evaluate(exchange, files);

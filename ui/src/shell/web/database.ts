// Each address has its own database. The first release had one for the whole origin, which an
// address copies at its first launch, and leaves for any other.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface Schema extends DBSchema {
  files: { key: string; value: string };
  /** How many changes have been committed, by any tab. */
  revision: { key: 0; value: number };
}

type Database = IDBPDatabase<Schema>;
type Entry = [name: string, text: string];

const SHARED = "super-tic-tac-toe";
/** Of the database, and of the lock on it. This runs in a worker, from the app's `assets` folder. */
export const NAME = `${SHARED}:${new URL("..", location.href).pathname}`;

export async function openDatabase(): Promise<Database> {
  return (await openExisting(NAME)) ?? create(await sharedFiles());
}

async function openExisting(name: string): Promise<Database | undefined> {
  let isMissing = false;
  const opening = openDB<Schema>(name, 1, {
    upgrade(_database, _from, _to, transaction) {
      isMissing = true;
      transaction.done.catch(() => {});
      transaction.abort();
    },
  });
  return opening.catch((error) => (isMissing ? undefined : Promise.reject(error)));
}

async function sharedFiles(): Promise<Entry[]> {
  const database = await openExisting(SHARED);
  if (!database) return [];
  // A tab of that release stops when it loses its lock, so it plays no move that the copy lacks.
  await navigator.locks?.request(SHARED, { steal: true }, () => {});
  const { store } = database.transaction("files");
  const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  database.close();
  return names.map((name, at) => [name, texts[at] as string]);
}

/** In one transaction, so there is either no database or one with every file. */
function create(entries: Entry[]): Promise<Database> {
  return openDB<Schema>(NAME, 1, {
    upgrade(database, _from, _to, transaction) {
      database.createObjectStore("revision");
      const files = database.createObjectStore("files");
      // A failure fails the opening too, and is told from there.
      Promise.allSettled([
        transaction.done,
        ...entries.map(([name, text]) => files.put(text, name)),
      ]);
    },
  });
}

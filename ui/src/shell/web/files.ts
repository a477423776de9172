// The saved files, as text in IndexedDB. Only one tab may write them.

import type { IDBPDatabase, IDBPObjectStore } from "idb";
import type { Files } from "../../../core/core";
import { NAME, openDatabase, type Schema } from "./database";

type Store = IDBPObjectStore<Schema, ["files", "revision"], "files", "readwrite">;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Safari drops the connection of a page in the background, so a failure gets a new one. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    connection ??= openDatabase();
    return await use(await connection);
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    throw error;
  }
}

/** The newest tab takes the lock, and does not wait: the one before may be frozen. */
function takeOver(onLost: () => void): Promise<void> {
  return new Promise((taken) => {
    const hold = () => new Promise<never>(() => taken());
    const lose = ({ name }: DOMException) => (name === "AbortError" ? onLost() : taken());
    if (navigator.locks) navigator.locks.request(NAME, { steal: true }, hold).catch(lose);
    else taken();
  });
}

/** Takes the files from any other tab, and calls `onLost` once another has taken them in turn. */
export async function openFiles(onLost: () => void): Promise<Files> {
  await takeOver(onLost);
  let revision: number;
  try {
    revision = (await withDatabase((database) => database.get("revision", 0))) ?? 0;
  } catch (error) {
    return outOfReach(error);
  }

  /** A tab hears late that it has lost the lock, so each change also checks that none came between. */
  const commit = (change: (files: Store) => Promise<unknown>, { counted } = { counted: true }) =>
    withDatabase(async (database) => {
      const all = database.transaction(["files", "revision"], "readwrite", {
        durability: "strict",
      });
      const write = async () => {
        if (((await all.objectStore("revision").get(0)) ?? 0) !== revision) {
          onLost();
          throw new Error("another tab has saved");
        }
        await change(all.objectStore("files"));
        if (counted) await all.objectStore("revision").put(revision + 1, 0);
      };
      await Promise.all([write(), all.done]);
      if (counted) revision++;
    });

  return {
    read: (name) => withDatabase((database) => database.get("files", name)),
    write: (name, text) => commit((files) => files.put(text, name)),
    rename: (from, to) =>
      commit(async (files) => {
        const text = await files.get(from);
        if (text === undefined) throw new Error(`there is no ${from}`);
        await Promise.all([files.put(text, to), files.delete(from)]);
      }),
    replace: (name, previous, text) =>
      commit(async (files) => {
        const old = await files.get(name);
        await Promise.all([old !== undefined && files.put(old, previous), files.put(text, name)]);
      }),
    // A full store refuses any transaction that puts, and this is the one that makes room.
    remove: (name) => commit((files) => files.delete(name), { counted: false }),
  };
}

/** A browser that forbids storage has no saves. After any other failure there may be some. */
function outOfReach(error: unknown): Files {
  const refuse = () => Promise.reject(error);
  const isForbidden = error instanceof DOMException && error.name === "SecurityError";
  const read = isForbidden ? async () => undefined : refuse;
  return { read, write: refuse, rename: refuse, remove: refuse, replace: refuse };
}

// The saved files, as text in IndexedDB. Only one tab may write them.

import type { IDBPDatabase, IDBPObjectStore } from "idb";
import type { Change, Files } from "../../../core/core";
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
  const commit = (change: (files: Store) => Promise<unknown>, { counted }: { counted: boolean }) =>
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
    list: () => withDatabase((database) => database.getAllKeys("files")),
    read: (name) => withDatabase((database) => database.get("files", name)),
    apply: (changes) =>
      commit(
        async (files) => {
          for (const change of changes) await make(change, files);
        },
        // A full store refuses any transaction that puts, and one that only removes makes room.
        { counted: changes.some(([kind]) => kind !== "remove") },
      ),
  };
}

async function make(change: Change, files: Store): Promise<unknown> {
  const name = change[1];
  if (change[0] === "write") return files.put(change[2], name);
  if (change[0] === "remove") return files.delete(name);
  const text = await files.get(name);
  return text !== undefined && Promise.all([files.put(text, change[2]), files.delete(name)]);
}

/** A browser that forbids storage has no saves. After any other failure there may be some. */
function outOfReach(error: unknown): Files {
  const refuse = () => Promise.reject(error);
  const isForbidden = error instanceof DOMException && error.name === "SecurityError";
  if (isForbidden) return { list: async () => [], read: async () => undefined, apply: refuse };
  return { list: refuse, read: refuse, apply: refuse };
}

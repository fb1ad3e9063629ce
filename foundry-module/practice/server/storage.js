/** Worlds at rest, in IndexedDB, so that they outlive every tab. */

/** @import { World } from "./world.js" */

const STORE = "worlds";

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("overbear-practice");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(ask) {
  const transaction = (await database).transaction(STORE, "readwrite", { durability: "relaxed" });
  const request = ask(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @type {(name: string) => Promise<World | undefined>} */
export const loadWorld = (name) => transact((store) => store.get(name));

/** @type {(name: string, world: World) => Promise<unknown>} */
export const saveWorld = (name, world) => transact((store) => store.put(world, name));

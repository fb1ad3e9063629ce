/** This tab's copy of the world, and the one document object that stands for each UUID. */

import { LISTS, applyWrite, locate, parseUuid, uuidOf } from "../server/world.js";
import { Collection } from "./collection.js";

/** @import { World } from "../server/world.js" */
/** @import { Data } from "./utils.js" */
/** @import { Context, Document } from "./documents/document.js" */

export const store = {
  /** @type {World} */
  world: { id: "", settings: {}, users: [], actors: [], scenes: [], combats: [], messages: [] },
  /** Rises with each write, so that documents know when to look their data up again. */
  revision: 0,
  /** @type {string[]} The ids of connected users. */
  online: [],
  /** @type {Record<string, string[]>} Targeted token ids, by user. */
  targets: {},
  /** @type {string | null} The id of the scene that this tab has turned to, from the active one. */
  viewed: null,
};

/** @type {Record<string, new (data: Data, context: Context) => Document>} The system swaps in its subclasses. */
export const documentClasses = {};

/** @type {Map<string, Document>} */
const documents = new Map();

/** @type {Map<string, Data>} What has been found since the last write. */
const sources = new Map();

/**
 * A document's data. That of an unlinked token's actor is costly to make, so it is kept.
 * @param {string} uuid
 */
export function sourceAt(uuid) {
  const source = sources.get(uuid) ?? locate(store.world, uuid);
  if (source) sources.set(uuid, source);
  return source;
}

/** @param {import("../server/world.js").Write} write To documents, as the server has sent it. */
export function storeWrite(write) {
  applyWrite(store.world, write);
  store.revision += 1;
  sources.clear();
}

/**
 * @param {string} uuid Of a document that is known to exist.
 * @returns {any}
 */
export function documentAt(uuid) {
  if (!documents.has(uuid)) {
    const { parent, type } = parseUuid(uuid);
    const context = { uuid, parent: parent && documentAt(parent) };
    new documentClasses[type](sourceAt(uuid) ?? {}, context);
  }
  return documents.get(uuid);
}

/** @param {Document} document From its constructor, as a subclass's may go on to look it up. */
export const remember = (document) => documents.set(document.uuid, document);

/** @param {string} uuid Of a changed document. A world's actor is reset with its tokens' copies. */
export function resetPrepared(uuid) {
  for (const [key, document] of documents) if (key.endsWith(uuid)) document.reset();
}

/** @param {string} uuid Of a deleted document. */
export function forget(uuid) {
  for (const key of documents.keys()) if (`${key}.`.startsWith(`${uuid}.`)) documents.delete(key);
}

/** @param {string | null | undefined} uuid */
export const fromUuidSync = (uuid) => (uuid && sourceAt(uuid) ? documentAt(uuid) : null);

/** @param {string | null | undefined} uuid */
export const fromUuid = async (uuid) => fromUuidSync(uuid);

/**
 * @param {string} type
 * @param {Document | null} [parent]
 * @returns {Collection<any>}
 */
export function collectionOf(type, parent = null) {
  return new Collection(() => {
    /** @type {Data} */
    const holder = parent?._source ?? store.world;
    return (holder[LISTS[type]] ?? []).map((/** @type {Data} */ { _id }) =>
      documentAt(uuidOf(parent?.uuid ?? null, type, _id)),
    );
  });
}

/** @type {(() => void)[]} */
const views = [];
let redrawDue = false;

/** @param {() => void} draw Called now, and again after anything changes. */
export function watch(draw) {
  views.push(draw);
  draw();
}

export function redraw() {
  if (redrawDue) return;
  redrawDue = true;
  queueMicrotask(() => {
    redrawDue = false;
    for (const draw of views) draw();
  });
}

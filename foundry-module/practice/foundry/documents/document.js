import { pageOptions } from "../../options.js";
import { ownershipLevel } from "../../server/permissions.js";
import { locate, parseUuid } from "../../server/world.js";
import { CONST } from "../constants.js";
import { documentAt, store } from "../store.js";
import { Strict } from "../strict.js";
import { deepClone, getProperty } from "../utils.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./writes.js";

/** @import { Data } from "../utils.js" */

/** A live view of one record of the world. A deleted document keeps the data it last had. */
export class Document extends Strict {
  static documentName = "";

  /** @type {Data} */
  #source = {};
  #revision = -1;
  /** @type {any} */
  #parent;

  /** @param {string} uuid */
  constructor(uuid) {
    super();
    const { parent, type, id } = parseUuid(uuid);
    this.uuid = uuid;
    this.id = id;
    this.documentName = type;
    this.#parent = parent && documentAt(parent);
    this.#source = this._source;
  }

  /** @type {(data: Data, options?: Data) => Promise<any>} */
  static async create(data, { parent = null, ...options } = {}) {
    if (parent)
      return (await parent.createEmbeddedDocuments(this.documentName, [data], options))[0];
    return (await this.createDocuments([data], options))[0];
  }

  /** @type {(data: Data[], options?: Data) => Promise<any[]>} */
  static createDocuments(data, options = {}) {
    return createDocuments(this.documentName, null, data, options);
  }

  /** @type {(ids: string[], options?: Data) => Promise<any[]>} */
  static deleteDocuments(ids, options = {}) {
    return deleteDocuments(this.documentName, null, ids, options);
  }

  /**
   * A subclass's chance to check and complete the data of a new document.
   * @param {Data} data
   */
  static _prepareCreation(data) {
    return data;
  }

  /** @returns {Data} */
  get _source() {
    if (this.#revision !== store.revision) {
      this.#source = locate(store.world, this.uuid) ?? this.#source;
      this.#revision = store.revision;
    }
    return this.#source;
  }

  get _id() {
    return this.id;
  }

  get parent() {
    return this.#parent;
  }

  get pack() {
    return null;
  }

  /** @returns {Data} */
  get flags() {
    return this._source.flags;
  }

  get _stats() {
    return this._source._stats;
  }

  get isOwner() {
    return this.testUserPermission({ id: pageOptions.user }, "OWNER");
  }

  /**
   * @param {{id: string}} user
   * @param {keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS | number} permission
   */
  testUserPermission(user, permission, { exact = false } = {}) {
    const needed =
      typeof permission === "number" ? permission : CONST.DOCUMENT_OWNERSHIP_LEVELS[permission];
    const level = ownershipLevel(store.world, user.id, this.uuid);
    return exact ? level === needed : level >= needed;
  }

  /** @returns {boolean} */
  get hasPlayerOwner() {
    return store.world.users.some(
      ({ _id, role }) =>
        role < CONST.USER_ROLES.ASSISTANT && this.testUserPermission({ id: _id }, "OWNER"),
    );
  }

  toObject() {
    return deepClone(this._source);
  }

  toJSON() {
    return this.toObject();
  }

  /** @type {(scope: string, key: string) => any} */
  getFlag(scope, key) {
    return getProperty(this.flags, `${checkedScope(scope)}.${key}`);
  }

  /** @type {(scope: string, key: string, value: unknown) => Promise<unknown>} */
  async setFlag(scope, key, value) {
    return this.update({ [`flags.${checkedScope(scope)}.${key}`]: value });
  }

  /** @type {(scope: string, key: string) => Promise<unknown>} */
  async unsetFlag(scope, key) {
    if (this.getFlag(scope, key) === undefined) return this;
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  /**
   * @param {Data} changes
   * @param {Data} options
   * @returns {Promise<any>} The document, or undefined if nothing changed.
   */
  async update(changes = {}, options = {}) {
    const updates = [{ ...changes, _id: this.id }];
    const written = this.parent
      ? this.parent.updateEmbeddedDocuments(this.documentName, updates, options)
      : updateDocuments(this.documentName, null, updates, options);
    return (await written)[0];
  }

  /** @param {Data} options */
  async delete(options = {}) {
    const written = this.parent
      ? this.parent.deleteEmbeddedDocuments(this.documentName, [this.id], options)
      : deleteDocuments(this.documentName, null, [this.id], options);
    return (await written)[0];
  }

  /** @type {(type: string, data: Data[], options?: Data) => Promise<any[]>} */
  createEmbeddedDocuments(type, data, options = {}) {
    return createDocuments(type, this, data, options);
  }

  /** @type {(type: string, updates: Data[], options?: Data) => Promise<any[]>} */
  updateEmbeddedDocuments(type, updates, options = {}) {
    return updateDocuments(type, this, updates, options);
  }

  /** @type {(type: string, ids: string[], options?: Data) => Promise<any[]>} */
  deleteEmbeddedDocuments(type, ids, options = {}) {
    return deleteDocuments(type, this, ids, options);
  }

  /**
   * On the writer's tab, after the `preUpdate` hook. False cancels the update.
   * @type {(changed: Data, options: Data) => boolean}
   */
  _allowUpdate(_changed, _options) {
    return true;
  }

  /**
   * On every tab, just before an update lands. What it returns runs after the `update` hook.
   * @type {(changed: Data, options: Data, userId: string) => (() => void) | void}
   */
  _onUpdating(_changed, _options, _userId) {}
}

/** The packages that may keep flags. */
export const flagScopes = new Set(["core", "world", pageOptions.system]);

/** @param {string} scope */
function checkedScope(scope) {
  if (!flagScopes.has(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  return scope;
}

/**
 * A base class for documents that show these fields of their source as properties.
 * @template {string} Field
 * @param {Field[]} fields
 * @returns {typeof Document & (new (...args: any[]) => Readonly<Record<Field, any>>)}
 */
export function documentWith(...fields) {
  class WithFields extends Document {}
  for (const field of fields) {
    Object.defineProperty(WithFields.prototype, field, {
      get() {
        return this._source[field];
      },
    });
  }
  return /** @type {any} */ (WithFields);
}

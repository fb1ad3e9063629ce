import { Strict } from "./strict.js";

/**
 * A live, read-only view of documents. As in Foundry, it iterates over values, not entries.
 * @template {{id: string}} T
 */
export class Collection extends Strict {
  #list;

  /** @param {() => T[]} list */
  constructor(list) {
    super();
    this.#list = list;
  }

  get contents() {
    return this.#list();
  }

  get size() {
    return this.contents.length;
  }

  [Symbol.iterator]() {
    return this.contents.values();
  }

  values() {
    return this.contents.values();
  }

  keys() {
    return this.map(({ id }) => id).values();
  }

  /** @param {string | null | undefined} id */
  get(id) {
    return this.find((each) => each.id === id);
  }

  /** @param {string} id */
  has(id) {
    return this.some((each) => each.id === id);
  }

  /** @param {string} name */
  getName(name) {
    return this.find((each) => "name" in each && each.name === name);
  }

  /** @param {(each: T) => unknown} test */
  find(test) {
    return this.contents.find(test);
  }

  /** @param {(each: T) => unknown} test */
  filter(test) {
    return this.contents.filter(test);
  }

  /** @param {(each: T) => unknown} test */
  some(test) {
    return this.contents.some(test);
  }

  /** @param {(each: T) => void} visit */
  forEach(visit) {
    this.contents.forEach(visit);
  }

  /**
   * @template U
   * @param {(each: T) => U} convert
   */
  map(convert) {
    return this.contents.map(convert);
  }
}

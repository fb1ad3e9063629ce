import { pageOptions } from "../options.js";
import { TokenRuler } from "./ruler.js";
import { strict } from "./strict.js";

/** @typedef {{id: string, name: string, img: string, hud?: boolean, _id?: string}} Status */

/**
 * v14's list of statuses: still an array, but also read and written by id.
 * @param {Status[]} list
 */
function indexedById(list) {
  /** @param {string | symbol} key */
  const isId = (key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(list, {
    get: (_, key) => (isId(key) ? list.find(({ id }) => id === key) : Reflect.get(list, key)),
    has: (_, key) => key in list || list.some(({ id }) => id === key),
    set(_, key, status) {
      if (!isId(key)) return Reflect.set(list, key, status);
      const index = list.findIndex(({ id }) => id === key);
      list[index < 0 ? list.length : index] = status;
      return true;
    },
  });
}

/** @type {Status[]} */
let statuses = [];

export const CONFIG = strict("CONFIG", {
  get statusEffects() {
    return statuses;
  },
  set statusEffects(list) {
    statuses = pageOptions.generation >= 14 ? indexedById([...list]) : list;
  },
  Token: strict("CONFIG.Token", { rulerClass: TokenRuler }),
  time: { roundTime: 0, turnTime: 0 },
});

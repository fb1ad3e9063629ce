/** Settings in their three scopes, and the world's clock, which Foundry keeps as one of them. */

import { pageOptions } from "../options.js";
import { applyWrite } from "../server/world.js";
import { send } from "./documents/writes.js";
import { Hooks, callGuarded } from "./hooks.js";
import { redraw, store } from "./store.js";
import { strict } from "./strict.js";
import { deepClone } from "./utils.js";

/** @import { Write } from "../server/world.js" */
/** @import { Data } from "./utils.js" */

const TIME = "core.time";

/**
 * Each seat stands for a browser of its own, so client settings are kept per user.
 * @param {string} id
 */
const storageKey = (id) => `practice.${pageOptions.user}.${id}`;

/** @type {(id: string, value: unknown) => void} */
export const storeClientSetting = (id, value) =>
  localStorage.setItem(storageKey(id), JSON.stringify(value));

/** @type {(id: string) => any} */
export const storedClientSetting = (id) =>
  JSON.parse(localStorage.getItem(storageKey(id)) ?? "null");

/** @type {(namespace: string, key: string) => Data} */
function registered(namespace, key) {
  const setting = settings.settings.get(`${namespace}.${key}`);
  if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return setting;
}

/** @type {(id: string, value: unknown, options?: Data) => Promise<void>} */
const storeWorldSetting = (id, value, options = {}) =>
  send("update", "Setting", null, [{ _id: id, value }], options);

export const settings = strict("game.settings", {
  /** @type {Map<string, Data>} */
  settings: new Map(),
  /** @type {Map<string, Data>} */
  menus: new Map(),

  /** @type {(namespace: string, key: string, config: Data) => void} */
  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    settings.settings.set(id, { scope: "client", ...config, id, namespace, key });
  },

  /** @type {(namespace: string, key: string, config: Data) => void} */
  registerMenu(namespace, key, config) {
    settings.menus.set(`${namespace}.${key}`, config);
  },

  /** @type {(namespace: string, key: string) => any} */
  get(namespace, key) {
    const { id, scope, type, default: fallback } = registered(namespace, key);
    const stored =
      scope === "client"
        ? storedClientSetting(id)
        : scope === "user"
          ? store.world.users.find(({ _id }) => _id === pageOptions.user)?.settings?.[namespace]?.[
              key
            ]
          : store.world.settings[id];
    const value = deepClone(stored ?? fallback);
    return value != null && [String, Number, Boolean].includes(type) ? type(value) : value;
  },

  /** @type {(namespace: string, key: string, value: unknown) => Promise<unknown>} */
  async set(namespace, key, value) {
    const { id, scope } = registered(namespace, key);
    if (JSON.stringify(value) === JSON.stringify(settings.get(namespace, key))) return value;
    if (scope === "world") return storeWorldSetting(id, value).then(() => value);
    if (scope === "client") storeClientSetting(id, value);
    else
      await send(
        "update",
        "User",
        null,
        [{ _id: pageOptions.user, settings: { [namespace]: { [key]: value } } }],
        {},
      );
    announce(id);
    return value;
  },
});

/** @param {string} id */
function announce(id) {
  const setting = settings.settings.get(id);
  if (setting?.onChange)
    callGuarded(`onChange of ${id}`, setting.onChange, [
      settings.get(setting.namespace, setting.key),
    ]);
}

export const time = strict("game.time", {
  /** @returns {number} */
  get worldTime() {
    return store.world.settings[TIME] ?? 0;
  },

  /** @type {(seconds: number, options?: Data) => Promise<number>} */
  async advance(seconds, options) {
    await storeWorldSetting(TIME, time.worldTime + seconds, options);
    return time.worldTime;
  },
});

/** @type {(write: Write, userId: string) => void} */
export function receiveSetting(write, userId) {
  const [{ _id: id, value }] = write.data;
  const before = time.worldTime;
  applyWrite(store.world, write);
  if (id === TIME) Hooks.callAll("updateWorldTime", value, value - before, write.options, userId);
  else {
    announce(id);
    Hooks.callAll(
      "updateSetting",
      strict("Setting", { key: id, value }),
      { value },
      write.options,
      userId,
    );
  }
  redraw();
}

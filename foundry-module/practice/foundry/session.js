/** Joining the world, and what this tab does with each kind of message from the server. */

import { pageOptions } from "../options.js";
import { connection } from "../server/connection.js";
import { setTargets } from "./canvas.js";
import { users } from "./documents/user.js";
import { receiveWrite } from "./documents/writes.js";
import { Hooks } from "./hooks.js";
import { receiveSetting } from "./settings.js";
import { dispatchSocketEvent } from "./socket.js";
import { redraw, store } from "./store.js";

/** @param {string[]} online */
function setPresence(online) {
  const before = store.online;
  store.online = online;
  for (const user of users) {
    if (user.isSelf || user.active === before.includes(user.id)) continue;
    if (!user.active) setTargets(user.id, []);
    Hooks.callAll("userConnected", user, user.active);
  }
  redraw();
}

export async function joinWorld() {
  connection.on("welcome", ({ world, online, targets }) =>
    Object.assign(store, { world, online, targets }),
  );
  connection.on("write", ({ write, userId }) =>
    (write.type === "Setting" ? receiveSetting : receiveWrite)(write, userId),
  );
  connection.on("presence", ({ online }) => setPresence(online));
  connection.on("targets", ({ userId, tokenIds }) => setTargets(userId, tokenIds));
  connection.on("socket", ({ event, data, senderId }) =>
    dispatchSocketEvent(event, data, senderId),
  );
  connection.on("line", ({ online }) => dispatchSocketEvent(online ? "connect" : "disconnect"));
  connection.on("reset", () => location.reload());
  await connection.join();
  if (!users.has(pageOptions.user))
    throw new Error(`There is no seat "${pageOptions.user}". Try ${[...users.keys()].join(", ")}.`);
}

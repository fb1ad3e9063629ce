/** The bar above the table, and the list of who is at it. */

import { DialogV2 } from "../foundry/applications.js";
import { currentUser, users } from "../foundry/documents/user.js";
import { watch } from "../foundry/store.js";
import { GRIDS, addressWith, pageOptions } from "../options.js";
import { AddingWindow } from "../party/adding.js";
import { connection } from "../server/connection.js";
import { toggleChat } from "./chat.js";
import { button, byId, fill, h } from "./dom.js";
import { pairingFragment } from "./pairing.js";
import { offerPause } from "./pause.js";
import { SettingsWindow } from "./settings-window.js";
import { toggleTheme } from "./theme.js";

/** @import { User } from "../foundry/documents/user.js" */

async function reset() {
  const content =
    "<p>Put every creature back as it started, and clear the combat and the chat?</p>";
  if (await DialogV2.confirm({ window: { title: "Reset the table" }, content }))
    connection.send({ kind: "reset" });
}

/** @param {User} user */
function seat(user) {
  const label = user.name.replace("'s player", "");
  if (user.isSelf) return h("span", { "aria-current": "true", title: "Your seat" }, label);
  const href = addressWith("user", user.id);
  const onclick = () => link.setAttribute("href", href + (user.isGM ? pairingFragment() : ""));
  const link = h(
    "a",
    { href, target: "_blank", title: `Open a tab as ${user.name}`, onclick },
    label,
  );
  return link;
}

/** @param {number} generation */
function version(generation) {
  const current = generation === pageOptions.generation;
  return h(
    "a",
    {
      href: addressWith("v", String(generation)),
      "aria-current": current && "true",
      title: `Imitate Foundry v${generation}`,
    },
    `v${generation}`,
  );
}

function gridChoice() {
  const options = Object.keys(GRIDS).map((value) => {
    const label = value[0].toUpperCase() + value.slice(1).replaceAll("-", " ");
    return h("option", { value, selected: value === pageOptions.grid }, label);
  });
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) =>
    location.assign(
      addressWith("grid", target.value) + (currentUser().isGM ? pairingFragment() : ""),
    );
  return h(
    "select",
    { id: "grid", "aria-label": "Grid", title: "Each grid has a table of its own", onchange },
    ...options,
  );
}

export function showHeader() {
  const settingsWindow = new SettingsWindow();
  const addingWindow = new AddingWindow();
  const chatToggle = button("Hide chat", () => {
    chatToggle.textContent = toggleChat() ? "Hide chat" : "Show chat";
  });
  document.title = `${currentUser().name} · Overbear practice table`;
  byId("toolbar").append(
    h("span.caption", {}, "Seat"),
    h("nav.segments", { "aria-label": "Seats" }, ...users.map(seat)),
    h("nav.segments", { "aria-label": "Foundry version" }, version(13), version(14)),
    gridChoice(),
    offerPause(),
    chatToggle,
    button("Theme", toggleTheme, { title: "Switch between light and dark" }),
    button("Settings", () => settingsWindow.render(true)),
    button("Reset", reset),
  );
  if (currentUser().isGM)
    byId("players").before(
      button("Add creature", () => addingWindow.render(true), { id: "add-button" }),
    );
  watch(() => {
    const present = users.filter((user) => user.active);
    fill(
      byId("players-active"),
      ...present.map(({ id, name, color }) =>
        h("li.player", { "data-user-id": id, style: `--user: ${color}` }, name),
      ),
    );
  });
}

/** The connection indicator. It never nags; a click explains the state, and how to mend it. */

import { board, host, isConnected } from "../link/board.js";
import { daemonAddress, link, moduleVersion } from "../link/daemon.js";
import { diagnose, versionMismatch } from "../link/diagnosis.js";
import { phrase, words } from "../words.js";
import { dock } from "./dock.js";
import { button, el } from "./dom.js";
import { isShowing, showPanel } from "./panel-shelf.js";

const TOPIC = "link";

export function showIndicator() {
  const label = el("span");
  const toggle = () => (isShowing(TOPIC) ? showPanel(TOPIC, null) : explain());
  const indicator = button(label, toggle, {
    id: "overbear-status",
    class: "overbear-surface",
    "data-keyboard-focus": "true",
  });
  dock.prepend(indicator);

  let toldOfMismatch = false;
  const update = () => {
    const state = stateOfLink();
    const isNews = state !== indicator.dataset.state;
    if (isNews) showPanel(TOPIC, null);
    indicator.dataset.state = state;
    indicator.dataset.role = roleOfTab();
    indicator.classList.toggle("is-mismatched", versionMismatch() !== null);
    label.textContent = words(`indicator.${state}`);
    // While it is connected, only the colour of its dot shows how things stand.
    const inFull = versionMismatch() ? "mismatched" : "connectedInFull";
    indicator.ariaLabel = state === "connected" ? words(`indicator.${inFull}`) : null;

    // The GM is told unasked only of what would otherwise go wrong in silence.
    const newMismatch = state === "connected" && versionMismatch() !== null && !toldOfMismatch;
    toldOfMismatch ||= newMismatch;
    if (newMismatch || (isNews && ["unreadable", "otherCopy"].includes(state))) explain();
  };
  link.watch(update);
  host.watch(update);
  board.watch(update);
  game.socket.on("connect", update);
  game.socket.on("disconnect", update);
  update();
}

/** Only "connected" is green: the daemon has been told of every creature, and can read them all. */
function stateOfLink() {
  if (!game.socket.connected) return "cutOff";
  if (isConnected()) {
    if (!board.value.ready) return "loading";
    return board.value.unreadable.length > 0 ? "unreadable" : "connected";
  }
  const cause = game.user.isGM && !link.value.up && link.value.failure.cause;
  return cause && ["unpaired", "connecting", "otherCopy"].includes(cause) ? cause : "offline";
}

function roleOfTab() {
  if (link.value.up) return link.value.lease ? "holder" : "standby";
  return host.value ? "relayed" : "none";
}

async function explain() {
  const state = link.value;
  const key = `link.${await situation()}`;
  const values = {
    address: daemonAddress(),
    moduleVersion: moduleVersion(),
    gm: game.users.get(host.value?.user ?? "")?.name ?? "",
  };
  const reason = !state.up && state.failure.cause === "closed" && state.failure.reason;
  const lines = [phrase(`${key}.cure`, values)];
  lines.push(...board.value.unreadable);
  if (reason) lines.push(phrase("link.reason", { reason }));
  if (state.up && versionMismatch()) {
    lines.push(phrase("link.versions", { ...values, daemonVersion: state.welcome.version }));
  }
  showPanel(TOPIC, {
    title: phrase(`${key}.cause`, values),
    lines: lines.map((text) => ({ text, buttons: [], token: null })),
    buttons: [],
  });
}

/** A key below `OVERBEAR.ui.link`. */
async function situation() {
  const state = link.value;
  const shown = stateOfLink();
  if (shown === "cutOff") return shown;
  if (shown === "loading" || shown === "unreadable") return versionMismatch() ?? shown;
  if (state.up) return versionMismatch() ?? roleOfTab();
  if (game.user.isGM) {
    return host.value && state.failure.cause === "unpaired" ? "relayedGm" : diagnose(state.failure);
  }
  if (host.value) return "relayed";
  return game.users.some((user) => user.isGM && user.active) ? "noDaemon" : "noGm";
}

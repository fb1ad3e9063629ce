/** For the GM: the reach of the tokens that are pointed at or selected, while the tool is on. */

/** @import { Zone } from "../../types/protocol.js" */
/** @import { Label } from "./layer.js" */

import { board } from "../link/board.js";
import { ask } from "../link/requests.js";
import { controlledTokens, tokenAt } from "../tokens.js";
import { Signal } from "../util/signal.js";
import { say } from "../words.js";
import { oneAtATime, watchTheFight } from "./asking.js";
import { clear, draw } from "./layer.js";
import { tintsOf } from "./preview-drawings.js";
import { drag } from "./ruler.js";

const MOST_TOKENS = 20;

export const showsReach = new Signal(false);

export function showReach() {
  const refresh = oneAtATime(askAndDraw);
  const ifOn = () => void (showsReach.value && refresh());
  showsReach.watch(refresh);
  drag.watch((now, before) => !now !== !before && ifOn());
  Hooks.on("hoverToken", ifOn);
  Hooks.on("controlToken", ifOn);
  Hooks.on("canvasReady", ifOn);
  watchTheFight(ifOn);
}

/** A drag has tints of its own, which these would be taken for. */
function wanted() {
  if (!showsReach.value || !board.value.previews || drag.value) return [];
  const tokens = [canvas.tokens?.hover?.document ?? [], controlledTokens()].flat();
  return [...new Set(tokens.map(({ uuid }) => uuid))].slice(0, MOST_TOKENS);
}

async function askAndDraw() {
  const tokens = wanted();
  const reply = tokens.length > 0 ? await ask({ kind: "reach", tokens }) : null;
  const zones = reply?.preview?.zones.filter(({ token }) => wanted().includes(token));
  if (zones?.length) draw("reach", { tints: tintsOf(zones), labels: zones.flatMap(labelOf) });
  else clear("reach");
}

/** @type {(zone: Zone) => Label[]} */
function labelOf({ token: uuid, note, sure }) {
  const token = tokenAt(uuid);
  if (!token || !note) return [];
  const at = [token._source.x + token.getSize().width / 2, token._source.y];
  return [{ at, side: "above", text: say(note), tone: sure.length > 0 ? "danger" : "caution" }];
}

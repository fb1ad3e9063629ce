/** While this user drags a token in combat: what its foes threaten, and where it would provoke. */

/** @import { Zone } from "../../types/protocol.js" */
/** @import { Drag } from "./ruler.js" */

import { board } from "../link/board.js";
import { ask } from "../link/requests.js";
import { freeKey } from "../mirror/moves.js";
import { oneAtATime, watchTheFight } from "./asking.js";
import { clear, draw, guarded } from "./layer.js";
import { dangersOn, tintsOf } from "./preview-drawings.js";
import { drag } from "./ruler.js";

/** With the longest path, a request stays within what the host will relay. */
const MOST_SEEN = 200;
const MOST_SPACES = 100;
/** What was said of an earlier path is not left standing for longer than this. */
const STALE_MS = 600;

/** By token, the zones that have come since the drag began or the fight last changed. */
let zones = /** @type {Map<string, Zone>} */ (new Map());

export function previewDrags() {
  const refresh = oneAtATime(askAndDraw);
  drag.watch((now, before) => {
    if (now?.token !== before?.token) guarded(erase);
    if (now) refresh();
  });
  freeKey.watch(() => drag.value && refresh());
  watchTheFight(() => {
    zones = new Map();
    if (drag.value) refresh();
  });

  async function askAndDraw() {
    const [dragged, known] = [drag.value, zones];
    if (!dragged || !isWanted(dragged.token)) return erase();
    const { token, path } = dragged;
    const sees = seenAlong(dragged);
    const isTooLong = path.length > MOST_SPACES;
    const giveUp = setTimeout(() => clear("preview"), STALE_MS);
    const reply = await ask({
      kind: "preview",
      token: token.uuid,
      path: isTooLong ? path.slice(0, 1) : path,
      free: freeKey.value,
      sees,
      drawn: sees.filter((uuid) => known.has(uuid)),
    });
    clearTimeout(giveUp);
    if (known !== zones) return;
    const preview = reply?.preview;
    if (!preview) return erase();

    for (const zone of preview.zones) zones.set(zone.token, zone);
    draw("threats", { tints: tintsOf(sees.flatMap((uuid) => zones.get(uuid) ?? [])) });
    draw("preview", dangersOn(dragged, preview, isTooLong));
    if (preview.more) refresh();
  }
}

function erase() {
  zones = new Map();
  clear("threats");
  clear("preview");
}

/** @param {TokenDocument} token */
const isWanted = (token) =>
  game.settings.get("overbear", "preview") &&
  board.value.previews &&
  token.actor &&
  game.combats.some((combat) => combat.started);

/**
 * The tokens that this user can see, the nearest to either end of the path first.
 * @param {Drag} dragged
 */
function seenAlong({ path }) {
  const ends = [path[0], path[path.length - 1]];
  /** @param {TokenDocument} token */
  const distance = ({ x, y }) => Math.min(...ends.map((end) => Math.hypot(end.x - x, end.y - y)));
  return (canvas.tokens?.placeables ?? [])
    .filter((token) => token.visible && token.actor)
    .map(({ document }) => ({ uuid: document.uuid, away: distance(document) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_SEEN)
    .map(({ uuid }) => uuid);
}

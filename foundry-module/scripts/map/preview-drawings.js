/** The daemon's previews, as drawings. */

/** @import { Preview, Provocation, Zone } from "../../types/protocol.js" */
/** @import { Drawing, Line, Points, Tint, Tone } from "./layer.js" */
/** @import { Drag } from "./ruler.js" */

import { tokenAt } from "../tokens.js";
import { say, words } from "../words.js";
import { captionFor } from "./captions.js";

const MOST_LINES = 6;

/**
 * Sure dangers darken where they overlap. Doubts do not, or they would be taken for those.
 * @param {Zone[]} zones
 * @returns {Tint[]}
 */
export function tintsOf(zones) {
  const sure = zones.flatMap((zone) => zone.sure);
  const doubts = new Map(zones.flatMap((zone) => zone.doubtful).map((each) => [`${each}`, each]));
  for (const polygon of sure) doubts.delete(`${polygon}`);
  return [...tinted([...doubts.values()], "caution"), ...tinted(sure, "danger")];
}

/** @type {(polygons: Points[], tone: Tone) => Tint[]} */
const tinted = (polygons, tone) => polygons.map((points) => ({ points, tone }));

/**
 * Each place that provokes is outlined, with an arrow from each foe. The words stand
 * together at the path's end, where they cannot cover one another.
 * @param {Drag} dragged
 * @param {Preview} preview
 * @param {boolean} isTooLong The path was not judged.
 * @returns {Drawing}
 */
export function dangersOn({ token, path }, { provocations, note }, isTooLong) {
  if (isTooLong) return { labels: [captionFor(token, path, words("map.tooLong"), "plain")] };
  if (provocations.length === 0)
    return { labels: note ? [captionFor(token, path, say(note), "good")] : [] };

  const places = [...new Set(provocations.map(({ center }) => `${center}`))].map((place) =>
    provocations.filter(({ center }) => `${center}` === place),
  );
  const text = shortened(provocations.map((each) => say(each.text))).join("\n");
  return {
    outlines: places.map((here) => ({ points: here[0].outline, tone: toneOf(here) })),
    lines: provocations.flatMap(arrowOf),
    marks: provocations.map((each) => ({ token: each.token, tone: toneOf([each]) })),
    labels: [captionFor(token, path, text, toneOf(provocations))],
  };
}

/** @param {string[]} lines */
function shortened(lines) {
  if (lines.length <= MOST_LINES) return lines;
  const kept = lines.slice(0, MOST_LINES - 1);
  return [...kept, words("map.more", { count: lines.length - kept.length })];
}

/** @type {(provocations: Provocation[]) => Tone} */
const toneOf = (provocations) => (provocations.some(({ sure }) => sure) ? "danger" : "caution");

/**
 * From the edge of the foe's token to the middle of the place.
 * @type {(provocation: Provocation) => Line[]}
 */
function arrowOf(provocation) {
  const foe = tokenAt(provocation.token);
  if (!foe) return [];
  const { width, height } = foe.getSize();
  const [fromX, fromY] = [foe._source.x + width / 2, foe._source.y + height / 2];
  const [across, down] = [provocation.center[0] - fromX, provocation.center[1] - fromY];
  const length = Math.hypot(across, down);
  const ends = [0.4 * width, length];
  if (ends[0] >= ends[1]) return [];
  const points = ends.flatMap((end) => [
    fromX + (across * end) / length,
    fromY + (down * end) / length,
  ]);
  return [{ points, tone: toneOf([provocation]), arrow: true, dashed: !provocation.sure }];
}

/** Keeping labels readable where tokens are crowded. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @type {(a: Box, b: Box, slack?: number) => boolean} */
export const overlap = (a, b, slack = 0) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > slack &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > slack;

/**
 * Groups the things that lie on each other, even by way of a third.
 * @template {{box: Box}} Thing
 * @param {Thing[]} things
 * @param {number} slack An overlap of no more than this does not count.
 */
export function inPiles(things, slack) {
  /** @type {Thing[][]} */
  let piles = [];
  for (const thing of things) {
    const touched = piles.filter((pile) => pile.some(({ box }) => overlap(box, thing.box, slack)));
    piles = [...piles.filter((pile) => !touched.includes(pile)), [...touched.flat(), thing]];
  }
  return piles;
}

/**
 * The same boxes, each moved down just so far that it covers no earlier one.
 * @param {Box[]} boxes
 */
export function clearOfEachOther(boxes) {
  /** @type {Box[]} */
  const placed = [];
  for (const wanted of boxes) {
    const box = { ...wanted };
    for (const other of placed.toSorted((a, b) => a.y - b.y))
      if (overlap(box, other)) box.y = other.y + other.height;
    placed.push(box);
  }
  return placed;
}

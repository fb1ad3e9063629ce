/** A scene's grid, and where tokens sit on it. Hexes are worked in rows, and turned for columns. */

import { CONST } from "./constants.js";
import { strict } from "./strict.js";

/** @import { Data } from "./utils.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {ReturnType<typeof gridFrom>} Grid */

/** From the middle of one row of hexes to that of the next, in widths of a hex. */
const PITCH = Math.sqrt(3) / 2;

/** @param {Data} source A scene's `grid`. */
export function gridFrom(source) {
  const { type, size, distance } = /** @type {Record<string, number>} */ (source);
  const { GRIDLESS, SQUARE, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  const isHexagonal = type > SQUARE;
  const columns = type === HEXODDQ || type === HEXEVENQ;
  const even = type === HEXEVENR || type === HEXEVENQ;
  return strict("grid", {
    type,
    size,
    sizeX: columns ? size / PITCH : size,
    sizeY: isHexagonal && !columns ? size / PITCH : size,
    distance,
    units: /** @type {string} */ (source.units),
    isGridless: type === GRIDLESS,
    isSquare: type === SQUARE,
    isHexagonal,
    columns,
    even,
    /** @type {(offset: {i: number, j: number}) => Point} `i` is the row, and `j` the column. */
    getCenterPoint({ i, j }) {
      if (!isHexagonal) return { x: (j + 0.5) * size, y: (i + 0.5) * size };
      const { x: place, y: row } = turned({ columns }, j, i);
      const shift = (row % 2 === 0) === even ? 0.5 : 0;
      return turned({ columns }, (place + shift) * size, (row * PITCH + 0.5 / PITCH) * size);
    },
  });
}

/** @type {(grid: {columns: boolean}, x: number, y: number) => Point} */
const turned = ({ columns }, x, y) => (columns ? { x: y, y: x } : { x, y });

/** @type {(grid: Grid, token: Data) => {width: number, height: number}} In pixels. */
export function sizeOn(grid, { width, height }) {
  if (!grid.isHexagonal) return { width: width * grid.size, height: height * grid.size };
  const { x: along, y: rows } = turned(grid, width, height);
  const interlocked = 0.75 * Math.floor(rows) + 0.5 * (rows % 1) + 0.25;
  const { x, y } = turned(grid, along, interlocked / PITCH);
  return { width: x * grid.size, height: y * grid.size };
}

/**
 * A token's corner, when its first row and its first column are these.
 * @type {(grid: Grid, token: Data, column: number, row: number) => Point}
 */
export function cornerAt(grid, { width = 1, height = 1, shape = 0 }, column, row) {
  if (!grid.isHexagonal) return whole({ x: column * grid.size, y: row * grid.size });
  // Its box begins where its widest row does. With an even number of rows, its shape says which.
  const rows = Math.max(turned(grid, width, height).y, 1);
  const widest = turned(grid, 0, Math.floor((rows - 1 + (shape % 2)) / 2));
  const { x, y } = grid.getCenterPoint({ i: row + widest.y, j: column + widest.x });
  const hex = sizeOn(grid, { width: Math.min(width, 1), height: Math.min(height, 1) });
  return whole({
    x: x - hex.width / 2 - widest.x * PITCH * grid.size,
    y: y - hex.height / 2 - widest.y * PITCH * grid.size,
  });
}

/** @type {(point: Point) => Point} */
const whole = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** @type {(grid: Grid, token: Data) => [number, number]} The column and row nearest to it. */
export function cellOf(grid, token) {
  const pitch = turned(grid, grid.size, grid.size * (grid.isHexagonal ? PITCH : 1));
  const [column, row] = [Math.round(token.x / pitch.x), Math.round(token.y / pitch.y)];
  if (!grid.isHexagonal) return [column, row];
  /** @type {[number, number][]} */
  const near = [-1, 0, 1].flatMap((i) =>
    [-1, 0, 1].map((j) => /** @type {[number, number]} */ ([column + j, row + i])),
  );
  /** @param {[number, number]} cell */
  const distance = (cell) => {
    const { x, y } = cornerAt(grid, token, ...cell);
    return Math.hypot(x - token.x, y - token.y);
  };
  return near.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/** @type {(grid: Grid, token: Data) => Point} Where a token lands that is dropped there. */
export const snapped = (grid, token) =>
  grid.isGridless
    ? whole({ x: token.x, y: token.y })
    : cornerAt(grid, token, ...cellOf(grid, token));

/** @type {(grid: Grid, from: Data, to: Data) => Point[]} Its corner on each space in between. */
export function cornersBetween(grid, from, to) {
  if (grid.isGridless) return [];
  const [start, end] = [snapped(grid, from), snapped(grid, to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const { x: along, y: across } = turned(grid, Math.abs(dx), Math.abs(dy));
  const rows = across / PITCH;
  const pixels = grid.isHexagonal ? Math.max(rows, along + rows / 2) : Math.max(along, across);
  const steps = Math.max(Math.round(pixels / grid.size), 1);
  return Array.from({ length: steps - 1 }, (_, passed) => {
    const part = (passed + 1) / steps;
    return snapped(grid, { ...to, x: start.x + dx * part, y: start.y + dy * part });
  });
}

/** @type {(grid: Grid, offset: {i: number, j: number}) => Point[]} */
export function cornersOfHex(grid, offset) {
  const { x, y } = grid.getCenterPoint(offset);
  const radius = grid.size / PITCH / 2;
  return [0, 1, 2, 3, 4, 5].map((sixth) => {
    const angle = (sixth * Math.PI) / 3;
    const corner = turned(grid, radius * Math.sin(angle), radius * Math.cos(angle));
    return { x: x + corner.x, y: y + corner.y };
  });
}

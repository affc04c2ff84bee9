// Where the cells are in the picture.

const SIDE = 120;
const ROW_HEIGHT = (SIDE * Math.sqrt(3)) / 2;
const MISSING = ['a1-', 'a4-', 'c3+', 'c6+', 'd1-', 'd4-', 'f3+', 'f6+'];

/** From a cell's centre to each of its sides. */
export const APOTHEM = ROW_HEIGHT / 3;
export const BOX = { x: 70, y: -6, width: 940, height: 636 };
export const VIEW_BOX = Object.values(BOX).join(' ');
export const SIDES = [0, 1, 2];

/** @typedef {{name: string, x: number, y: number, row: number, pointsUp: boolean}} Cell */

/** @type {Cell[]} */
export const CELLS = [...'abcdef'].flatMap((letter, column) =>
  [0, 1, 2, 3, 4, 5].flatMap((row) => [true, false].map((pointsUp) => ({
    name: `${letter}${row + 1}${pointsUp ? '-' : '+'}`,
    x: SIDE * (column + row / 2 + (pointsUp ? 0.5 : 1)),
    y: ROW_HEIGHT * (6 - row - (pointsUp ? 1 : 2) / 3),
    row,
    pointsUp,
  })))).filter(({ name }) => !MISSING.includes(name));

export const CELL_NAMED = Object.fromEntries(CELLS.map((cell) => [cell.name, cell]));

/**
 * The point `out` from the centre toward one side, and `along` that side.
 * @param {Cell} cell
 * @param {number} side
 * @param {number} out
 * @param {number} along
 */
export function towardSide({ x, y, pointsUp }, side, out, along = 0) {
  const angle = Math.PI * ((pointsUp ? 0.5 : -0.5) + (2 * side) / 3);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x + out * cos - along * sin, y + out * sin + along * cos]
    .map((value) => Math.round(10 * value) / 10);
}

/** For each cell, the name of the cell across each side, or "". */
export const ACROSS = Object.fromEntries(CELLS.map((cell) => [cell.name, SIDES.map((side) => {
  const [x, y] = towardSide(cell, side, 2 * APOTHEM);
  return CELLS.find((other) => Math.hypot(other.x - x, other.y - y) < 1)?.name ?? '';
})]));

/**
 * The cell that an arrow key leads to, or the same one at an edge.
 * @param {Cell} from
 * @param {number} right -1, 0 or 1
 * @param {number} up -1, 0 or 1
 */
export function cellToward(from, right, up) {
  const distance = (/** @type {Cell} */ cell) => Math.abs(cell.x - from.x);
  return CELLS
    .filter((cell) => cell.row === from.row + up && (up || (cell.x - from.x) * right > 0))
    .sort((a, b) => distance(a) - distance(b))[0] ?? from;
}

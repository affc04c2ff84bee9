// The game's names for things.

/** @type {Seat[]} */
export const SEATS = ['first', 'second'];
export const SEAT_NAMES = { first: 'First', second: 'Second' };

/** What each seat's groups are made of. */
export const FACES = { first: ['1', '2', '3', '4'], second: ['R', 'G', 'B', 'Y'] };
export const TILES = FACES.second.flatMap((colour) => FACES.first.map((symbol) => colour + symbol));

/** @type {Record<string, string>} */
export const FACE_NAMES = {
  R: 'Red', G: 'Green', B: 'Blue', Y: 'Yellow',
  1: 'Symbol 1', 2: 'Symbol 2', 3: 'Symbol 3', 4: 'Symbol 4',
};

/** @type {Partial<Record<Grade, string>>} the grades that count as mistakes */
export const GRADE_SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** @param {Seat} seat */
export function otherSeat(seat) {
  return seat === 'first' ? 'second' : 'first';
}

/**
 * @param {string} tile
 * @param {Seat} seat
 */
export function faceOf(tile, seat) {
  return tile[seat === 'first' ? 1 : 0];
}

/** @param {Group} group */
export function groupFace(group) {
  return group.symbol ?? group.colour ?? '';
}

/**
 * With a true minus sign, which is as wide as the plus.
 * @param {string} cell
 */
export function cellLabel(cell) {
  return cell.replace('-', '−');
}

/** @param {ScoredBoard} scored */
export function boardOf({ groups }) {
  /** @type {Board} */
  const board = {};
  for (const group of [...groups.second, ...groups.first]) {
    for (const cell of group.cells) board[cell] = (board[cell] ?? '') + groupFace(group);
  }
  return board;
}

/** @param {Game} game which is over */
export function resultText({ result, forfeit, scores }) {
  if (forfeit) return `${SEAT_NAMES[forfeit.seat]} forfeits (${forfeit.reason})`;
  if (result === '1-0') return `First wins, ${scores.first} to ${scores.second}`;
  if (result === '0-1') return `Second wins, ${scores.second} to ${scores.first}`;
  return `A draw, ${scores.first} each`;
}

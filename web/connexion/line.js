// Moving about in a game and in the line tried beside it. Nothing here mutates.

/**
 * @param {Move | undefined} a
 * @param {Move} b
 */
function sameMove(a, b) {
  return a?.cell === b.cell && a.tile === b.tile;
}

/**
 * Whether the board has left the game's own moves.
 * @param {Line} line
 */
export function isOffGame({ ply, branch }) {
  return branch !== null && ply > branch.from;
}

/**
 * @param {Line} line
 * @param {Game} whole
 */
export function lastPly({ branch }, whole) {
  return branch ? branch.from + branch.moves.length : whole.ply;
}

/**
 * The request for the state of the line's position.
 * @param {Line} line
 */
export function gameRequest({ log, seed, ply, branch }) {
  if (!branch || ply <= branch.from) return { log, seed, ply };
  return { log, seed, ply: branch.from, moves: branch.moves.slice(0, ply - branch.from) };
}

/**
 * Follows the move if it is the next one anyway, and otherwise branches.
 * @param {Line} line
 * @param {Game} whole
 * @param {Move} move
 * @returns {Line}
 */
export function afterMove(line, whole, { cell, tile }) {
  const move = { cell, tile };
  const { ply, branch } = line;
  const next = { ...line, ply: ply + 1 };
  if (!branch || ply <= branch.from) {
    if (sameMove(whole.turns[ply], move)) return { ...next, branch: null };
    return { ...next, branch: { from: ply, moves: [move] } };
  }
  const made = ply - branch.from;
  if (sameMove(branch.moves[made], move)) return next;
  return { ...next, branch: { ...branch, moves: [...branch.moves.slice(0, made), move] } };
}

/** The seed of a new deal. */
export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

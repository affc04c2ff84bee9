// The mpsz that the server writes. What people type is read by the server, never here.

/** @param {string} text */
export function readTiles(text) {
  return [...text.matchAll(/(\d+)([mpsz])/g)]
    .flatMap(([, digits, suit]) => [...digits].map((digit) => digit + suit));
}

/** @param {string} text */
export function readHand(text) {
  const melds = text.match(/[[(]\w+/g) ?? [];
  return {
    hand: readTiles(text.replace(/[[(].*/, '')),
    melds: melds.map((meld) => ({ tiles: readTiles(meld), called: meld.startsWith('[') })),
  };
}

/**
 * A red five is of the same type as a plain one.
 * @param {Tile} tile
 */
export function typeOf(tile) {
  return tile.replace('0', '5');
}

/** @param {Tile[]} tiles */
export function sorted(tiles) {
  const key = (/** @type {Tile} */ tile) => tile[1] + typeOf(tile)[0] + tile[0];
  return tiles.toSorted((a, b) => key(a).localeCompare(key(b)));
}

/** @param {Tile[]} tiles */
export function writeTiles(tiles) {
  return sorted(tiles).join('').replace(/([mpsz])(?=\d\1)/g, '');
}

/** @param {Pick<Position, 'hand' | 'melds'>} position */
export function writeHand({ hand, melds }) {
  const written = melds.map(({ tiles, called }) =>
    (called ? `[${writeTiles(tiles)}]` : `(${writeTiles(tiles)})`));
  return [writeTiles(hand), ...written].join(' ').trim();
}

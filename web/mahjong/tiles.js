// Tiles as elements of the page.
import { classes, html, svg } from '../lib/dom.js';
import { spriteOf, TILE_BOX } from './art/sprites.js';
import { readTiles, typeOf } from './mpsz.js';

const honours = ['east', 'south', 'west', 'north', 'white dragon', 'green dragon', 'red dragon'];
/** @type {Record<string, string>} */
const suits = { m: 'characters', p: 'circles', s: 'bamboo' };

/** @param {Tile} tile */
export function tileName([digit, suit]) {
  if (suit === 'z') return honours[Number(digit) - 1];
  return `${digit === '0' ? 'red 5' : digit} of ${suits[suit]}`;
}

/**
 * @param {Tile} tile
 * @param {Set<Tile>} [dora] the types to gild
 */
export function tilePicture(tile, dora) {
  const gilded = dora?.has(typeOf(tile));
  return svg('svg', { class: classes('tile', gilded && 'dora'), viewBox: TILE_BOX, role: 'img' },
    svg('title', {}, `${tileName(tile)}${gilded ? ', dora' : ''}`),
    svg('use', { href: spriteOf(tile) }),
    gilded && svg('rect', { class: 'gilding', x: 4, y: 4, width: 92, height: 118, rx: 9 }));
}

/**
 * @param {Tile[]} tiles
 * @param {Set<Tile>} [dora]
 */
export function tileRun(tiles, dora) {
  return html('span', { class: 'tile-run' }, tiles.map((tile) => tilePicture(tile, dora)));
}

/**
 * @param {{tiles: string}[]} groups
 * @param {Set<Tile>} [dora]
 */
export function groupedHand(groups, dora) {
  const runs = groups.map(({ tiles }) => readTiles(tiles));
  const ungrouped = runs.some((run) => run.length === 1);
  return html('div', { class: 'grouped-hand' },
    (ungrouped ? [runs.flat()] : runs).map((run) => tileRun(run, dora)));
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {Child[]} pictures
 */
export function tileButton(label, attributes, ...pictures) {
  return html('button',
    { type: 'button', class: 'tile-button', 'aria-label': label, 'data-key': label, ...attributes },
    pictures);
}

/**
 * A sentence from the server, with the tiles that it names drawn in place.
 * @param {string} sentence
 */
export function illustrated(sentence) {
  return sentence.split(/\b(\d+[mpsz])\b/)
    .map((part, index) => (index % 2 ? tileRun(readTiles(part)) : part));
}

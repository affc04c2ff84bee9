// Draws each tile once, in a hidden sheet from which every tile on the page is used.
import { svg } from '../../lib/dom.js';
import { bambooFace } from './bamboo.js';
import { brushPath } from './brush.js';
import { centre, east, fortune, myriad, north, numerals, south, west } from './characters.js';
import { circlesFace } from './circles.js';
import { BLACK, GREEN, IVORY, NAVY, RED } from './inks.js';

/** @import { Stroke } from './brush.js' */

export const TILE_BOX = '0 0 100 138';

/**
 * @param {Stroke[]} strokes
 * @param {string} fill
 * @param {number[]} box x, y, width and height on the face
 */
function character(strokes, fill, [x, y, width, height]) {
  const transform = `translate(${x} ${y}) scale(${width / 100} ${height / 100})`;
  return svg('path', { d: brushPath(strokes), fill, transform });
}

/** @param {number} rank */
function honourFace(rank) {
  const box = [12, 19, 76, 88];
  if (rank <= 4) return character([east, south, west, north][rank - 1], BLACK, box);
  if (rank === 6) return character(fortune, GREEN, box);
  if (rank === 7) return character(centre, RED, [16, 17, 68, 90]);
  // The white dragon has the frame of Chinese sets, since a blank tile would look like a gap.
  return svg('g', { fill: 'none', stroke: NAVY, 'stroke-linejoin': 'round' },
    svg('rect', { x: 20, y: 20, width: 60, height: 86, rx: 4, 'stroke-width': 4.5 }),
    svg('path', { d: 'M36,29h28l7,7v54l-7,7h-28l-7,-7v-54z', 'stroke-width': 2.2 }));
}

/** @param {Tile} tile */
function face([digit, suit]) {
  const red = digit === '0';
  const rank = red ? 5 : Number(digit);
  if (suit === 'z') return honourFace(rank);
  // A dot marks a red five for those who cannot tell it by its colour.
  const dot = red && svg('circle', { cx: suit === 'm' ? 13 : 50, cy: 13, r: 4.5, fill: RED });
  if (suit === 'p') return [circlesFace(rank, red), dot];
  if (suit === 's') return [bambooFace(rank, red), dot];
  return [
    character(numerals[rank - 1], red ? RED : BLACK, [21, 10, 58, 43]),
    character(myriad, RED, [17, 58, 66, 59]),
    dot,
  ];
}

function body() {
  const slab = (/** @type {number} */ height, /** @type {string} */ fill) =>
    svg('rect', { x: 1, y: 1, width: 98, height, rx: 11, fill, stroke: '#3b2f1a55' });
  return [slab(136, '#d9962e'), slab(130, '#ddd5bd'), slab(124, 'url(#tile-sheen)')];
}

const sheet = svg('svg', { class: 'sprites', 'aria-hidden': true },
  svg('linearGradient', { id: 'tile-sheen', x2: 0.5, y2: 1 },
    svg('stop', { 'stop-color': '#fff' }),
    svg('stop', { offset: 0.45, 'stop-color': IVORY }),
    svg('stop', { offset: 1, 'stop-color': '#f3edda' })));
document.body.append(sheet);

/**
 * The reference to give a <use> element.
 * @param {Tile} tile
 */
export function spriteOf(tile) {
  const id = `tile-${tile}`;
  if (!document.getElementById(id)) sheet.append(svg('symbol', { id }, body(), face(tile)));
  return `#${id}`;
}

import { fill, html } from '../lib/dom.js';
import { segments } from '../ui/controls.js';
import { copiesLeft, SUITS, withTile } from './position.js';
import { tileButton, tileName, tilePicture } from './tiles.js';

/** @import { Shape } from './position.js' */

/** @type {Record<Shape, string>} */
const shapes = { tile: 'Tile', chi: 'Chi', pon: 'Pon', kan: 'Kan', closed: 'Closed kan' };

/** @type {Record<string, number>} */
const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 };

/** Every tile of the set, to click into a zone. It is one stop for Tab, and arrows move in it. */
export class Palette {
  #grid = html('div', { class: 'palette', role: 'group', 'aria-label': 'Tiles to add' });
  #shapeRow = html('div');
  root = html('div', { class: 'stack' }, this.#grid, this.#shapeRow);
  /** @type {Shape} */
  #shape = 'tile';
  #cursor = 0;
  #onChange;

  /** @param {(position: Position) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#grid.onkeydown = (event) => {
      const target = this.#grid.children[this.#cursor + steps[event.key]];
      if (!(target instanceof HTMLElement)) return;
      event.preventDefault();
      target.focus();
    };
  }

  /**
   * @param {Position} position
   * @param {Zone} zone
   */
  show(position, zone) {
    fill(this.#grid, SUITS.flat().map((tile, index) => {
      const next = withTile(position, zone, tile, this.#shape);
      const left = copiesLeft(position, tile);
      return tileButton(`Add ${tileName(tile)}`, {
        'aria-disabled': !next,
        'data-left': left,
        tabindex: index === this.#cursor ? 0 : -1,
        onfocus: () => this.#moveCursor(index),
        onclick: () => {
          if (!next) return;
          this.#shape = 'tile';
          this.#onChange(next);
        },
      }, tilePicture(tile), html('span', { class: 'pips', '--count': left }));
    }));
    this.#shapeRow.hidden = zone !== 'hand';
    fill(this.#shapeRow, segments('Add as', shapes, this.#shape, (shape) => {
      this.#shape = shape;
      this.show(position, zone);
    }));
  }

  /** @param {number} index */
  #moveCursor(index) {
    this.#grid.children[this.#cursor].setAttribute('tabindex', '-1');
    this.#grid.children[index].setAttribute('tabindex', '0');
    this.#cursor = index;
  }
}

import { html } from '../lib/dom.js';
import { percent } from '../lib/format.js';
import { otherSeat, SEAT_NAMES } from './terms.js';

/** The bar that shows each side's chance to win. */
export class Gauge {
  #top = html('span');
  #bottom = html('span');
  root = html('div', { class: 'gauge idle', role: 'img' }, this.#top, this.#bottom);

  /**
   * @param {number | null} firstWin null hides the bar
   * @param {Seat} bottom
   */
  show(firstWin, bottom) {
    this.root.classList.toggle('idle', firstWin === null);
    if (firstWin === null) return;
    const share = bottom === 'first' ? firstWin : 1 - firstWin;
    this.root.style.setProperty('--share', String(share));
    this.root.dataset.bottom = bottom;
    this.#top.textContent = String(100 - Math.round(100 * share));
    this.#bottom.textContent = String(Math.round(100 * share));
    this.root.ariaLabel = this.root.title = `Chance to win: ${SEAT_NAMES[bottom]} ` +
      `${percent(share)}, ${SEAT_NAMES[otherSeat(bottom)]} ${percent(1 - share)}`;
  }
}

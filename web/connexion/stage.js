// The board with both players around it, and the choosing of a tile and a cell.
import { fill, html } from '../lib/dom.js';
import { BoardView } from './board_view.js';
import { Gauge } from './gauge.js';
import { lensSwitch } from './lens.js';
import { groupKey, playerBar } from './player_bar.js';
import { otherSeat } from './terms.js';

/**
 * @typedef {object} Staging
 * @property {Game} game
 * @property {Seat} bottom
 * @property {boolean} movable whether the user may make the next move
 * @property {Mark[]} marks
 * @property {number | null} firstWin
 * @property {Grade} [grade] of the last move
 */

export class Stage {
  board = new BoardView((cell) => {
    const move = this.#moveAt(cell);
    if (move) this.#onMove(move);
  });
  #gauge = new Gauge();
  #topBar = html('div');
  #bottomBar = html('div');
  #groupKeys = html('div');
  /** @type {Lens} */
  #lens = 'both';
  /** @type {Staging | null} */
  #staging = null;
  /** The place in the hand of the tile that the user picked, or -1. */
  #picked = -1;
  #onMove;

  /**
   * @param {(move: Move) => void} onMove
   * @param {Child} tools shown under the board
   */
  constructor(onMove, tools) {
    this.#onMove = onMove;
    this.board.root.prepend(this.#groupKeys);
    this.root = html('section', { class: 'card stage', 'aria-label': 'Game' },
      this.#topBar,
      html('div', { class: 'field' }, this.#gauge.root, this.board.root),
      this.#bottomBar,
      html('div', { class: 'stage-tools' }, tools, lensSwitch((lens) => {
        this.#lens = lens;
        this.#draw();
      })));
  }

  /** @param {Staging} staging */
  show(staging) {
    if (staging.game !== this.#staging?.game) this.#picked = -1;
    this.#staging = staging;
    this.#draw();
  }

  /** @param {number} index */
  pick(index) {
    if (index >= this.#hand.length) return;
    this.#picked = index;
    this.#draw();
  }

  /** @param {string} tile */
  pickTile(tile) {
    this.pick(this.#hand.indexOf(tile));
  }

  get #hand() {
    const game = this.#staging?.game;
    return game?.mover && this.#staging?.movable ? game.hands[game.mover] : [];
  }

  /**
   * Until the user picks a tile, a marked cell takes the tile that its mark shows.
   * @param {string} cell
   */
  #moveAt(cell) {
    const marked = this.#staging?.marks.find((mark) => mark.cell === cell)?.tile ?? '';
    const hand = this.#hand;
    const tile = hand[this.#picked] ?? (hand.includes(marked) ? marked : hand[0]);
    return this.#staging?.game.legal.find((move) => move.cell === cell && move.tile === tile);
  }

  #draw() {
    if (!this.#staging) return;
    const { game, bottom, movable, marks, firstWin, grade } = this.#staging;
    const top = otherSeat(bottom);
    const turn = { chosen: Math.max(this.#picked, 0), choose: this.pick.bind(this) };
    const bar = (/** @type {Seat} */ seat) =>
      playerBar(game, seat, movable && game.mover === seat ? turn : null);
    fill(this.#topBar, bar(top));
    fill(this.#bottomBar, bar(bottom));
    fill(this.#groupKeys,
      groupKey(top, game.groups[top], 'top'), groupKey(bottom, game.groups[bottom], 'bottom'));
    this.#gauge.show(firstWin, bottom);
    this.board.show({
      board: game.board,
      groups: game.groups,
      lens: this.#lens,
      moveAt: (cell) => this.#moveAt(cell),
      last: game.turns.at(-1)?.cell,
      grade,
      marks,
    });
  }
}

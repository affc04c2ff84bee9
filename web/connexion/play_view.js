// A game against the engine or another person.
import { addressOf } from '../lib/address.js';
import { post } from '../lib/api.js';
import { fill, html } from '../lib/dom.js';
import { download } from '../lib/files.js';
import { recall, remember } from '../lib/storage.js';
import { pause, Task } from '../lib/task.js';
import { button, card, row } from '../ui/controls.js';
import { FaultLine, Progress } from '../ui/feedback.js';
import { moveLabel } from './art.js';
import { isOffGame, randomSeed } from './line.js';
import { askForNewGame, playerNames, USUAL_PAIRING } from './new_game.js';
import { isAtEnd, Table } from './table.js';
import { resultText, SEAT_NAMES } from './terms.js';

/** @import { Pairing } from './new_game.js' */
/** @import { Shown } from './table.js' */

/** @typedef {{pairing: Pairing, log: string, seed: number}} SavedGame */

/** Long enough to see one's own move land before the answer does. */
const LEAST_REPLY_MS = 200;
const HINT_MS = 600;
const AIMS = { first: 'Join tiles of one symbol.', second: 'Join tiles of one colour.' };

/** @returns {SavedGame | null} */
export function savedGame() {
  return /** @type {SavedGame | null} */ (recall('game'));
}

/** @implements {View} */
class PlayView {
  title = 'Play Connexion';
  #pairing = USUAL_PAIRING;
  #seed = 0;
  /** @type {{game: Game, move: Move} | null} */
  #hint = null;
  #fault = new FaultLine();
  #progress = new Progress(() => {
    this.#thinking.cancel();
    this.#drawCard();
  });
  /** Changes the game. */
  #changing = new Task(this.#fault.show);
  /** The engine's move, or a hint. */
  #thinking = new Task(this.#fault.show, (busy) => {
    this.#progress.setBusy(busy);
    this.#drawCard();
  });
  #message = html('div', { class: 'game-message', role: 'status' });
  #actions = row();
  /** @type {Table} */
  #table = new Table({
    analyses: false,
    tools: button('Log', () => download('game.log', this.#table.shown?.whole.log ?? ''),
      { icon: 'download', kind: 'quiet', title: 'Download the game as a contest log' }),
    changed: () => this.#drawCard(),
    extend: (move) => this.#changing.busy || this.#extend(move),
    staging: (shown, usual) => ({
      bottom: this.#pairing.opponent === 'person' ? 'second' : this.#pairing.seat,
      movable: !isAtEnd(shown) || !this.#isEngine(shown.game.mover),
      marks: this.#hint?.game === shown.game
        ? [{ ...this.#hint.move, caption: 'Hint', best: true }]
        : usual.marks,
    }),
  });
  root = html('div', { class: 'connexion' }, this.#table.stage.root,
    html('div', { class: 'sidebar' },
      card('Game', button('New game', () => this.#askForNewGame(), { icon: 'plus' }),
        this.#message, this.#fault.root,
        html('div', { class: 'game-actions' }, this.#actions, this.#progress.root)),
      this.#table.analysis.root, this.#table.moves.root));
  keys = { ...this.#table.keys, u: () => this.#undo(), h: () => this.#askForHint() };

  enter() {
    const saved = savedGame();
    const { shown } = this.#table;
    if (shown && (!saved || saved.log === shown.whole.log)) {
      this.#table.draw();
      this.#answer(shown.whole);
    } else if (saved) {
      this.#load({ log: saved.log }, saved.pairing, saved.seed);
    } else {
      this.#start(this.#pairing);
    }
  }

  leave() {
    this.#changing.cancel();
    this.#thinking.cancel();
    this.#table.rest();
  }

  /** @param {Seat | null} seat */
  #isEngine(seat) {
    return seat !== null && this.#pairing.opponent !== 'person' && seat !== this.#pairing.seat;
  }

  #askForNewGame() {
    askForNewGame(this.#pairing, (pairing) => this.#start(pairing));
  }

  /** @param {Pairing} pairing */
  #start(pairing) {
    this.#load(playerNames(pairing), pairing, randomSeed());
  }

  /**
   * Makes the game that the fields describe the one in progress.
   * @param {object} fields
   * @param {Pairing} pairing
   * @param {number} seed
   * @param {boolean} keepsPlace whether a user who is looking back stays there
   */
  #load(fields, pairing = this.#pairing, seed = this.#seed, keepsPlace = false) {
    this.#thinking.cancel();
    this.#changing.run(async (signal) => {
      const whole = await post('connexion/game', { ...fields, seed }, signal);
      [this.#pairing, this.#seed] = [pairing, seed];
      remember('game', { pairing, seed, log: whole.log });
      const { shown } = this.#table;
      if (!keepsPlace || !shown || isAtEnd(shown)) this.#table.open(whole, seed);
      else this.#table.go({ ...shown.line, log: whole.log }, whole);
      this.#answer(whole);
    });
  }

  /** @param {Move} move */
  #extend({ cell, tile }) {
    const fields = { log: this.#table.shown?.whole.log, moves: [{ cell, tile }] };
    this.#load(fields, this.#pairing, this.#seed, true);
  }

  /**
   * Has the engine move, if it is its turn.
   * @param {Game} whole
   */
  #answer({ log, mover }) {
    if (!this.#isEngine(mover)) return;
    this.#progress.describe('Thinking');
    this.#thinking.run(async (signal) => {
      const fields = { log, level: this.#pairing.opponent, seed: randomSeed() };
      const [move] = await Promise.all([
        post('connexion/move', fields, signal, this.#progress.advance),
        pause(LEAST_REPLY_MS, signal),
      ]);
      signal.throwIfAborted();
      this.#extend(move);
    });
  }

  /** The user's last move, which is as far as undo goes back. */
  get #undoable() {
    return this.#table.shown?.whole.turns.findLast(({ seat }) => !this.#isEngine(seat));
  }

  #undo() {
    const turn = this.#undoable;
    if (turn) this.#load({ log: this.#table.shown?.whole.log, ply: turn.number - 1 });
  }

  get #mayHint() {
    const { shown } = this.#table;
    return Boolean(shown?.game.mover) && !this.#isEngine(shown?.whole.mover ?? null);
  }

  #askForHint() {
    const game = this.#table.shown?.game;
    if (!game || !this.#mayHint) return;
    this.#progress.describe('Looking');
    this.#thinking.run(async (signal) => {
      const fields = { log: game.log, time: HINT_MS };
      const move = await post('connexion/move', fields, signal, this.#progress.advance);
      if (this.#table.shown?.game !== game) return;
      this.#hint = { game, move };
      this.#table.draw();
      this.#table.stage.pickTile(move.tile);
    });
  }

  /**
   * @param {Shown} shown
   * @returns {[headline: Child, detail: Child]}
   */
  #describe(shown) {
    const { whole, game, line } = shown;
    const { opponent, seat } = this.#pairing;
    if (this.#hint?.game === game) {
      return [['Try ', moveLabel(this.#hint.move)], 'It is marked on the board.'];
    }
    if (isOffGame(line)) return ['Trying another line', 'The game waits as you left it.'];
    if (!isAtEnd(shown)) return ['Looking back', 'Place a tile to try another line from here.'];
    if (!whole.mover) {
      const decided = opponent !== 'person' && whole.result !== '1/2-1/2';
      const won = (whole.result === '1-0') === (seat === 'first');
      return [decided ? `You ${won ? 'win' : 'lose'}` : 'Game over', `${resultText(whole)}.`];
    }
    if (this.#isEngine(whole.mover)) return ['Tessera’s move', AIMS[seat]];
    return [opponent === 'person' ? `${SEAT_NAMES[whole.mover]} to play` : 'Your move',
      `Pick a tile, then a cell. ${AIMS[whole.mover]}`];
  }

  #drawCard() {
    const { shown } = this.#table;
    if (!shown) return;
    const { whole, game } = shown;
    const [headline, detail] = this.#describe(shown);
    const stalled = this.#isEngine(whole.mover) && !this.#thinking.busy && !this.#changing.busy;
    const review = () => location.assign(addressOf('review', { game: 'played' }));
    fill(this.#message, html('h3', {}, headline), html('p', {}, detail));
    fill(this.#actions,
      button('Undo', () => this.#undo(), { icon: 'undo', disabled: !this.#undoable }),
      game.mover && !stalled &&
        button('Hint', () => this.#askForHint(), { icon: 'hint', disabled: !this.#mayHint }),
      stalled && button('Resume', () => this.#answer(whole), { kind: 'primary' }),
      isAtEnd(shown)
        ? button('Review', review,
          { icon: 'graph', kind: whole.mover ? undefined : 'primary', disabled: !whole.ply })
        : button('Play from here', () => this.#load({ log: game.log }), { kind: 'primary' }));
  }
}

export const playView = () => new PlayView();

// What playing and reviewing share: a game on the stage, stepping through it, trying other lines,
// and the engine's analysis. The view that owns the table is its host.
import { post } from '../lib/api.js';
import { html } from '../lib/dom.js';
import { Task } from '../lib/task.js';
import { button, iconButton } from '../ui/controls.js';
import { FaultLine } from '../ui/feedback.js';
import { AnalysisPanel } from './analysis_panel.js';
import { afterMove, gameRequest, isOffGame, lastPly } from './line.js';
import { MoveList } from './move_list.js';
import { Stage } from './stage.js';
import { resultText, SEAT_NAMES } from './terms.js';

/** @import { Staging } from './stage.js' */

/**
 * @typedef {{line: Line, whole: Game, game: Game}} Shown `whole` is the state at the log's end
 *
 * @typedef {object} Host
 * @property {boolean} analyses whether the engine is on at first
 * @property {Child} tools for the list of moves
 * @property {(shown: Shown) => void} changed
 * @property {(shown: Shown, usual: Staging) => Partial<Staging>} staging
 * @property {(move: Move) => void} [extend] takes a move made at the end of the game itself
 * @property {(number: number) => Grade | undefined} [gradeOf]
 */

const FIRST_WINS = { '*': null, '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 };

/** @param {Shown} shown */
export function isAtEnd({ line, whole }) {
  return !isOffGame(line) && line.ply === whole.ply;
}

export class Table {
  /** @type {Shown | null} */
  shown = null;
  /** @type {Line | null} the line last asked for, which may not have arrived */
  #wanted = null;
  #fault = new FaultLine();
  #task = new Task(this.#fault.show);
  #status = html('span', { class: 'status', role: 'status' });
  #back = button('Back to the game', () => this.#leaveBranch(), { icon: 'undo' });
  #steps = [
    iconButton('first', 'To the start', () => this.step(-Infinity)),
    iconButton('previous', 'One move back', () => this.step(-1)),
    iconButton('next', 'One move on', () => this.step(1)),
    iconButton('last', 'To the end', () => this.step(Infinity)),
  ];
  /** @type {number | null} kept while the next is worked out, so that the gauge does not blink */
  #firstWin = null;
  #movable = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.stage = new Stage((move) => this.#play(move),
      [html('div', { class: 'steps' }, this.#steps), this.#status, this.#back]);
    this.stage.root.append(this.#fault.root);
    this.moves = new MoveList((line) => this.go(line), host.tools);
    this.analysis = new AnalysisPanel(host.analyses, {
      changed: () => this.draw(),
      tryOut: (move) => this.stage.board.tryOut(move),
      play: (move) => this.#play(move),
    });
    /** @type {Record<string, () => void>} */
    this.keys = {
      arrowleft: () => this.step(-1),
      arrowright: () => this.step(1),
      home: () => this.step(-Infinity),
      end: () => this.step(Infinity),
      a: () => this.analysis.flip(),
      b: () => this.stage.board.focus(),
      ...Object.fromEntries([1, 2, 3, 4, 5].map((key) => [key, () => this.stage.pick(key - 1)])),
    };
  }

  /**
   * Shows a game whose last state the caller has.
   * @param {Game} whole
   * @param {number} seed
   */
  open(whole, seed) {
    this.#task.cancel();
    const line = { log: whole.log, seed, ply: whole.ply, branch: null };
    this.#arrive({ line, whole, game: whole });
  }

  /**
   * @param {Line} line
   * @param {Game} [whole] if the line is of another log than the one shown
   */
  go(line, whole = this.shown?.whole) {
    if (!whole) return;
    this.#wanted = line;
    if (this.shown) this.shown = { ...this.shown, whole };
    this.#task.run(async (signal) => {
      this.#arrive({ line, whole, game: await post('connexion/game', gameRequest(line), signal) });
    });
  }

  /** @param {number} ply of the game itself */
  jump(ply) {
    if (this.#wanted) this.go({ ...this.#wanted, ply, branch: null });
  }

  /** @param {number} plies */
  step(plies) {
    if (!this.#wanted || !this.shown) return;
    const last = lastPly(this.#wanted, this.shown.whole);
    const ply = Math.max(0, Math.min(this.#wanted.ply + plies, last));
    if (ply !== this.#wanted.ply) this.go({ ...this.#wanted, ply });
  }

  /** Stops the analysis until the next `draw`. */
  rest() {
    this.#task.cancel();
    this.#wanted = this.shown?.line ?? null;
    this.analysis.follow(null);
  }

  draw() {
    if (!this.shown) return;
    const { line, whole, game } = this.shown;
    this.analysis.follow(game);
    this.#firstWin = FIRST_WINS[game.result] ?? this.analysis.firstWin ?? this.#firstWin;
    /** @type {Staging} */
    const usual = {
      game,
      bottom: 'second',
      movable: true,
      marks: this.analysis.marks,
      firstWin: this.analysis.on ? this.#firstWin : null,
    };
    const staging = { ...usual, ...this.#host.staging(this.shown, usual) };
    this.#movable = staging.movable;
    this.stage.show(staging);
    this.moves.show(line, whole, this.#host.gradeOf ?? (() => undefined));
    this.#status.textContent =
      game.mover ? `Move ${game.ply + 1} · ${SEAT_NAMES[game.mover]} to play` : resultText(game);
    this.#back.hidden = !line.branch;
    this.stage.root.classList.toggle('off-game', isOffGame(line));
    this.#steps.forEach((step, index) => {
      step.ariaDisabled = String(line.ply === (index < 2 ? 0 : lastPly(line, whole)));
    });
  }

  /** @param {Shown} shown */
  #arrive(shown) {
    this.shown = shown;
    this.#wanted = shown.line;
    this.draw();
    this.#host.changed(shown);
  }

  /** @param {Move} move */
  #play({ cell, tile }) {
    if (!this.shown || this.#task.busy || !this.#movable) return;
    if (this.#host.extend && isAtEnd(this.shown)) this.#host.extend({ cell, tile });
    else this.go(afterMove(this.shown.line, this.shown.whole, { cell, tile }));
  }

  #leaveBranch() {
    const branch = this.shown?.line.branch;
    if (branch) this.jump(this.#host.extend ? this.shown?.whole.ply ?? 0 : branch.from);
  }
}

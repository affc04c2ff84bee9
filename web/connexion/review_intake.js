// The review's first screen, which asks for a log.
import { post } from '../lib/api.js';
import { html } from '../lib/dom.js';
import { chooseFile } from '../lib/files.js';
import { button, menu, row } from '../ui/controls.js';
import { FaultLine } from '../ui/feedback.js';
import { piece } from './art.js';
import { randomSeed } from './line.js';

const EXAMPLE_LEVELS = { first: 'greedy', second: 'casual' };

/**
 * Plays a new game between two of the engine's quick levels.
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 */
export async function exampleLog(signal, onProgress) {
  const seed = randomSeed();
  const names = { first: 'Tessera (greedy)', second: 'Tessera (casual)' };
  let game = await post('connexion/game', { ...names, seed }, signal);
  while (game.mover) {
    const { log, mover, ply } = game;
    const { cell, tile } =
      await post('connexion/move', { log, seed, level: EXAMPLE_LEVELS[mover] }, signal);
    game = await post('connexion/game', { log, seed, moves: [{ cell, tile }] }, signal);
    onProgress(ply / 64);
  }
  return game.log;
}

export class ReviewIntake {
  text = html('textarea', {
    class: 'notation', rows: 7, spellcheck: 'false', 'aria-label': 'Contest log',
    placeholder: 'INIT R1 B3 G3 G4 Y2 Y2 G4 G3 R3 Y1\nFIRST e5- B3 B3 1\nSECOND e2+ G3 Y2 1\n…',
  });
  fault = new FaultLine(this.text);
  /** The engine's time for each move, in milliseconds. */
  time = 200;

  /**
   * @param {{open: (source: File | string) => void, example: () => void, back: () => void}} on
   * @param {Child} progress
   */
  constructor(on, progress) {
    this.text.oninput = (event) => {
      if (event instanceof InputEvent && event.inputType === 'insertFromPaste') {
        on.open(this.text.value);
      }
    };
    this.back = button('Back to the last review', on.back, { kind: 'quiet', icon: 'undo' });
    this.root = html('section', { class: 'card intake' },
      html('div', { class: 'intake-art' }, ['R1', 'Y2', 'G3', 'B4'].map(piece)),
      html('h1', {}, 'Review a game'),
      html('p', {}, 'Drop a contest log anywhere on this page, or paste it below, to see where ' +
        'the game turned and how much of it was luck. A saved review opens here too.'),
      this.text, this.fault.root,
      row(
        button('Review', () => on.open(this.text.value), { kind: 'primary', icon: 'graph' }),
        button('Choose a file', () => chooseFile(on.open), { icon: 'open' }),
        button('Try an example', on.example, { icon: 'shuffle' }),
        menu('Depth', [['30', 'Quick'], ['200', 'Normal'], ['1000', 'Deep']], String(this.time),
          (value) => (this.time = Number(value)))),
      progress, this.back);
  }
}

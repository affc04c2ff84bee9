// Either contest problem's input goes in, and its answers come out.
import { fill, html } from '../lib/dom.js';
import { chooseFile, download, textOf } from '../lib/files.js';
import { counted } from '../lib/format.js';
import { pause, Task } from '../lib/task.js';
import { button, card, copyButton, note, row, segments, toggle } from '../ui/controls.js';
import { FaultLine, Progress } from '../ui/feedback.js';
import { problemOf, PROBLEMS } from './problems.js';

/** @import { Answer } from './problems.js' */

const TYPING_PAUSE_MS = 300;
const PICTURES_AT_ONCE = 10;
const NAMES = { dora: 'A Pile of Dora Tiles', scoring: 'Connexion scoring' };

/** @param {Answer[]} answers */
function gallery(answers) {
  const pictures = html('div');
  const more = button('Show more', showMore);
  function showMore() {
    const shown = pictures.childElementCount;
    const next = answers.slice(shown, shown + PICTURES_AT_ONCE);
    pictures.append(...next.map((answer) => html('div', { class: 'case' }, answer.picture())));
    more.hidden = pictures.childElementCount === answers.length;
  }
  showMore();
  return [pictures, more];
}

/** @param {Answer[]} answers */
function answerCards(answers) {
  const output = answers.map(({ line }) => `${line}\n`).join('');
  return [
    card('Output',
      row(copyButton('Copy', 'copy', () => output),
        button('Download', () => download('answers.out', output), { icon: 'download' })),
      html('pre', { class: 'notation output', tabindex: 0 }, output)),
    card(counted(answers.length, 'case'), null, gallery(answers)),
  ];
}

function emptyCard() {
  return card('Output', null,
    html('div', { class: 'placeholder' }, 'The answers appear here as soon as there is an input.'));
}

/** @returns {View} */
export function contestView() {
  /** @type {keyof typeof PROBLEMS} */
  let problem = 'dora';
  let strict = false;
  const input = html('textarea', {
    class: 'notation', rows: 16, wrap: 'off', spellcheck: 'false', 'aria-label': 'Input',
    placeholder: 'Paste an input here, or drop its file on the page.',
    oninput: () => solve(async (signal) => {
      await pause(TYPING_PAUSE_MS, signal);
      recognise();
    }),
  });
  const chooser = html('div', { class: 'stack' });
  const results = html('div', { class: 'sidebar' }, emptyCard());
  const fault = new FaultLine(input);
  const progress = new Progress(() => {
    solving.cancel();
    fill(results, emptyCard());
  });
  const solving = new Task((failure) => {
    fault.show(failure);
    if (failure) fill(results, emptyCard());
  }, progress.setBusy);
  progress.describe('Solving');

  function drawChooser() {
    fill(chooser, segments('Problem', NAMES, problem, (chosen) => {
      if (input.value === PROBLEMS[problem].example) input.value = PROBLEMS[chosen].example;
      problem = chosen;
      drawChooser();
      solve();
    }), note(PROBLEMS[problem].format));
  }

  function recognise() {
    problem = problemOf(input.value) ?? problem;
    drawChooser();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} [prepare] */
  function solve(prepare) {
    solving.run(async (signal) => {
      await prepare?.(signal);
      if (!input.value.trim()) return fill(results, emptyCard());
      const fields = { input: input.value, strict };
      fill(results, answerCards(await PROBLEMS[problem].solve(fields, signal, progress.advance)));
    });
  }

  /** @param {File | string} source */
  function receive(source) {
    solve(async (signal) => {
      input.value = await textOf(source, signal);
      recognise();
    });
  }

  drawChooser();
  return {
    title: 'Contest problems',
    root: html('div', { class: 'contest' },
      card('Input',
        toggle('Exact format only', strict, (on) => {
          strict = on;
          solve();
        }),
        chooser, input, fault.root,
        row(button('Choose a file', () => chooseFile(receive), { icon: 'open' }),
          button('Try an example', () => receive(PROBLEMS[problem].example), { icon: 'shuffle' }),
          progress.root)),
      results),
    enter: () => solve(),
    leave: () => solving.cancel(),
    receive,
  };
}

// Telling the user that work is going on, or that it failed.
import { html } from '../lib/dom.js';
import { capitalised } from '../lib/format.js';
import { button } from './controls.js';

/** @import { Fault } from '../lib/api.js' */

let faultLines = 0;

/** A place for an error message, beside the input that it is about. */
export class FaultLine {
  root = html('p', { class: 'fault', role: 'alert', id: `fault-${++faultLines}` });
  #input;

  /** @param {HTMLInputElement | HTMLTextAreaElement} [input] */
  constructor(input) {
    this.#input = input;
    input?.setAttribute('aria-describedby', this.root.id);
  }

  /** @param {Fault | null} fault */
  show = (fault) => {
    this.root.textContent = fault && capitalised(this.#place(fault) + fault.message);
    this.#input?.setAttribute('aria-invalid', String(fault !== null));
  };

  /** @param {Fault} fault */
  #place({ line, column }) {
    if (this.#input instanceof HTMLInputElement) return column > 1 ? `column ${column}: ` : '';
    if (!line) return '';
    return column ? `line ${line}, column ${column}: ` : `line ${line}: `;
  }
}

/** A bar with a button to stop. It keeps its room while idle, so nothing around it jumps. */
export class Progress {
  #bar = html('progress', { max: 1 });
  #caption = html('span');

  /** @param {() => void} onStop */
  constructor(onStop) {
    this.root = html('div', { class: 'progress' },
      this.#caption, this.#bar, button('Stop', onStop, { kind: 'quiet' }));
  }

  /** @param {boolean} busy */
  setBusy = (busy) => {
    this.root.classList.toggle('busy', busy);
    this.#bar.removeAttribute('value');
  };

  /** @param {string} caption */
  describe(caption) {
    this.#caption.textContent = this.#bar.ariaLabel = caption;
  }

  /** @param {number} fraction */
  advance = (fraction) => {
    this.#bar.value = fraction;
  };
}

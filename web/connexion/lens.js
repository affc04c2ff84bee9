import { segments } from '../ui/controls.js';

/** @type {Record<Lens, string>} */
const lenses = { both: 'Both', first: 'Symbols', second: 'Colours' };

/** @param {(lens: Lens) => void} onChoose */
export function lensSwitch(onChoose) {
  return segments('Groups to show', lenses, 'both', onChoose);
}

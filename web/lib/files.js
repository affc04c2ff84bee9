import { Fault } from './api.js';
import { html } from './dom.js';

const LARGEST_FILE = 2 << 20;

/**
 * @param {File | string} source
 * @param {AbortSignal} signal
 */
export async function textOf(source, signal) {
  if (typeof source === 'string') return source;
  if (source.size > LARGEST_FILE) throw new Fault({ error: `${source.name} is larger than 2 MiB` });
  // Unlike File.text(), a FileReader follows a UTF-16 byte-order mark.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(source);
  });
  signal.throwIfAborted();
  if (typeof reader.result !== 'string') throw new Fault({ error: `cannot read ${source.name}` });
  if (reader.result.includes('\0')) throw new Fault({ error: `${source.name} is not a text file` });
  return reader.result;
}

/** @param {(file: File) => void} onChoose */
export function chooseFile(onChoose) {
  const input = html('input', { type: 'file' });
  input.onchange = () => input.files?.[0] && onChoose(input.files[0]);
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

import { recall, remember } from '../lib/storage.js';
import { iconButton } from './controls.js';

/** The page follows the system's light or dark until this is pressed. */
export function themeButton() {
  const { dataset } = document.documentElement;
  const kept = recall('theme');
  if (typeof kept === 'string') dataset.theme = kept;
  return iconButton('theme', 'Switch between light and dark', () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    dataset.theme = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
    remember('theme', dataset.theme === system ? null : dataset.theme);
  });
}

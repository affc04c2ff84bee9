// The paints of a tile's face. They are the same in light and dark, as a real tile's are.
export const NAVY = '#1b2f5e';
export const GREEN = '#14703f';
export const RED = '#c1272d';
export const BLACK = '#1a1c26';
export const IVORY = '#fdfaf0';

/** @type {Record<string, string>} by the letters that layouts use */
export const inks = { n: NAVY, g: GREEN, r: RED };

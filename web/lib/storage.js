// What outlives a reload. The page works without it, as where the browser forbids storage.

const VERSION = 1;

/**
 * @param {string} name
 * @returns {unknown} null when nothing readable is kept
 */
export function recall(name) {
  try {
    const kept = JSON.parse(localStorage.getItem(`tessera.${name}`) ?? 'null');
    return kept?.version === VERSION ? kept.value : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`tessera.${name}`, JSON.stringify({ version: VERSION, value }));
  } catch (error) {
    console.warn(`Could not keep the ${name} for a reload:`, error);
  }
}

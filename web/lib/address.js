// The part of the address after "#": /VIEW?QUERY.

export function readAddress() {
  const [view, query] = location.hash.replace(/^#\/?/, '').split('?');
  return { view, query: new URLSearchParams(query) };
}

/**
 * Empty values are left out.
 * @param {string} view
 * @param {Record<string, string>} fields
 */
export function addressOf(view, fields) {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return query.size ? `#/${view}?${query}` : `#/${view}`;
}

/**
 * Keeps the address in step with the view, without adding to the history.
 * @param {string} view
 * @param {Record<string, string>} fields
 */
export function writeAddress(view, fields) {
  history.replaceState(null, '', addressOf(view, fields));
}

// The page's state, which is its address.

/** @typedef {Record<string, string>} Changes has the new text of some keys. */

let state = new URLSearchParams(location.search);

/** @type {number | undefined} */
let pending;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {string} key */
export const get = key => state.get(key) ?? '';
export const order = () => Number(get('order') || 3);

/** @param {() => void} listener */
export const onChange = listener => listeners.push(listener);

/**
 * changed returns the state with some keys set. An empty one is left out.
 * @param {Changes} changes
 */
export function changed(changes) {
  const next = new URLSearchParams(state);
  for (const [key, value] of Object.entries(changes)) {
    if (value === '') next.delete(key);
    else next.set(key, value);
  }
  return next;
}

/** @param {'pushState' | 'replaceState'} how */
function writeAddress(how) {
  clearTimeout(pending);
  pending = undefined;
  history[how](null, '', state.size ? `?${state}` : location.pathname);
}

/**
 * set changes the address in place, soon: browsers limit how often that may be done.
 * @param {Changes} changes
 */
export function set(changes) {
  state = changed(changes);
  pending ??= setTimeout(() => writeAddress('replaceState'), 300);
  listeners.forEach(listener => listener());
}

/**
 * visit makes a step that Back undoes.
 * @param {URLSearchParams} next
 */
export function visit(next) {
  writeAddress('replaceState');
  const isNew = String(next) !== String(state);
  state = next;
  if (isNew) writeAddress('pushState');
  listeners.forEach(listener => listener());
}

/** @param {Changes} changes */
export const go = changes => visit(changed(changes));

addEventListener('beforeunload', () => pending && writeAddress('replaceState'));
addEventListener('popstate', () => {
  clearTimeout(pending);
  pending = undefined;
  state = new URLSearchParams(location.search);
  listeners.forEach(listener => listener());
});

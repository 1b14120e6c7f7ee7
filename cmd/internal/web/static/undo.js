// The states that Undo goes back to.

/** @import { Changes } from './state.js' */

import { get, go, set } from './state.js';

const keys = ['order', 'grid', 'groups', 'did'];

/** @type {Changes[]} */
const earlier = [];

/** @type {number | string | undefined} */
let typingIn;

export const canUndo = () => earlier.length > 0;

/**
 * edit changes the grid. All that is typed in one cell is undone together, and is no step for Back.
 * @type {(changes: Changes, cell?: number | string) => void}
 */
export function edit(changes, cell) {
  const before = Object.fromEntries(keys.map(key => [key, get(key)]));
  const isNewEdit = cell === undefined || cell !== typingIn;
  const changesAnything = keys.some(key => (changes[key] ?? before[key]) !== before[key]);
  if (isNewEdit && changesAnything) earlier.push(before);
  typingIn = cell;
  (cell === undefined ? go : set)(changes);
}

export function undo() {
  typingIn = undefined;
  const last = earlier.pop();
  if (last) set(last);
}

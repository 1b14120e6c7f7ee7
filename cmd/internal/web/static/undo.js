// The states that Undo goes back to.

import { get, go, set } from './state.js';

const earlier = [], keys = ['order', 'grid', 'groups', 'did'];
let typingIn;

export const canUndo = () => earlier.length > 0;

// edit changes the grid. All that is typed in one cell is undone together, and is no step for Back.
export function edit(changes, cell) {
  const before = Object.fromEntries(keys.map(key => [key, get(key)]));
  if ((cell === undefined || cell !== typingIn) && keys.some(key => (changes[key] ?? before[key]) !== before[key])) earlier.push(before);
  typingIn = cell;
  (cell === undefined ? go : set)(changes);
}

export function undo() {
  typingIn = undefined;
  if (canUndo()) set(earlier.pop());
}

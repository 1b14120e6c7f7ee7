// The link that gives a class the same puzzles.

import { byId, ofType, onClick } from './dom.js';
import { basicRules, furtherRules } from './rules.js';
import { get } from './state.js';

const field = ofType(byId('class-link'), HTMLInputElement);
const settings = [...basicRules, 'sums', ...furtherRules.filter(key => key !== 'sum'), 'keep', 'difficulty', 'count', 'seed'];

// setOfPuzzles returns the parts of the state that say which puzzles are played, and nothing of how far anyone has got.
export const setOfPuzzles = () => [...settings, ...get('keep') ? ['grid'] : []].filter(get).map(key => [key, get(key)]);

function classLink() {
  const query = new URLSearchParams([['view', 'play'], ...setOfPuzzles()]);
  if (get('instructions')) query.set('instructions', get('instructions'));
  return new URL(`?${query}`, location.href).href;
}

// hideOldLink takes the link away once it is of other puzzles.
export function hideOldLink() {
  if (field.value === classLink()) return;
  byId('shared').hidden = true;
  byId('share-note').textContent = '';
}

function whereItWorks() {
  if (location.protocol === 'file:') return 'It names a file on this computer. For a class, put the file on a web site or a shared drive, open it there, and copy the link again.';
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  return isLocal ? 'It works only on this computer. For a class, open the page at an address that they can reach, and copy the link again.' : '';
}

onClick('share', async () => {
  field.value = classLink();
  byId('shared').hidden = false;
  field.focus();
  field.select();
  // A page may have no clipboard, or be refused it. The selection will then do.
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  byId('share-note').textContent = `${isCopied ? 'Copied.' : 'Copy this link.'} It starts at puzzle 1, with none of your numbers. ${whereItWorks()}`;
});

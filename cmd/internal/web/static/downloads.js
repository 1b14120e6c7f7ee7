// Lists of squares, and formulas for solvers.

import { showCommand } from './command.js';
import { byId, ofType, onClick, parentOf } from './dom.js';
import { save } from './save.js';
import { get } from './state.js';

const chosen = () => ofType(byId('as'), HTMLSelectElement).selectedOptions.item(0);
const job = () => chosen()?.parentElement?.dataset.job ?? 'list';
const format = () => ({ format: get('as') || 'csv' });

export function leave() {}

export function show() {
  const shown = { limit: job() === 'list', encoding: chosen()?.hasAttribute('data-has-clauses'), cubes: chosen()?.hasAttribute('data-has-cubes') };
  for (const [id, isShown] of Object.entries(shown)) parentOf(byId(id)).hidden = !isShown;
  byId('formula-note').hidden = job() === 'list';
  showCommand(job(), format());
}

onClick('download', () => save(job(), format()));

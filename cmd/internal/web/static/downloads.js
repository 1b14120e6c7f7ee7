// Lists of squares, and formulas for solvers.

import { download } from './api.js';
import { showCommand } from './command.js';
import { byId, enable, ofType, onClick, parentOf } from './dom.js';
import { attempt } from './errors.js';
import { get } from './state.js';

const chosen = () => ofType(byId('as'), HTMLSelectElement).selectedOptions.item(0);
const job = () => chosen()?.parentElement?.dataset.job ?? 'list';
const format = () => ({ format: get('as') || 'csv' });

export function leave() {}

export function show() {
  const shown = { limit: job() === 'list', encoding: chosen()?.hasAttribute('data-has-clauses'), cubes: chosen()?.hasAttribute('data-has-cubes') };
  for (const [id, isShown] of Object.entries(shown)) parentOf(byId(id)).hidden = !isShown;
  byId('download-note').textContent = '';
  showCommand(job(), format());
}

onClick('download', async () => {
  let note = '';
  enable('download', false);
  byId('download-note').textContent = 'Writing it…';
  await attempt('download', async () => {
    const { file: { name, size }, hasMore } = await download(job(), format());
    note = `Downloaded ${name}, of ${Math.ceil(size / 1000).toLocaleString('en')} kB.${hasMore ? ' There are more squares than that.' : ''}`;
  });
  enable('download', true);
  byId('download-note').textContent = note;
});

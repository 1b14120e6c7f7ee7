// Lists of squares, and formulas for solvers.

import { download } from './api.js';
import { showCommand } from './command.js';
import { byId, enable, onClick } from './dom.js';
import { attempt } from './errors.js';
import { get } from './state.js';

const job = () => byId('as').selectedOptions[0]?.parentElement.dataset.job ?? 'list';
const format = () => ({ format: get('as') || 'csv' });

export function leave() {}

export function show() {
  const shown = { limit: job() === 'list', encoding: ['cnf', 'opb', 'icnf'].includes(get('as')), cubes: get('as') === 'icnf' };
  for (const [id, isShown] of Object.entries(shown)) byId(id).parentElement.hidden = !isShown;
  byId('download-note').textContent = '';
  showCommand(job(), format());
}

onClick('download', async () => {
  let note = '';
  enable('download', false);
  byId('download-note').textContent = 'Writing it…';
  await attempt('download', async () => {
    const { name, size } = await download(job(), format());
    note = `Downloaded ${name}, of ${Math.ceil(size / 1000).toLocaleString('en')} kB.${name.startsWith('first-') ? ' There are more squares than that.' : ''}`;
  });
  enable('download', true);
  byId('download-note').textContent = note;
});

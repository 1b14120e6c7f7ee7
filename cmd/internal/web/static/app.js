// Joins the fields, the address and the views.

import { download } from './api.js';
import * as construct from './construct.js';
import * as count from './count.js';
import * as downloads from './downloads.js';
import { attempt, forget } from './errors.js';
import * as grid from './grid.js';
import { showGroups } from './groups.js';
import { results, showFields } from './rules.js';
import { changed, get, onChange, set, visit } from './state.js';
import { edit } from './undo.js';
import * as worksheet from './worksheet.js';

const views = new Map(Object.entries({ grid, construct, count, worksheet, downloads }));
let current;

function show() {
  const name = views.has(get('view')) ? get('view') : 'grid';
  if (current !== views.get(name)) {
    current?.leave();
    forget();
  }
  current = views.get(name);
  document.body.dataset.view = name;
  for (const link of document.querySelectorAll('nav a')) {
    link.href = `?${changed({ view: link.dataset.view })}`;
    link.ariaCurrent = link.dataset.view === name ? 'page' : null;
    if (link.dataset.view === name) document.title = `${link.textContent} · Magic squares`;
  }
  showFields(name);
  showGroups();
  current.show();
}

// outdatedBy clears what was worked out before a field changed.
function outdatedBy(field) {
  const own = { method: ['verified', 'step'], by: ['counted'], 'up-to-symmetry': ['page'], order: get('by') === 'sum' ? [] : ['by'] }[field.name] ?? [];
  return Object.fromEntries([...own, ...field.closest('aside') ? results : []].map(key => [key, '']));
}

document.addEventListener('input', ({ target }) => {
  if (!target.name) return;
  const value = target.type === 'checkbox' ? (target.checked ? '1' : '') : target.value;
  const changes = { ...outdatedBy(target), [target.name]: value };
  forget('download');
  if (target.name === 'order' && get('grid')) edit(changes, 'order');
  else set(changes);
});

document.addEventListener('click', event => {
  const link = event.target.closest('a[href^="?"]'), save = event.target.closest('.saves button');
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    visit(new URLSearchParams(link.search));
  } else if (save) {
    attempt('download', () => download(save.parentElement.dataset.job, { ...current.toSave?.(), format: save.value }));
  }
});

onChange(show);
show();

// The list of extra groups, and the drawing of one.

/** @import { Margin } from '../answers.js' */

import { letterOf, nameOfCell, readGroups, writeGroups } from './cells.js';
import { button, byId, enable, make, ofType, onClick } from './dom.js';
import { go, set } from './state.js';
import { edit, endEdit } from './undo.js';

/**
 * drawing is the place in the list of the group that is being drawn, or undefined.
 * @type {number | undefined}
 */
export let drawing;

export function stopDrawing() {
  drawing = undefined;
}

/** @param {number} cell */
export function toggleCell(cell) {
  if (drawing === undefined) return;
  const groups = readGroups(), group = groups[drawing] ?? [], name = nameOfCell(cell);
  groups[drawing] = group.includes(name) ? group.filter(other => other !== name) : [...group, name];
  edit({ groups: writeGroups(groups), did: '' }, `group ${drawing}`);
}

/** @param {number} index */
function remove(index) {
  stopDrawing();
  edit({ groups: writeGroups(readGroups().filter((_, i) => i !== index)), did: '' });
  byId('draw').focus();
}

export function showGroups() {
  const groups = readGroups();
  byId('groups').replaceChildren(...groups.map((group, i) => {
    const name = `Group ${letterOf(i)}`, away = button('Remove', 'quiet', () => remove(i));
    away.ariaLabel = `Remove group ${letterOf(i)}`;
    return make('li', '', make('span', '', `${name}, ${group.length} ${group.length === 1 ? 'cell' : 'cells'}`, make('span')), away);
  }));
  enable('draw', groups.length < Number(document.body.dataset.maxGroups));
  byId('drawing').hidden = drawing === undefined;
  ofType(byId('drawing').firstChild, HTMLElement).textContent = `Click the cells of group ${letterOf(drawing ?? 0)}, or press Space on them. They must have their share of the sum.`;
}

/** @param {Margin[]} margins */
export function showGroupTotals(margins) {
  margins.forEach(({ total, holds, fault }, i) => Object.assign(ofType(byId('groups').children[i].firstChild?.lastChild, HTMLElement), {
    className: holds ? 'holds' : fault ? 'fails' : '',
    textContent: total && `: ${total}${holds ? ' ✓' : fault ? `, ${fault}` : ''}`,
  }));
}

onClick('draw', () => {
  endEdit();
  drawing = readGroups().length;
  go({ view: '', did: '' });
  byId('board').querySelector('input')?.focus();
});

onClick('drawn', () => {
  stopDrawing();
  set({});
  byId('check').focus();
});

// The table of cells, with its margins.

/** @import { Margins } from '../answers.js' */

import { letterOf, nameOfCell, readGroups } from './cells.js';
import { byId, fitTable, make, ofType, parentOf } from './dom.js';
import { drawing, toggleCell } from './groups.js';

const board = byId('board');
let n = 0;

/** @type {HTMLInputElement[]} */
let inputs = [];

/** @type {Record<'rows' | 'columns' | 'diagonals', HTMLElement[]>} */
let margins = { rows: [], columns: [], diagonals: [] };

/**
 * cellOf returns the place of a cell's input in reading order, or -1 for any other element.
 * @param {EventTarget | null} element
 */
export const cellOf = element => inputs.findIndex(input => input === element);

/** @param {string} name */
function margin(name) {
  return Object.assign(make('td', 'margin'), { title: name });
}

/** @param {number} order */
function build(order) {
  n = order;
  const count = Array.from({ length: n }, (_, i) => i + 1);
  margins = {
    rows: count.map(i => margin(`Row ${i}`)),
    columns: count.map(i => margin(`Column ${i}`)),
    diagonals: [margin('The diagonal from top left'), margin('The diagonal from top right')],
  };
  inputs = count.flatMap(r => count.map(c => Object.assign(make('input'), {
    ariaLabel: `Row ${r}, column ${c}`, autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'next', maxLength: 100,
  })));
  const cells = inputs.map((input, i) => {
    input.setAttribute('aria-describedby', `letters-${i} fault-${i}`);
    return make('td', 'cell', input, Object.assign(make('small', 'letters'), { id: `letters-${i}` }), Object.assign(make('small', 'fault'), { id: `fault-${i}` }));
  });
  board.replaceChildren(
    ...margins.rows.map((total, r) => make('tr', '', make('td'), ...cells.slice(r * n, (r + 1) * n), total)),
    make('tr', '', margins.diagonals[1], ...margins.columns, margins.diagonals[0]),
  );
}

/**
 * showCells fills the table with the cells that were typed, and with those that the solver found.
 * @type {(typed: string[], found: Map<number, string>) => void}
 */
export function showCells(typed, found) {
  if (typed.length !== n * n) build(Math.sqrt(typed.length));
  const groups = readGroups(), texts = typed.map((text, i) => found.get(i) ?? text);
  const drawnGroup = drawing === undefined ? [] : groups[drawing] ?? [];
  inputs.forEach((input, i) => {
    if (input.value !== texts[i]) input.value = texts[i];
    input.readOnly = drawing !== undefined;
    parentOf(input).classList.toggle('found', found.has(i));
    parentOf(input).classList.toggle('member', drawnGroup.includes(nameOfCell(i)));
    byId(`letters-${i}`).textContent = groups.map((group, g) => group.includes(nameOfCell(i)) ? letterOf(g) : '').join('');
  });
  board.classList.toggle('drawing', drawing !== undefined);
  fitTable(board, n, texts);
}

/**
 * showMargins draws each line's total beside the grid, and marks the faulty cells. With no answer, it clears them.
 * @type {(answer?: Partial<Margins>, moreFaults?: Map<number, string>) => void}
 */
export function showMargins(answer = {}, moreFaults = new Map()) {
  for (const side of /** @type {const} */ (['rows', 'columns', 'diagonals'])) {
    margins[side].forEach((cell, i) => {
      const { total, holds, fault } = answer[side]?.[i] ?? {}, arrow = side === 'diagonals' ? '↘↙'[i] + '\uFE0E' : '';
      cell.className = `margin ${holds ? 'holds' : fault ? 'fails' : ''}`;
      cell.replaceChildren(...total ? [make('span', 'unseen', `${cell.title}: `), total, make('small', '', `${arrow} ${fault ?? (holds ? '✓' : '')}\u00a0`.trim() || '\u00a0')] : []);
    });
  }
  inputs.forEach((input, i) => {
    const fault = moreFaults.get(i) || answer.faults?.[i] || '';
    byId(`fault-${i}`).textContent = fault;
    input.ariaInvalid = fault ? 'true' : null;
    parentOf(input).classList.toggle('wrong', fault !== '');
  });
}

/** @param {number} cell */
export function pointAt(cell) {
  inputs.forEach((input, i) => parentOf(input).classList.toggle('pointed', i === cell));
}

board.addEventListener('keydown', event => {
  const { key } = event, target = ofType(event.target, HTMLInputElement), cell = cellOf(target), end = target.value.length;
  const isWhole = target.readOnly || target.selectionStart === 0 && target.selectionEnd === end;
  const step = {
    ArrowUp: -n, ArrowDown: n, Enter: 1,
    ArrowLeft: (isWhole || target.selectionEnd === 0) && -1,
    ArrowRight: (isWhole || target.selectionStart === end) && 1,
    Backspace: end === 0 && -1,
  }[key];
  if (key === ' ' && drawing !== undefined) {
    toggleCell(cell);
  } else if (step && !event.shiftKey && !event.altKey) {
    const next = inputs[cell + step] ?? (key === 'Enter' ? byId('check') : target);
    next.focus();
    if (next instanceof HTMLInputElement) next.select();
  } else {
    return;
  }
  event.preventDefault();
});

board.addEventListener('click', ({ target }) => {
  if (drawing !== undefined && cellOf(target) >= 0) toggleCell(cellOf(target));
});

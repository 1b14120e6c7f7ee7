// The table of cells, with its margins.

import { letterOf, nameOfCell, readGroups } from './cells.js';
import { byId, fitTable, make } from './dom.js';
import { drawing, toggleCell } from './groups.js';

const board = byId('board');
let inputs = [], margins, n = 0;

export const cellOf = element => inputs.indexOf(element);

function margin(name) {
  return Object.assign(make('td', 'margin'), { title: name });
}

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
  const cellWith = (input, i) => {
    input.setAttribute('aria-describedby', `letters-${i} fault-${i}`);
    return make('td', 'cell', input, Object.assign(make('small', 'letters'), { id: `letters-${i}` }), Object.assign(make('small', 'fault'), { id: `fault-${i}` }));
  };
  const cells = inputs.map(cellWith);
  board.replaceChildren(
    ...margins.rows.map((total, r) => make('tr', '', make('td'), ...cells.slice(r * n, (r + 1) * n), total)),
    make('tr', '', margins.diagonals[1], ...margins.columns, margins.diagonals[0]),
  );
}

// showCells takes those that were typed, and a map of those that were worked out.
export function showCells(typed, found) {
  if (typed.length !== n * n) build(Math.sqrt(typed.length));
  const groups = readGroups(), texts = typed.map((text, i) => found.get(i) ?? text);
  inputs.forEach((input, i) => {
    if (input.value !== texts[i]) input.value = texts[i];
    input.readOnly = drawing !== undefined;
    input.parentElement.classList.toggle('found', found.has(i));
    input.parentElement.classList.toggle('member', groups[drawing]?.includes(nameOfCell(i)) ?? false);
    byId(`letters-${i}`).textContent = groups.map((group, g) => group.includes(nameOfCell(i)) ? letterOf(g) : '').join('');
  });
  board.classList.toggle('drawing', drawing !== undefined);
  fitTable(board, n, texts);
}

// showMargins takes the server's, and a map of more faults. With none, it clears them.
export function showMargins(answer = {}, more = new Map()) {
  for (const [side, cells] of Object.entries(margins)) {
    cells.forEach((cell, i) => {
      const { total, holds, fault } = answer[side]?.[i] ?? {}, arrow = side === 'diagonals' ? '↘↙'[i] + '\uFE0E' : '';
      cell.className = `margin ${holds ? 'holds' : fault ? 'fails' : ''}`;
      cell.replaceChildren(...total ? [make('span', 'unseen', `${cell.title}: `), total, make('small', '', `${arrow} ${fault ?? (holds ? '✓' : '')}\u00a0`.trim() || '\u00a0')] : []);
    });
  }
  inputs.forEach((input, i) => {
    const fault = more.get(i) || answer.faults?.[i] || '';
    byId(`fault-${i}`).textContent = fault;
    input.ariaInvalid = fault ? 'true' : null;
    input.parentElement.classList.toggle('wrong', fault !== '');
  });
}

export function pointAt(cell) {
  inputs.forEach((input, i) => input.parentElement.classList.toggle('pointed', i === cell));
}

board.addEventListener('keydown', event => {
  const { target, key } = event, cell = cellOf(target), end = target.value.length;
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
    next.select?.();
  } else {
    return;
  }
  event.preventDefault();
});

board.addEventListener('click', ({ target }) => {
  if (drawing !== undefined && cellOf(target) >= 0) toggleCell(cellOf(target));
});

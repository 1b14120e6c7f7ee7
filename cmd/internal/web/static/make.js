// A square from one field: a birthday, or a total.

/** @import { MakeAnswer, Pattern } from '../make.js' */

import { Channel, Refusal } from './api.js';
import { writeRows } from './cells.js';
import { showCommand } from './command.js';
import { button, byId, make, ofType, onClick, showResult, squareTable } from './dom.js';
import { attempt, forget } from './errors.js';
import { get, set } from './state.js';

const making = new Channel();

export const leave = () => making.stop();

/** @type {(pattern: Pattern | undefined, cell: number) => string} */
function colourOf(pattern, cell) {
  const group = pattern?.groups.findIndex(cells => cells.includes(cell)) ?? -1;
  return group < 0 ? '' : `group-${group}`;
}

/**
 * showSquare highlights a pattern, if there is one, and writes out the sum of each of its groups.
 * @type {(cells: string[], pattern?: Pattern) => void}
 */
function showSquare(cells, pattern) {
  const sums = (pattern?.groups ?? []).map((group, i) => {
    const numbers = group.map(cell => Number(cells[cell]));
    return make('span', `group-${i}`, `${numbers.join(' + ')} = ${numbers.reduce((sum, number) => sum + number)}`);
  });
  byId('made-square').replaceChildren(squareTable(cells, cell => colourOf(pattern, cell)));
  byId('pattern-sums').replaceChildren(...sums);
}

/** @type {(cells: string[], pattern: Pattern) => HTMLButtonElement} */
function patternButton(cells, pattern) {
  const element = button(pattern.name, 'pattern', () => {
    const isChosen = element.getAttribute('aria-pressed') !== 'true';
    for (const other of byId('patterns').children) other.setAttribute('aria-pressed', String(isChosen && other === element));
    showSquare(cells, isChosen ? pattern : undefined);
  });
  element.setAttribute('aria-pressed', 'false');
  element.prepend(make('span', 'thumbnail', ...cells.map((_, cell) => make('span', colourOf(pattern, cell)))));
  return element;
}

/**
 * The link leaves the shared rules behind, as the square was not made under them.
 * @param {string[]} cells
 */
function addressInGrid(cells) {
  const order = Math.sqrt(cells.length), rows = Array.from({ length: order }, (_, r) => cells.slice(r * order, (r + 1) * order));
  const repeats = new Set(cells).size < cells.length ? '1' : '';
  const state = { order: String(order), grid: writeRows(rows), 'allow-repeats': repeats, date: get('date'), total: get('total') };
  return `?${new URLSearchParams(Object.entries(state).filter(([, text]) => text))}`;
}

/** @param {MakeAnswer} answer */
function showAnswer({ cells, headline, remarks, patterns = [] }) {
  showResult('made-verdict', 'good', headline, ...remarks);
  showSquare(cells);
  byId('patterns').replaceChildren(...patterns.map(pattern => patternButton(cells, pattern)));
  byId('made-patterns').hidden = patterns.length === 0;
  byId('made-link').setAttribute('href', addressInGrid(cells));
  byId('made').hidden = false;
}

export async function show() {
  if (!making.isNew([get('date'), get('total')])) return;
  const isAsked = (get('date') + get('total')).trim() !== '';
  byId('make-examples').hidden = isAsked;
  byId('made').hidden = true;
  showResult('made-verdict', '');
  forget('make', 'date');
  showCommand('make', isAsked ? {} : { date: '1887-12-22' });
  if (isAsked) await attempt('make', async () => showAnswer(await making.ask('make')));
}

for (const [name, other] of [['date', 'total'], ['total', 'date']]) {
  const field = ofType(byId(name), HTMLInputElement);
  field.addEventListener('input', () => set({ [name]: field.value, [other]: '' }));
}

// A browser's field has no value while its date is not a real one, and says nothing of that.
byId('date').addEventListener('blur', () => attempt('date', async () => {
  if (ofType(byId('date'), HTMLInputElement).validity.badInput) throw new Refusal({ field: 'date', message: 'This is not a whole date, or there is no such day.' });
}));

onClick('print-made', () => print());

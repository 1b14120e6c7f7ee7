// Squares from a file or the clipboard. The server reads both, and answers with cells.

/** @import { OpenAnswer, OpenedSquare } from '../answers.js' */

import { Channel } from './api.js';
import { cellOf } from './board.js';
import { writeCells, writeRows } from './cells.js';
import { byId, isField, make, ofType, onClick } from './dom.js';
import { attempt } from './errors.js';
import { get, order } from './state.js';
import { edit } from './undo.js';

const channel = new Channel(), chooser = ofType(byId('opened-squares'), HTMLSelectElement), fileInput = ofType(byId('file'), HTMLInputElement);

/** @type {OpenedSquare[]} */
let offered = [];

/** @param {OpenedSquare} square */
const take = ({ rows }) => edit({ order: String(rows.length), grid: writeRows(rows), did: '' });

/**
 * offer puts the first square in the grid, and lets the user choose another.
 * @param {OpenAnswer} answer
 */
function offer({ squares = [], notes = [] }) {
  offered = squares;
  take(squares[0]);
  byId('opened').hidden = squares.length < 2;
  chooser.replaceChildren(...squares.map(({ place }, i) => new Option(`Square ${i + 1}, at ${place}`)));
  byId('file-notes').replaceChildren(...notes.map(note => make('p', '', note)));
}

/** @param {File} file */
const open = file => attempt('file', async () => offer(await channel.open(file, { 'allow-repeats': get('allow-repeats') })));

/** @type {(cells: string[], first: number, block: string[][]) => void} */
function putBlock(cells, first, block) {
  block.forEach((row, r) => cells.splice(first + r * order(), row.length, ...row));
  edit({ grid: writeCells(cells), did: '' });
}

/** @type {(input: HTMLInputElement, text: string) => void} */
function typeAtCursor(input, text) {
  if (input.readOnly) return;
  input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** @type {(text: string, target: EventTarget | null, shownCells: () => string[]) => Promise<void>} */
async function paste(text, target, shownCells) {
  const cell = cellOf(target), cursor = cell < 0 ? undefined : { order: String(order()), cell: String(cell) };
  const answer = await channel.open(text, { paste: '1', 'allow-repeats': get('allow-repeats'), ...cursor });
  // If the order has changed since, the cell is gone.
  const hasCell = cellOf(target) >= 0;
  if (answer.squares) offer(answer);
  else if (hasCell && answer.block) putBlock(shownCells(), cell, answer.block);
  else if (hasCell && answer.typed) typeAtCursor(ofType(target, HTMLInputElement), answer.typed);
}

/** @param {() => string[]} shownCells */
export function listenForPastes(shownCells) {
  document.addEventListener('paste', event => {
    const text = event.clipboardData?.getData('text');
    if (!text || document.body.dataset.view !== 'grid' || isField(event.target)) return;
    event.preventDefault();
    attempt('file', () => paste(text, event.target, shownCells));
  });
}

onClick('open', () => fileInput.click());
fileInput.addEventListener('change', async () => {
  if (fileInput.files?.length) await open(fileInput.files[0]);
  fileInput.value = '';
});
chooser.addEventListener('change', () => take(offered[chooser.selectedIndex]));

const work = ofType(byId('board').closest('section'), HTMLElement);
work.addEventListener('dragover', event => event.dataTransfer?.types.includes('Files') && event.preventDefault());
work.addEventListener('drop', event => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});

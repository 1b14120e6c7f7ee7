// Squares from a file or the clipboard.

import { Channel, Refusal } from './api.js';
import { cellOf } from './board.js';
import { writeCells, writeRows } from './cells.js';
import { byId, make, onClick } from './dom.js';
import { attempt } from './errors.js';
import { order } from './state.js';
import { edit } from './undo.js';

const channel = new Channel();
let squares = [];

const take = ({ rows }) => edit({ order: String(rows.length), grid: writeRows(rows), did: '' });

const open = file => attempt('file', async () => {
  const answer = await channel.open(file);
  ({ squares } = answer);
  take(squares[0]);
  byId('opened').hidden = squares.length < 2;
  byId('opened-squares').replaceChildren(...squares.map(({ place }, i) => new Option(`Square ${i + 1}, at ${place}`)));
  byId('file-notes').replaceChildren(...(answer.notes ?? []).map(note => make('p', '', note)));
});

// blockOf returns the rows of a paste that is part of a square, and fits where it was put.
function blockOf(text, cell) {
  const n = order(), lines = text.replace(/[\r\n]+$/, '').split(/\r\n?|\n/);
  const rows = lines.map(line => text.includes('\t') ? line.split('\t') : line.trim().split(/,? +/)), width = rows[0].length;
  const isPlain = rows.every(row => row.length === width && row.every(field => /^[-−]?[\d.,/½¼¾ ]*$/.test(field) && !/^\/$|,.*,/.test(field)));
  const fits = cell % n + width <= n && Math.floor(cell / n) + rows.length <= n;
  return isPlain && fits && (rows.length !== width || cell > 0 && width < n) && !(width === 1 && text.includes(',')) ? rows : undefined;
}

export function listenForSquares(shownCells) {
  document.addEventListener('paste', event => {
    const text = event.clipboardData.getData('text'), cell = cellOf(event.target);
    const isOneNumber = /^\s*([-−]?\d+ +)?[^\s;|]*\s*$/.test(text) && !/,.*,|\d +[\d.]+\s*$/.test(text);
    if (document.body.dataset.view !== 'grid' || event.target.name || isOneNumber) return;
    event.preventDefault();
    const block = cell >= 0 && blockOf(text, cell), cells = shownCells();
    const width = /[\r\n]./.test(text) ? 0 : text.split('\t').length;
    // From 9 cells on, one row may be a whole square.
    if (!block && cell >= 0 && width < 9 && cell % order() + width > order()) {
      return void attempt('file', () => { throw new Refusal({ field: 'file', message: `That row has ${width} cells, and only ${order() - cell % order()} fit from here.` }); });
    }
    if (!block) return void open(text);
    block.forEach((row, r) => row.forEach((field, c) => { cells[cell + r * order() + c] = field.trim(); }));
    edit({ grid: writeCells(cells), did: '' });
  });
}

onClick('open', () => byId('file').click());
byId('file').addEventListener('change', async ({ target }) => {
  if (target.files.length) await open(target.files[0]);
  target.value = '';
});
byId('opened-squares').addEventListener('change', ({ target }) => take(squares[target.selectedIndex]));

const work = byId('board').closest('section');
work.addEventListener('dragover', event => event.dataTransfer.types.includes('Files') && event.preventDefault());
work.addEventListener('drop', event => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});

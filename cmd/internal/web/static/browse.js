// A problem's squares, a page at a time.

/** @import { ListAnswer } from '../answers.js' */

import { Channel } from './api.js';
import { linkToGrid } from './cells.js';
import { byId, enable, onClick, setBusy, squareTable } from './dom.js';
import { attempt } from './errors.js';
import { problem } from './rules.js';
import { get, go } from './state.js';

const listing = new Channel();
const page = () => Number(get('page').replaceAll(',', '')) || 1;

export const leaveList = () => listing.stop();

export async function showList() {
  if (!listing.isNew([problem(get('keep') !== ''), get('page'), get('up-to-symmetry')])) return;
  /** @type {ListAnswer} */
  let answer = { first: 1, squares: [], more: false };
  setBusy('list', true);
  byId('list-note').textContent = 'Looking for squares…';
  const isDone = await attempt('list', async () => { answer = await listing.ask('list'); });
  if (isDone === undefined) return;
  const { first, squares, more } = answer, number = (/** @type {number} */ i) => (first + i).toLocaleString('en');
  setBusy('list', false);
  byId('list').replaceChildren(...squares.map((cells, i) => {
    const table = squareTable(cells);
    table.createCaption().append(Object.assign(linkToGrid(number(i), cells), { title: 'Open it in the grid' }));
    return table;
  }));
  const none = first > 1 ? 'There are not so many squares.' : 'There are no such squares.';
  byId('list-note').textContent = !isDone ? '' : squares.length ? `Squares ${number(0)} to ${number(squares.length - 1)}.` : none;
  enable('earlier', page() > 1);
  enable('later', more);
}

onClick('earlier', () => go({ page: String(page() - 1) }));
onClick('later', () => go({ page: String(page() + 1) }));

// Counts, their charts, and estimates where there can be no count.

/** @import { Bar } from '../answers.js' */

import { Channel, Refusal } from './api.js';
import { leaveList, showList } from './browse.js';
import { fitsGrid } from './cells.js';
import { showCommand } from './command.js';
import { byId, make, ofType, onClick, showResult } from './dom.js';
import { attempt, forget } from './errors.js';
import { endProgress, startProgress } from './progress.js';
import { problem } from './rules.js';
import { get, go, order, set } from './state.js';

const counting = new Channel(), chartBy = ofType(byId('by'), HTMLSelectElement);
// A count that is done is still there on coming back to the view.
let job = 'count', isDone = false;

export function leave() {
  if (!isDone) counting.stop();
  leaveList();
}

export function show() {
  showChoices();
  showList();
  const isNew = counting.isNew([problem(get('keep') !== ''), get('by'), get('counted')]);
  showCommand(job = isNew ? 'count' : job, {}, 'list');
  if (!isNew) return;
  forget('count');
  showResult('tally', '', '');
  byId('chart').replaceChildren();
  isDone = false;
  showRunning(get('counted') !== '');
  if (get('counted')) attempt('count', count).then(outcome => {
    if (outcome === undefined) return;
    isDone = outcome;
    showRunning(false);
  });
}

function showChoices() {
  const lines = Array.from({ length: fitsGrid() ? order() : 0 }, (_, i) => i + 1);
  chartBy.replaceChildren(
    new Option('Nothing', ''), new Option(get('multiply') ? 'Product' : 'Sum', 'sum'),
    ...lines.flatMap(r => lines.map(c => new Option(`Row ${r}, column ${c}`, `${r},${c}`))),
  );
  chartBy.value = get('by');
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  const [shown, gone] = isRunning ? [byId('stop'), byId('start')] : [byId('start'), byId('stop')], hadFocus = document.activeElement === gone;
  [shown.hidden, gone.hidden] = [false, true];
  if (hadFocus) shown.focus();
  if (!isRunning) endProgress();
}

async function count() {
  let answer;
  try {
    answer = await counting.ask('count', {}, startProgress('Counting'));
  } catch (refusal) {
    if (refusal instanceof Refusal && refusal.estimable) return estimate(refusal.reason ?? '');
    throw refusal;
  }
  const { total, what, classes, reason, engine, bars } = answer;
  showResult('tally', '', '', make('p', '', make('strong', 'figure', total), ` ${what}`),
    classes && make('p', '', make('strong', '', classes), ' up to rotation and reflection'), reason, make('p', 'note', `Counted by the ${engine} engine.`));
  if (bars) byId('chart').replaceChildren(chartOf(bars));
}

/**
 * withPowers typesets any number such as 1.8e19 with a raised power of ten.
 * @param {string} text
 */
const withPowers = text => text.split(/(?<=\d)e(\d+)/).flatMap((part, i) => i % 2 ? [' × 10', make('span', 'unseen', ' to the power '), make('sup', '', part)] : [part]);

/**
 * estimate takes the reason why there can be no count.
 * @param {string} why
 */
async function estimate(why) {
  showResult('tally', '', '', why);
  showCommand(job = 'estimate', {}, 'list');
  const { lines: [first, ...rest] } = await counting.ask('estimate', {}, startProgress('Estimating'));
  showResult('tally', '', '', make('strong', '', ...withPowers(first)), ...rest.map(line => make('p', '', ...withPowers(line))),
    `With rotations and reflections, there are 8 times as many.${get('by') ? ' An estimate has no chart.' : ''}`, make('p', 'note', why));
}

/** @param {Bar[]} bars */
function chartOf(bars) {
  /** @type {(text: string, scope: string) => HTMLElement} */
  const heading = (text, scope) => Object.assign(make('th', '', text), { scope });
  return make('table', 'chart',
    make('thead', '', make('tr', '', heading(chartBy.selectedOptions[0]?.text ?? '', 'col'), heading('Squares', 'col'), make('td'))),
    make('tbody', '', ...bars.map(({ value, total, share }) => {
      const bar = make('div', 'bar');
      bar.style.width = `${100 * share}%`;
      return make('tr', '', heading(value, 'row'), make('td', '', total), make('td', '', bar));
    })));
}

onClick('start', () => { counting.stop(); go({ counted: '1' }); });
onClick('stop', () => {
  set({ counted: '' });
  showResult('tally', '', '', 'Stopped, with no count.');
});

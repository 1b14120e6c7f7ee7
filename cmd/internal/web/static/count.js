// Counts, their charts, and estimates where there can be no count.

/** @import { Bar } from '../answers.js' */

import { Channel, Refusal } from './api.js';
import { leaveList, showList } from './browse.js';
import { fitsGrid } from './cells.js';
import { showCommand } from './command.js';
import { byId, capital, enable, make, ofType, onClick, showResult } from './dom.js';
import { attempt, forget } from './errors.js';
import { layout } from './layout.js';
import { notify } from './notice.js';
import { startProgress } from './progress.js';
import { problem } from './rules.js';
import { get, go, noun, onChange, order, set } from './state.js';

const counting = new Channel(), chartBy = ofType(byId('by'), HTMLSelectElement);
// A count goes on while another view is open, and its result is there on coming back.
let job = 'count', isRunning = false, isOpen = false, hasFailed = false;

const request = () => [problem(get('keep') !== ''), get('by'), get('counted')];

export function leave() {
  isOpen = false;
  if (hasFailed) counting.stop();
  leaveList();
}

export function show() {
  isOpen = true;
  showChoices();
  showList();
  if (counting.isNew(request())) {
    reset();
    if (get('counted')) run();
  }
  showCommand(job, {}, 'list');
}

// reset clears away a count that is no longer the one asked for.
function reset() {
  if (isRunning) notify('count-note', 'The count was stopped, because its settings changed.');
  [job, hasFailed] = ['count', false];
  forget('count');
  showResult('tally', '', '');
  byId('chart').replaceChildren();
  byId('engine').textContent = '';
  showRunning(false);
}

async function run() {
  showRunning(true);
  const isDone = await attempt('count', count);
  if (isDone === undefined) return;
  hasFailed = !isDone;
  showRunning(false);
  if (!isOpen) notify('count-note', isDone ? 'The count is ready, under Count.' : 'The count could not be finished. Count says why.');
}

onChange(() => {
  const isAway = get('view') !== 'count';
  if (!isAway || !isRunning || !counting.isNew(request())) return;
  counting.stop();
  reset();
});

function showChoices() {
  const lines = Array.from({ length: fitsGrid() && !get('figure') ? order() : 0 }, (_, i) => i + 1);
  const properties = lines.length ? [['Determinant', 'determinant'], ['Rank', 'rank'], ['Water retention', 'retention']] : [];
  if (lines.length === 4) properties.push(['Dudeney type', 'type']);
  chartBy.replaceChildren(
    new Option('Nothing', ''), new Option(get('multiply') ? 'Product' : 'Sum', 'sum'),
    ...properties.map(([text, name]) => new Option(text, name)),
    ...lines.flatMap(r => lines.map(c => new Option(`Row ${r}, column ${c}`, `${r},${c}`))),
    ...layout()?.names.map((name, i) => new Option(capital(name), String(i + 1))) ?? [],
  );
  chartBy.value = get('by');
}

/** @param {boolean} isOn */
function showRunning(isOn) {
  isRunning = isOn;
  if (!isOn && document.activeElement === byId('stop')) byId('start').focus();
  enable('start', !isOn);
  byId('running').hidden = !isOn;
  document.querySelector('nav [data-view="count"]')?.classList.toggle('working', isOn);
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
    classes && make('p', '', make('strong', '', classes), ' up to rotation and reflection'), reason);
  byId('engine').textContent = `Counted by the ${engine} engine.`;
  if (bars) byId('chart').replaceChildren(chartOf(bars));
}

/**
 * withPowers typesets any number such as 1.8e19 with a raised power of ten.
 * @param {string} text
 */
const withPowers = text => text.split(/e(\d+)/).flatMap((part, i) => i % 2 ? [' × 10', make('span', 'unseen', ' to the power '), make('sup', '', part)] : [part]);

/**
 * estimate takes the reason why there can be no count.
 * @param {string} why
 */
async function estimate(why) {
  showResult('tally', '', '', why);
  job = 'estimate';
  if (isOpen) showCommand(job, {}, 'list');
  const { lines: [first, ...rest] } = await counting.ask('estimate', {}, startProgress('Estimating'));
  showResult('tally', '', '', make('strong', '', ...withPowers(first)), ...rest.map(line => make('p', '', ...withPowers(line))),
    `With rotations and reflections, there are 8 times as many.${get('by') ? ' An estimate has no chart.' : ''}`, make('p', 'note', why));
}

/** @param {Bar[]} bars */
function chartOf(bars) {
  /** @type {(text: string, scope: string) => HTMLElement} */
  const heading = (text, scope) => Object.assign(make('th', '', text), { scope });
  return make('table', 'chart',
    make('thead', '', make('tr', '', heading(chartBy.selectedOptions[0]?.text ?? '', 'col'), heading(`${capital(noun())}s`, 'col'), make('td'))),
    make('tbody', '', ...bars.map(({ value, total, share }) => {
      const bar = make('div', 'bar');
      bar.style.width = `${100 * share}%`;
      return make('tr', '', heading(value, 'row'), make('td', '', total), make('td', '', bar));
    })));
}

onClick('start', () => { counting.stop(); go({ counted: '1' }); });
onClick('stop', () => {
  showRunning(false);
  set({ counted: '' });
  showResult('tally', '', '', 'Stopped, with no count.');
});

// Constructions, played step by step.

/** @import { ConstructAnswer } from '../answers.js' */

import { Channel } from './api.js';
import { fitsGrid, linkToGrid } from './cells.js';
import { showCommand } from './command.js';
import { byId, enable, make, ofType, onClick, showResult, squareTable } from './dom.js';
import { attempt, forget } from './errors.js';
import { basics } from './rules.js';
import { get, go, set } from './state.js';

const building = new Channel(), drawing = new Channel(), verifying = new Channel();
// A larger walk is too fine to see in a picture of this size.
const maxDrawnMoves = 121;
const walk = ofType(byId('walk'), HTMLImageElement), slider = ofType(byId('position'), HTMLInputElement);

/** @type {ConstructAnswer | undefined} */
let built;

/** @type {number | undefined} */
let timer;

const lastStep = () => built?.steps?.length ?? 0;
const position = () => Math.min(Math.max(Math.trunc(Number(get('step'))) || lastStep(), 1), lastStep());

function pause() {
  clearInterval(timer);
  timer = undefined;
  byId('play').textContent = 'Play';
}

export function leave() {
  pause();
  [building, drawing, verifying].forEach(channel => channel.stop());
}

export function show() {
  const request = [basics(), get('method')], verifies = get('verified') !== '';
  if (building.isNew(request)) build();
  else showStep();
  if (!verifying.isNew([request, verifies])) return;
  showCommand(verifies ? 'verify' : 'construct');
  forget('verify');
  showResult('verified', '', '', verifies && 'gophersat is checking…');
  if (verifies) verify();
}

async function verify() {
  const isDone = await attempt('verify', async () => showResult('verified', 'good', '', (await verifying.ask('verify')).lines.join(' ')));
  if (isDone === false) showResult('verified', '', '');
}

async function build() {
  pause();
  drawing.stop();
  built = undefined;
  if (await attempt('construct', async () => { built = await building.ask('construct'); }) !== undefined) showBuilt();
}

async function showBuilt() {
  showResult('built-verdict', 'good', built?.headline, built && (built.cells ? fitsGrid() && make('p', '', linkToGrid('Open it in the grid', built.cells)) : 'It is too large to show. Download it below.'));
  showStep();
  const isWalk = Boolean(built?.steps?.[0].move) && lastStep() > 1 && lastStep() <= maxDrawnMoves;
  walk.hidden = !isWalk;
  if (!isWalk) return;
  await attempt('walk', async () => {
    const { file } = await drawing.file('construct', { format: 'svg', path: '1' });
    URL.revokeObjectURL(walk.src);
    walk.src = URL.createObjectURL(file);
  });
}

function showStep() {
  const at = position(), steps = built?.steps ?? [], step = steps.at(at - 1);
  let cells = step?.table?.flat() ?? built?.cells, classOf;
  if (step?.move) {
    const placed = new Set(steps.slice(0, at).map(({ cell }) => cell));
    cells = cells?.map((text, i) => placed.has(i) ? text : '');
    classOf = (/** @type {number} */ i) => i === step.cell ? 'now' : i === steps[at - 2]?.cell ? 'last' : '';
  }
  byId('built').replaceChildren(...cells ? [squareTable(cells, classOf)] : []);
  byId('player').hidden = lastStep() < 2;
  byId('move').textContent = step ? `Step ${at} of ${lastStep()}. ${step.text}` : '';
  Object.assign(slider, { max: lastStep(), value: at });
  enable('back', at > 1);
  enable('forward', at < lastStep());
}

/** @param {number} step */
function moveTo(step) {
  if (step >= lastStep()) pause();
  set({ step: String(step) });
}

onClick('play', () => {
  if (timer) return pause();
  if (position() === lastStep()) moveTo(1);
  timer = setInterval(() => moveTo(position() + 1), built?.steps?.[0].move ? 1200 : 4000);
  byId('play').textContent = 'Pause';
});
onClick('back', () => { pause(); moveTo(position() - 1); });
onClick('forward', () => { pause(); moveTo(position() + 1); });
slider.addEventListener('input', () => { pause(); moveTo(slider.valueAsNumber); });
onClick('verify', () => { verifying.stop(); go({ verified: '1' }); });

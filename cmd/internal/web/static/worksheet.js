// Worksheets: the preview is the very page that the command writes, and is what is printed.

import { Channel } from './api.js';
import { showCommand } from './command.js';
import { byId, enable, onClick } from './dom.js';
import { attempt } from './errors.js';
import { problem } from './rules.js';
import { get, go } from './state.js';

const making = new Channel(), sheets = byId('sheets').attachShadow({ mode: 'open' }), styles = new CSSStyleSheet();
const sheetWidth = 740;
sheets.adoptedStyleSheets = [styles];

export const leave = () => making.stop();

export async function show() {
  if (!making.isNew([problem(get('keep') !== ''), ['sums', 'title', 'difficulty', 'count', 'per-page', 'seed', 'no-key'].map(get)])) return;
  showCommand('puzzle', { format: 'html' });
  enable('print', false);
  byId('preview').ariaBusy = 'true';
  byId('sheet-note').textContent = 'Making puzzles…';
  const isDone = await attempt('worksheet', async () => {
    // The server has escaped every text in the body.
    const { style, body } = await making.ask('puzzle', { preview: '1' });
    styles.replaceSync(style);
    sheets.innerHTML = body;
  });
  if (isDone === undefined) return;
  enable('print', isDone);
  Object.assign(byId('preview'), { ariaBusy: null, hidden: !isDone });
  byId('sheet-note').textContent = isDone ? 'Each puzzle has just one solution. Print on A4 or Letter.' : '';
}

new ResizeObserver(([{ contentRect }]) => byId('sheets').style.setProperty('--zoom', String(Math.min(contentRect.width / sheetWidth, .75) || 1))).observe(byId('preview'));

onClick('print', () => print());
onClick('shuffle', () => go({ seed: String(2 + Math.floor(Math.random() * 99_998)) }));

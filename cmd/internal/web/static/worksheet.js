// Worksheets: the preview is the very page that the command writes, and is what is printed.

import { Channel } from './api.js';
import { showCommand } from './command.js';
import { byId, enable, findAll, make, onClick } from './dom.js';
import { attempt } from './errors.js';
import { problem } from './rules.js';
import { get, go } from './state.js';

const making = new Channel(), sheets = byId('sheets').attachShadow({ mode: 'open' }), pages = make('div');
const sheetWidth = 740;

/** @type {Promise<CSSStyleSheet> | undefined} */
let styles;

/**
 * newStyleSheet gives the preview a style sheet of its own. The content security policy forbids a new style element, and
 * Safari cannot construct a sheet before 16.4. So it copies one of the page's elements, which the policy allows.
 * @returns {Promise<CSSStyleSheet>}
 */
function newStyleSheet() {
  const copy = /** @type {HTMLLinkElement | HTMLStyleElement} */ (findAll('link[rel=stylesheet], style')[0].cloneNode(true));
  return new Promise((resolve, reject) => {
    copy.addEventListener('load', () => copy.sheet && resolve(copy.sheet));
    copy.addEventListener('error', () => {
      styles = undefined;
      reject(new Error('the style sheet did not load'));
    });
    sheets.replaceChildren(copy, pages);
    if (copy instanceof HTMLStyleElement && copy.sheet) resolve(copy.sheet);
  });
}

/** @type {(sheet: CSSStyleSheet, style: string) => void} */
function replaceRules(sheet, style) {
  while (sheet.cssRules.length > 0) sheet.deleteRule(0);
  sheet.insertRule(`@media all { ${style} }`); // This makes one rule of them all.
}

export const leave = () => making.stop();

export async function show() {
  const own = ['sums', 'title', 'instructions', 'difficulty', 'count', 'per-page', 'seed', 'no-key'].map(get);
  if (!making.isNew([problem(get('keep') !== ''), own])) return;
  showCommand('puzzle', { format: 'html' });
  enable('print', false);
  byId('preview').setAttribute('aria-busy', 'true');
  byId('sheet-note').textContent = 'Making puzzles…';
  const isDone = await attempt('worksheet', async () => {
    const [{ style, body, notes = [] }, sheet] = await Promise.all([making.ask('puzzle', { preview: '1' }), styles ??= newStyleSheet()]);
    replaceRules(sheet, style);
    pages.innerHTML = body; // The server has escaped every text in it.
    byId('sheet-note').replaceChildren(...notes.flatMap(note => [make('strong', '', note), ' ']), 'Each puzzle has just one solution. Print on A4 or Letter.');
  });
  if (isDone === undefined) return;
  enable('print', isDone);
  byId('preview').removeAttribute('aria-busy');
  byId('preview').hidden = !isDone;
  if (!isDone) byId('sheet-note').textContent = '';
}

new ResizeObserver(([{ contentRect }]) => byId('sheets').style.setProperty('--zoom', String(Math.min(contentRect.width / sheetWidth, .75) || 1))).observe(byId('preview'));

onClick('print', () => print());
onClick('shuffle', () => go({ seed: String(2 + Math.floor(Math.random() * 99_998)) }));

// Errors, each beside the field that caused it.

import { Refusal, wasStopped } from './api.js';
import { byId, make } from './dom.js';

/**
 * standing has the error of each source, until that source tries again.
 * @type {Map<string, {field?: string, message: string}>}
 */
const standing = new Map();

function draw() {
  for (const input of document.querySelectorAll('.field [aria-invalid]')) {
    input.removeAttribute('aria-invalid');
    input.removeAttribute('aria-errormessage');
  }
  for (const old of document.querySelectorAll('.error[role]')) {
    if (old.closest('.field')) old.remove();
    else old.textContent = '';
  }
  for (const { field = '', message } of standing.values()) {
    const input = [...document.getElementsByName(field)].find(element => !element.closest('[hidden]'));
    let place = document.getElementById(`${field}-error`);
    if (input && !place) {
      place = Object.assign(make('span', 'error'), { id: `${field}-error` });
      place.setAttribute('role', 'alert');
      input.closest('.field')?.append(place);
      input.setAttribute('aria-invalid', 'true');
      input.setAttribute('aria-errormessage', place.id);
    }
    (place && !place.closest('[hidden]') ? place : byId('error')).textContent = message;
    place?.closest('details')?.setAttribute('open', '');
  }
}

/** @param {string[]} sources */
export function forget(...sources) {
  for (const source of sources.length ? sources : [...standing.keys()]) standing.delete(source);
  draw();
}

/**
 * attempt runs some work, and shows its error if it has one. It reports whether the work was done, or undefined if it was stopped.
 * @type {(source: string, work: () => Promise<unknown>) => Promise<boolean | undefined>}
 */
export async function attempt(source, work) {
  try {
    await work();
    if (standing.has(source)) forget(source);
    return true;
  } catch (error) {
    if (wasStopped(error)) return undefined;
    if (!(error instanceof Refusal)) console.error(error);
    standing.set(source, error instanceof Refusal ? error : { message: 'The server did not finish its answer. Is magicsquare serve still running?' });
    draw();
    return false;
  }
}

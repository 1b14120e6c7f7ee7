// Brief notices, which float at the foot of the screen.

import { button, byId, make } from './dom.js';

// A notice of something that is over stays for so many milliseconds.
const readingTime = 10_000;

/** @type {Map<string, number>} */
const timers = new Map();

/** @param {string} id */
export function dismiss(id) {
  clearTimeout(timers.get(id));
  byId(id).replaceChildren();
}

/**
 * notify fills one of the notices. One that can be cancelled stays until it is replaced.
 * @type {(id: string, text: string, cancel?: () => void) => void}
 */
export function notify(id, text, cancel) {
  dismiss(id);
  byId(id).append(make('span', '', text), cancel ? button('Cancel', 'quiet', cancel) : button('Close', 'quiet', () => dismiss(id)));
  if (!cancel) timers.set(id, setTimeout(() => dismiss(id), readingTime));
}

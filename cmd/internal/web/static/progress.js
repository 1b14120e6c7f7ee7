// A progress bar, with the time that is left.

import { byId, ofType } from './dom.js';

/** @param {number} seconds */
function length(seconds) {
  if (seconds < 90) return `${Math.max(Math.round(seconds), 2)} seconds`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} minutes` : `${Math.round(seconds / 3600)} hours`;
}

/**
 * startProgress returns a function that takes the share that is done.
 * @type {(doing: string) => (share: number) => void}
 */
export function startProgress(doing) {
  const bar = ofType(byId('running').firstChild, HTMLProgressElement), words = ofType(byId('running').lastChild, HTMLElement);
  let since = 0, last = Infinity;
  byId('running').hidden = false;
  bar.removeAttribute('value');
  words.textContent = 'Waiting for other work…';
  return share => {
    if (share < last || share === 0) since = performance.now();
    last = share;
    const seconds = (performance.now() - since) / 1000;
    if (share > 0) bar.value = share;
    words.textContent = share > 0 && seconds > .5 ? `About ${length(seconds * (1 - share) / share)} left` : `${doing}…`;
  };
}

export function endProgress() {
  byId('running').hidden = true;
}

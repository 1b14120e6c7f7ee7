// A progress bar, with the time that is left.

import { byId, ofType } from './dom.js';

/** @typedef {{seconds: number, share: number}} Reading says how much was done at some time. */

// No time is forecast from fewer seconds of readings than this.
const leastSeconds = 1;
// Nor is one forecast while the pace of the later readings is so many times that of the earlier, or the reverse.
const mostChange = 1.5;
// After so many seconds, a rough forecast is better than none.
const patience = 10;

/** @param {number} seconds */
function length(seconds) {
  if (seconds < 90) return `${Math.max(Math.round(seconds), 2)} seconds`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} minutes` : `${Math.round(seconds / 3600)} hours`;
}

/** @type {(from: Reading, to: Reading) => number} */
const pace = (from, to) => (to.share - from.share) / (to.seconds - from.seconds);

/**
 * isSteady reports whether the latest three quarters of the readings have kept one pace for long enough to go by.
 * @param {Reading[]} readings
 */
function isSteady(readings) {
  const [first, middle, last] = [1 / 4, 5 / 8, 1].map(part => readings[Math.floor(part * (readings.length - 1))]);
  const change = pace(middle, last) / pace(first, middle);
  return last.seconds - first.seconds >= leastSeconds && change < mostChange && change > 1 / mostChange;
}

/**
 * startProgress returns a function that takes the share that is done.
 * @type {(doing: string) => (share: number) => void}
 */
export function startProgress(doing) {
  const bar = ofType(byId('progress'), HTMLProgressElement);
  /** @type {Reading[]} */
  let readings = [], hasSettled = false;
  bar.removeAttribute('value');
  byId('time-left').textContent = 'Starting…';
  return share => {
    const isNewWork = share < (readings.at(-1)?.share ?? 0);
    if (isNewWork) [readings, hasSettled] = [[], false];
    byId('time-left').textContent = `${doing}…`;
    const now = { seconds: performance.now() / 1000, share };
    readings.push(now);
    if (share === 0) return;
    bar.value = share;
    hasSettled ||= isSteady(readings) || now.seconds - readings[0].seconds > patience;
    // Work starts slowly, as it builds its tables, so the first quarter of the readings is left out.
    const left = (1 - share) / pace(readings[Math.floor(readings.length / 4)], now);
    if (hasSettled && Number.isFinite(left)) byId('time-left').textContent = `About ${length(left)} left`;
  };
}

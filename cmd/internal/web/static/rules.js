// The fields that every view shares.

import { byId, findAll, isField, ofType, parentOf } from './dom.js';
import { get, order } from './state.js';

// basics returns the parts of the state that a construction depends on.
export const basics = () => ['order', 'kind', 'also', 'values'].map(get);

/**
 * problem returns those that any other request depends on.
 * @param {boolean} withGrid
 */
export const problem = withGrid => [basics(), ['sum', 'product', 'allow-repeats', 'multiply', 'groups'].map(get), withGrid ? get('grid') : ''];

// results are the keys that say what was done under the rules.
export const results = ['did', 'counted', 'verified', 'step', 'page'];

/** @param {string} view */
export function showFields(view) {
  for (const part of findAll('[data-in]')) part.hidden = !part.dataset.in?.split(' ').includes(view);
  for (const id of get('multiply') ? ['sum', 'sums'] : ['product']) parentOf(byId(id)).hidden = true;
  for (const field of findAll('main [name]').filter(isField)) {
    const text = get(field.name) || (field.name === 'order' && field !== document.activeElement ? '3' : '');
    if (field instanceof HTMLInputElement && field.type === 'checkbox') field.checked = text !== '';
    else if (field.value !== text) field.value = text;
  }
  const usual = Number.isInteger(order()) ? `1..${order() ** 2}` : '';
  ofType(byId('values'), HTMLInputElement).placeholder = usual && usual + ({ grid: ', or as the grid has them', worksheet: ', or to suit the total' }[view] ?? '');
}

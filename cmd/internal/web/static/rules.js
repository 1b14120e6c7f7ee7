// The fields that every view shares.

import { byId } from './dom.js';
import { get, order } from './state.js';

// outline and problem are the parts of the state that a construction and any other request depend on.
export const outline = () => ['order', 'kind', 'also', 'values'].map(get);
export const problem = withGrid => [outline(), ['sum', 'product', 'allow-repeats', 'multiply', 'groups'].map(get), withGrid ? get('grid') : ''];

// results are the keys that say what was done under the rules.
export const results = ['did', 'counted', 'verified', 'step', 'page'];

export function showFields(view) {
  for (const part of document.querySelectorAll('[data-in]')) part.hidden = !part.dataset.in.split(' ').includes(view);
  for (const id of get('multiply') ? ['sum', 'sums'] : ['product']) byId(id).parentElement.hidden = true;
  for (const field of document.querySelectorAll('main [name]')) {
    const text = get(field.name) || (field.name === 'order' && field !== document.activeElement ? '3' : '');
    if (field.type === 'checkbox') field.checked = text !== '';
    else if (field.value !== text) field.value = text;
  }
  const usual = Number.isInteger(order()) ? `1..${order() ** 2}` : '';
  byId('values').placeholder = usual && usual + ({ grid: ', or as the grid has them', worksheet: ', or to suit the total' }[view] ?? '');
}

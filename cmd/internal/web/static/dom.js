// Elements. Every text goes in as text.

export const byId = id => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(label, className, onClick) {
  const element = make('button', className, label);
  element.type = 'button';
  element.addEventListener('click', onClick);
  return element;
}

export const onClick = (id, handler) => byId(id).addEventListener('click', () => byId(id).ariaDisabled === 'true' || handler());

// A button that is off keeps the focus, which a disabled one would lose.
export const enable = (id, isOn) => { byId(id).ariaDisabled = String(!isOn); };

export function showResult(id, tone, headline, ...more) {
  const parts = headline ? [make('strong', '', headline)] : [];
  byId(id).className = `result ${tone}`;
  byId(id).replaceChildren(...parts, ...more.filter(Boolean).map(part => typeof part === 'string' ? make('p', '', part) : part));
}

export function fitTable(table, order, texts) {
  table.style.setProperty('--order', order);
  table.style.setProperty('--digits', texts.reduce((most, text) => Math.max(most, Math.min(text.length, 24)), 2));
}

// squareTable takes the cells in reading order.
export function squareTable(cells, classOf = () => '') {
  const order = Math.round(Math.sqrt(cells.length)), table = make('table', 'square');
  for (let r = 0; r < order; r++) {
    table.append(make('tr', '', ...cells.slice(r * order, (r + 1) * order).map((text, c) => make('td', classOf(r * order + c), text.replace('-', '−')))));
  }
  fitTable(table, order, cells);
  return table;
}

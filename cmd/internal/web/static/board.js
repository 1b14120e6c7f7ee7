// A table of cells, with its margins. Cells are counted in reading order, from 0.

/** @import { Margins } from '../answers.js' */

import { byId, fitTable, make, ofType, parentOf } from './dom.js';

/** @param {string} name */
const margin = name => Object.assign(make('td', 'margin'), { title: name });

/** @type {(input: HTMLInputElement, text: string) => void} */
export function typeAtCursor(input, text) {
  if (input.readOnly) return;
  input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

export class Board {
  /** @type {HTMLInputElement[]} */
  inputs = [];

  /** @type {Record<'rows' | 'columns' | 'diagonals', HTMLElement[]>} */
  #margins = { rows: [], columns: [], diagonals: [] };

  #order = 0;
  #caption = make('caption');

  /**
   * @param {string} id is that of the table.
   * @param {() => void} onEnd is called on moving on from the last cell.
   */
  constructor(id, onEnd) {
    this.table = byId(id);
    this.onEnd = onEnd;
    this.table.addEventListener('keydown', event => this.#onKey(event));
    // A phone's keyboard does not say which key was pressed.
    this.table.addEventListener('beforeinput', event => {
      if (event.data !== ' ') return;
      event.preventDefault();
      this.moveOn(this.cellOf(event.target));
    });
  }

  /**
   * cellOf returns -1 for any element but a cell's input.
   * @param {EventTarget | null} element
   */
  cellOf(element) {
    return this.inputs.findIndex(input => input === element);
  }

  /** @param {number} n */
  #build(n) {
    const count = Array.from({ length: n }, (_, i) => i + 1), { id } = this.table;
    this.#order = n;
    this.#margins = {
      rows: count.map(i => margin(`Row ${i}`)),
      columns: count.map(i => margin(`Column ${i}`)),
      diagonals: [margin('The diagonal from top left'), margin('The diagonal from top right')],
    };
    this.inputs = Array.from({ length: n * n }, () => Object.assign(make('input'), {
      autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'next', maxLength: 100,
    }));
    const cells = this.inputs.map((input, i) => {
      const notes = ['letters', 'fault'].map(name => Object.assign(make('small', name), { id: `${id}-${name}-${i}` }));
      input.setAttribute('aria-label', `Row ${Math.floor(i / n) + 1}, column ${i % n + 1}`);
      input.setAttribute('aria-describedby', notes.map(note => note.id).join(' '));
      return make('td', 'cell', input, ...notes);
    });
    const { rows, columns, diagonals } = this.#margins;
    this.table.replaceChildren(
      this.#caption,
      ...rows.map((total, r) => make('tr', '', make('td'), ...cells.slice(r * n, (r + 1) * n), total)),
      make('tr', '', diagonals[1], ...columns, diagonals[0]),
    );
  }

  /** @type {(texts: string[], isLocked: (cell: number) => boolean, lettersOf: (cell: number) => string) => void} */
  showCells(texts, isLocked, lettersOf) {
    if (texts.length !== this.inputs.length) this.#build(Math.sqrt(texts.length));
    this.inputs.forEach((input, i) => {
      if (input.value !== texts[i]) input.value = texts[i];
      input.readOnly = isLocked(i);
      byId(`${this.table.id}-letters-${i}`).textContent = lettersOf(i);
    });
    fitTable(this.table, this.#order, texts);
  }

  /**
   * mark gives a class to some cells, and takes it from the others.
   * @type {(className: string, hasIt: (cell: number) => boolean) => void}
   */
  mark(className, hasIt) {
    this.inputs.forEach((input, i) => parentOf(input).classList.toggle(className, hasIt(i)));
  }

  /** @param {number} cell */
  pointAt(cell) {
    this.mark('pointed', i => i === cell);
  }

  // outdateMargins lets them fade, unless new ones come soon. To clear them at each key would make them flicker.
  outdateMargins() {
    this.table.classList.add('outdated');
  }

  /**
   * showMargins draws each line's total beside the grid, and marks the faulty cells. With no answer, it clears them.
   * @type {(answer?: Partial<Margins>, moreFaults?: Map<number, string>) => void}
   */
  showMargins(answer = {}, moreFaults = new Map()) {
    this.table.classList.remove('outdated');
    for (const side of /** @type {const} */ (['rows', 'columns', 'diagonals'])) {
      this.#margins[side].forEach((cell, i) => {
        const { total, holds, fault } = answer[side]?.[i] ?? {}, arrow = side === 'diagonals' ? '↘↙'[i] + '\uFE0E' : '';
        const note = make('small', '', `${arrow} ${fault ?? (holds ? '✓' : '')}`.trim() || '\u00a0');
        cell.className = `margin ${holds ? 'holds' : fault ? 'fails' : ''}`;
        cell.replaceChildren(...total ? [make('span', 'unseen', `${cell.title}: `), total, note] : []);
      });
    }
    const faults = this.inputs.map((_, i) => moreFaults.get(i) || answer.faults?.[i] || '');
    this.inputs.forEach((input, i) => {
      byId(`${this.table.id}-fault-${i}`).textContent = faults[i];
      input.setAttribute('aria-invalid', String(faults[i] !== ''));
    });
    this.mark('wrong', i => faults[i] !== '');
    this.#captionLongFaults(faults);
  }

  /**
   * #captionLongFaults moves those that are too wide for their cells to below the table, as in "repeated: 3, 7".
   * @param {string[]} faults
   */
  #captionLongFaults(faults) {
    const notes = faults.map((_, i) => byId(`${this.table.id}-fault-${i}`));
    const isLong = notes.map((note, i) => faults[i] !== '' && note.scrollWidth > note.clientWidth);
    this.mark('captioned', i => isLong[i]);
    this.#caption.textContent = [...new Set(faults.filter((_, i) => isLong[i]))].map(fault => {
      const numbers = this.inputs.filter((_, i) => faults[i] === fault).map(input => input.value);
      return `${fault}: ${[...new Set(numbers)].join(', ')}`;
    }).join('\n');
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.inputs[cell]?.focus();
    this.inputs[cell]?.select();
  }

  /**
   * moveOn goes to the next cell that is not locked.
   * @param {number} cell
   */
  moveOn(cell) {
    const next = this.inputs.findIndex((input, i) => i > cell && !input.readOnly);
    if (next >= 0) this.moveTo(next);
    else this.onEnd();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event, input = ofType(event.target, HTMLInputElement), cell = this.cellOf(input), end = input.value.length;
    const isWhole = input.readOnly || input.selectionStart === 0 && input.selectionEnd === end;
    const step = {
      ArrowUp: -this.#order, ArrowDown: this.#order,
      ArrowLeft: (isWhole || input.selectionEnd === 0) && -1,
      ArrowRight: (isWhole || input.selectionStart === end) && 1,
      Backspace: (end === 0 || input.readOnly) && -1,
    }[key];
    if (event.defaultPrevented || event.altKey) return;
    if (event.shiftKey && key === ' ') typeAtCursor(input, ' '); // as in 1 1/2
    else if (event.shiftKey) return;
    else if (key === ' ' || key === 'Enter') this.moveOn(cell);
    else if (step) this.moveTo(cell + step);
    else return;
    event.preventDefault();
  }
}

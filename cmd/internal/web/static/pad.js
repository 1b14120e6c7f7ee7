// The buttons that fill a cell, so that a phone needs no keyboard.

import { button, byId, withMinusSign } from './dom.js';

/**
 * @typedef {object} Keys is what the buttons do to the chosen cell.
 * @property {(number: string, isUsed: boolean) => void} put fills it, and moves on. A number that is used leaves its old cell.
 * @property {(sign: string) => void} type
 * @property {() => void} moveOn
 */

const pad = byId('pad'), signs = [...'1234567890−./'];

/** @type {Map<string, HTMLButtonElement>} */
let buttonOf = new Map();

/**
 * showPad has a button for each number or, if there is no list of them, for each digit and sign.
 * @type {(numbers: string[] | undefined, keys: Keys) => void}
 */
export function showPad(numbers, keys) {
  /** @param {string} number */
  const put = number => keys.put(number, buttonOf.get(number)?.classList.contains('used') ?? false);
  buttonOf = new Map(numbers?.map(number => [number, button(withMinusSign(number), '', () => put(number))]));
  const digits = numbers ? [] : [...signs.map(sign => button(sign, '', () => keys.type(sign))), button('Next cell', 'word', keys.moveOn)];
  pad.replaceChildren(...buttonOf.values(), ...digits);
  pad.setAttribute('aria-label', numbers ? 'Numbers to use' : 'Digits and signs');
}

/**
 * showUnused strikes the other numbers out. They keep their places, so that no button moves under a finger.
 * @param {string[]} unused
 */
export function showUnused(unused) {
  for (const [number, key] of buttonOf) {
    const isUsed = key.classList.toggle('used', !unused.includes(number));
    key.setAttribute('aria-label', isUsed ? `${key.textContent}, used` : key.textContent);
  }
}

// The focus stays in the cell.
pad.addEventListener('mousedown', event => event.preventDefault());

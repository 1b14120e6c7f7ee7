// The answers of the play job. Each is the JSON of the Go type of the same name.

import type { CellValue, Margins } from './answers.js';

export interface PlayAnswer { rules?: string; notes?: string[]; puzzles?: PlayedPuzzle[]; marking?: Marking }
export interface PlayedPuzzle { clues: string[]; solution: string[]; total?: string; values?: string; numbers?: string[] }

export interface Marking {
  unused?: string[];
  state?: 'solved' | 'wrong';
  headline?: string;
  remarks?: string[];
  margins?: Margins;
  hint?: CellValue;
}

declare module './answers.js' {
  interface Answers { play: PlayAnswer }
}

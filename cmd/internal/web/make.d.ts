// The answers of the views that are for teaching.

import './answers.js';

export interface Pattern { name: string; groups: number[][] }
export interface MakeAnswer { cells: string[]; headline: string; remarks: string[]; patterns?: Pattern[] }

declare module './answers.js' {
  interface Answers { make: MakeAnswer }
  interface PreviewAnswer { notes?: string[] }
}

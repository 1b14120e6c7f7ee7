// What passes between the offline page and its Workers.

/** The page first posts the compiled program, and then one Order each time that the Worker is free. */
export interface Order { path: string; body: Uint8Array }

export interface Part { type: 'part'; status: number; headers: Record<string, string>; bytes: Uint8Array }

/** A Worker posts Reports. It is free once it has started, and after the last part of each reply. */
export type Report = Part | { type: 'limit'; milliseconds: number; tooLong: string } | { type: 'free' } | { type: 'failed' };

declare global {
  interface Uint8ArrayConstructor { fromBase64?(text: string): Uint8Array<ArrayBuffer> }

  /** Go comes from the script wasm_exec.js, which is put before worker.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}

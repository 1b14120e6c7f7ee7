// Requests to the Go code.

/** @import { Answers, OpenAnswer, Refusal as RefusalData } from '../answers.js' */
/** @import { Changes } from './state.js' */

import { changed } from './state.js';
import { send } from './transport.js';

export class Refusal extends Error {
  /** @param {RefusalData} refusal */
  constructor({ message, field, estimable, reason }) {
    super(message);
    this.field = field;
    this.estimable = estimable;
    this.reason = reason;
  }
}

/**
 * wasStopped reports whether an error only says that a request was stopped.
 * @param {unknown} error
 */
export const wasStopped = error => error instanceof DOMException && error.name === 'AbortError';

/** @type {(path: string, body: BodyInit, signal: AbortSignal) => Promise<Response>} */
async function post(path, body, signal) {
  const response = await send(`api/${path}`, body, signal);
  if (!response.ok) throw new Refusal(await response.json().then(answer => answer.error, () => ({ message: `The request was refused, with status ${response.status}.` })));
  return response;
}

// A Channel has one request at a time. A new one stops the last, on the server too.
export class Channel {
  #controller = new AbortController();
  #asked = '';

  stop() {
    this.#controller.abort();
    this.#asked = '';
  }

  /**
   * isNew reports whether a request differs from the last that this was told of.
   * @param {unknown[]} request
   */
  isNew(request) {
    const key = JSON.stringify(request);
    if (key === this.#asked) return false;
    this.stop();
    this.#asked = key;
    return true;
  }

  // #begin stops the last request, and returns the signal that will stop the next.
  #begin() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  /**
   * ask sends the page's state to a job, with some changes, and returns its answer.
   * @template {keyof Answers} Job
   * @param {Job} job
   * @param {Changes} changes
   * @param {(share: number) => void} onProgress
   * @returns {Promise<Answers[Job]>}
   */
  async ask(job, changes = {}, onProgress = () => {}) {
    const signal = this.#begin(), { body } = await post(job, changed(changes), signal);
    if (!body) throw new TypeError('the answer is empty');
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = '', chunk; !(chunk = await reader.read()).done;) {
      signal.throwIfAborted();
      const lines = (rest + chunk.value).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines.map(text => JSON.parse(text))) {
        if (line.error) throw new Refusal(line.error);
        if (!('progress' in line)) return line;
        onProgress(line.progress);
      }
    }
    throw new TypeError('the answer was cut off');
  }

  /**
   * open has the server read a file or a paste. As that is the body, the form goes in the address.
   * @type {(contents: File | string, form: Changes) => Promise<OpenAnswer>}
   */
  async open(contents, form) {
    return (await post(`open?${new URLSearchParams(form)}`, contents, this.#begin())).json();
  }

  /**
   * file returns a download, and whether it was cut short of all the squares.
   * @type {(job: string, changes: Changes) => Promise<{file: File, hasMore: boolean}>}
   */
  async file(job, changes) {
    const response = await post(job, changed(changes), this.#begin()), { headers } = response;
    const name = /filename="(.*)"/.exec(headers.get('Content-Disposition') ?? '')?.[1] ?? job;
    const file = new File([await response.blob()], name, { type: headers.get('Content-Type') ?? '' });
    return { file, hasMore: headers.has('Has-More-Squares') };
  }
}

// Requests to the server.

import { changed } from './state.js';

export class Refusal extends Error {
  constructor({ message, field, estimable }) {
    super(message);
    Object.assign(this, { field, estimable });
  }
}

async function post(path, body, signal) {
  const response = await fetch(`api/${path}`, { method: 'POST', body, signal });
  if (!response.ok) throw new Refusal(await response.json().then(answer => answer.error, () => ({ message: `The server refused: ${response.statusText}.` })));
  return response;
}

// A Channel has one request at a time. A new one stops the last, on the server too.
export class Channel {
  #controller;
  #asked;

  stop() {
    this.#controller?.abort();
    this.#asked = undefined;
  }

  // isNew reports whether a request differs from the last that this was told of.
  isNew(request) {
    const key = JSON.stringify(request);
    if (key === this.#asked) return false;
    this.stop();
    this.#asked = key;
    return true;
  }

  #post(path, body) {
    this.#controller?.abort();
    this.#controller = new AbortController();
    return post(path, body, this.#controller.signal);
  }

  async ask(job, changes = {}, onProgress = () => {}) {
    const reader = (await this.#post(job, changed(changes))).body.pipeThrough(new TextDecoderStream()).getReader();
    const { signal } = this.#controller;
    for (let rest = '', chunk; !(chunk = await reader.read()).done;) {
      signal.throwIfAborted();
      const lines = (rest + chunk.value).split('\n');
      rest = lines.pop();
      for (const line of lines.map(text => JSON.parse(text))) {
        if (line.error) throw new Refusal(line.error);
        if (!('progress' in line)) return line;
        onProgress(line.progress);
      }
    }
    throw new TypeError('the answer was cut off');
  }

  async open(file) {
    return (await this.#post(`open?allow-repeats=${changed({}).has('allow-repeats') ? 1 : ''}`, file)).json();
  }

  async file(job, changes) {
    const response = await this.#post(job, changed(changes));
    const name = /filename="(.*)"/.exec(response.headers.get('Content-Disposition'))[1];
    return new File([await response.blob()], name, { type: response.headers.get('Content-Type') });
  }
}

export async function download(job, changes) {
  const file = await new Channel().file(job, changes), link = document.createElement('a');
  Object.assign(link, { href: URL.createObjectURL(file), download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return file;
}

// How a request reaches the Go code in the offline page. It takes the place of the page's own transport.js.
//
// A busy Go program hears nothing, so each request has a Worker to itself, and is stopped by ending that Worker.

/** @import { Order, Part, Report } from './messages.js' */

// Work that is done within so many milliseconds is brief. It is cheaper to wait for that than to start another Worker.
const briefTime = 150;
// WebAssembly never gives memory back, so a Worker that has been busy for so many milliseconds is not used again.
const longTime = 3000;
const maxIdle = 2;

const cannotStart = 'The page could not start. The file may be incomplete, or the browser may be short of memory.';
const cannotFinish = 'The work could not be finished, perhaps for lack of memory. The same command in a terminal may go further.';

/**
 * textsOf leaves the blocks in the page, so that a copy that the browser saves has them too.
 * @param {string} className
 */
const textsOf = className => [...document.getElementsByClassName(className)].map(block => block.textContent ?? '');

/** @param {string} base64 */
function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function compile() {
  const gzipped = new ReadableStream({
    start(parts) {
      for (const text of textsOf('worker-program')) parts.enqueue(decode(text));
      parts.close();
    },
  });
  const wasm = gzipped.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } }));
}

const script = URL.createObjectURL(new Blob(textsOf('worker-script'), { type: 'text/javascript' }));
const program = compile();

/** @type {Worker[]} */
const idle = [];
/** @type {Set<Exchange>} */
const waiting = new Set();
let isStarting = false;

// startSpare sees that a Worker is idle, or soon will be.
function startSpare() {
  if (isStarting || idle.length) return;
  isStarting = true;
  const worker = new Worker(script);
  const fail = () => {
    isStarting = false;
    worker.terminate();
    for (const exchange of waiting) exchange.refuse(cannotStart);
  };
  worker.onerror = fail;
  worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    if (data.type !== 'free') return fail();
    isStarting = false;
    release(worker);
  };
  program.then(compiled => worker.postMessage(compiled)).catch(fail);
}

/** @param {Worker} worker */
function release(worker) {
  worker.onmessage = worker.onerror = null;
  const [next] = waiting;
  if (next) next.runOn(worker);
  else if (idle.length < maxIdle) idle.push(worker);
  else worker.terminate();
}

// An Exchange is one request, and its reply.
class Exchange {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {number[]} */
  #timers = [];
  /** @type {ReadableStreamDefaultController<Uint8Array> | undefined} */
  #body;
  #isOver = false;

  /**
   * @param {Order} order
   * @param {(response: Response) => void} resolve
   * @param {(reason: unknown) => void} reject
   */
  constructor(order, resolve, reject) {
    this.order = order;
    this.resolve = resolve;
    this.reject = reject;
  }

  /** @param {Worker} worker */
  runOn(worker) {
    waiting.delete(this);
    this.#worker = worker;
    const began = performance.now();
    worker.onerror = () => this.refuse(cannotFinish);
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      switch (data.type) {
        case 'limit': return this.#after(data.milliseconds, () => this.refuse(data.tooLong));
        case 'part': return this.#write(data);
        case 'failed': return this.refuse(cannotFinish);
        case 'free': return this.#end(performance.now() - began < longTime);
      }
    };
    worker.postMessage(this.order);
    this.#after(briefTime, startSpare);
  }

  /**
   * refuse ends the reply as the Go code would, with a line that has an error.
   * @param {string} message
   */
  refuse(message) {
    const bytes = new TextEncoder().encode(`${JSON.stringify({ error: { message } })}\n`);
    this.#write({ type: 'part', status: 422, headers: {}, bytes });
    this.#end(false);
  }

  /** @param {unknown} reason */
  stop(reason) {
    if (this.#isOver) return;
    this.#isOver = true;
    this.reject(reason);
    this.#body?.error(reason);
    if (!waiting.delete(this)) this.#after(briefTime, () => this.#end(false));
  }

  /** @type {(milliseconds: number, action: () => void) => void} */
  #after(milliseconds, action) {
    this.#timers.push(setTimeout(action, milliseconds));
  }

  /** @param {Part} part */
  #write({ status, headers, bytes }) {
    if (this.#isOver) return;
    if (!this.#body) this.resolve(new Response(new ReadableStream({ start: body => { this.#body = body; } }), { status, headers }));
    this.#body?.enqueue(bytes);
  }

  /** @param {boolean} keepsWorker */
  #end(keepsWorker) {
    if (!this.#isOver) this.#body?.close();
    this.#isOver = true;
    this.#timers.forEach(timer => clearTimeout(timer));
    waiting.delete(this);
    if (!this.#worker) return;
    if (keepsWorker) return release(this.#worker);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    startSpare();
  }
}

/** @type {(path: string, body: BodyInit, signal: AbortSignal) => Promise<Response>} */
export async function send(path, body, signal) {
  const order = { path, body: new Uint8Array(await new Response(body).arrayBuffer()) };
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const exchange = new Exchange(order, resolve, reject), worker = idle.pop();
    signal.addEventListener('abort', () => exchange.stop(signal.reason));
    if (worker) return exchange.runOn(worker);
    waiting.add(exchange);
    setTimeout(() => waiting.has(exchange) && startSpare(), briefTime);
  });
}

startSpare();

// How a request reaches the Go code. The offline page has another module in the place of this one.

/** @type {(path: string, body: BodyInit, signal: AbortSignal) => Promise<Response>} */
export const send = (path, body, signal) => fetch(path, { method: 'POST', body, signal });

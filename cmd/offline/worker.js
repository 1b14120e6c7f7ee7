// Starts the Go program in a Worker. The program then takes the messages itself.

/* global Go */

onmessage = async (/** @type {MessageEvent<WebAssembly.Module>} */ { data: program }) => {
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  } finally {
    postMessage({ type: 'failed' });
  }
};

// Tells a browser that is too old for the page so. It must run in any browser, so it is written in ES5.

(function () {
  var isOffline = document.documentElement.hasAttribute('data-offline');

  function hasAllThatIsNeeded() {
    // The newest of these came with Chrome 100, Firefox 105 and Safari 15.4.
    var needed = ['structuredClone', 'TextDecoderStream', 'ResizeObserver', 'AbortSignal'];
    if (isOffline) needed.push('WebAssembly', 'Worker', 'DecompressionStream');
    return needed.every(function (name) { return name in window; }) && 'throwIfAborted' in AbortSignal.prototype;
  }

  function refuse() {
    var notice = document.createElement('p');
    notice.id = 'too-old';
    notice.setAttribute('role', 'alert');
    notice.textContent = 'This browser is too old for this page. It needs Chrome or Edge 100, Firefox 115, or Safari ' +
      (isOffline ? '16.4, or a later one, with WebAssembly turned on.' : '15.4, or a later one.');
    document.body.textContent = '';
    document.body.appendChild(notice);
  }

  if (!hasAllThatIsNeeded()) document.addEventListener('DOMContentLoaded', refuse);
})();

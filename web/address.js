// Stands between the app and the browser's history. Safari allows 100 writes in ten seconds and throws
// after that, which would end the program. So a write that is refused waits, and only the last one counts.

// A var, so that the app finds it on window.
var tilemindAddress = (() => {
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const retryMs = 500;
  /** @type {{url: string, isNew: boolean} | undefined} */
  let waiting;
  let timer = 0;

  function write() {
    clearTimeout(timer);
    if (!waiting) return;
    try {
      (waiting.isNew ? push : replace)(null, "", waiting.url);
    } catch {
      // Tried again below. Chromium refuses without a word.
    }
    if (location.href === waiting.url) waiting = undefined;
    else timer = setTimeout(write, retryMs);
  }

  /** The address that the app asked for last. @returns {string} */
  const current = () => waiting?.url ?? location.href;

  /** @param {boolean} isNew @returns {(state: null, title: string, address: string | URL) => void} */
  const writer = (isNew) => (_state, _title, address) => {
    const url = new URL(address, location.href).href;
    if (url === current()) return;
    waiting = { url, isNew: isNew || Boolean(waiting?.isNew) };
    write();
  };

  history.pushState = writer(true);
  history.replaceState = writer(false);
  addEventListener("popstate", () => (waiting = undefined));
  return current;
})();

// The browser's storage, which may be full or forbidden.

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text null removes it @returns {boolean} whether it was saved */
export function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

let hasAsked = false;

/** Asks the browser not to clear the storage when it needs room. Some ask the user in turn, so it waits for work worth keeping. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}

/** @param {string} prefix */
export function keysFrom(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string | null} text @returns {any} undefined unless it is JSON */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

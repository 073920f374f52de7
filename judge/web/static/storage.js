// Text kept in the browser. When its storage is full or switched off, the tab's own storage
// stands in, which outlasts a reload but not the tab.

// Even naming a storage throws, where the browser forbids it.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const readShared = (key) => attempt(() => localStorage.getItem(key));
export const read = (key) => attempt(() => sessionStorage.getItem(key)) ?? readShared(key);

// Returns whether the text is kept anywhere.
export function write(key, text) {
  attempt(() => localStorage.setItem(key, text));
  attempt(() => sessionStorage.removeItem(key));
  if (readShared(key) !== text) attempt(() => sessionStorage.setItem(key, text));
  return read(key) === text;
}

export function remove(key) {
  attempt(() => localStorage.removeItem(key));
  attempt(() => sessionStorage.removeItem(key));
}

export function move(from, to) {
  const text = read(from);
  if (!write(to, text)) return false;
  remove(from);
  return write(to, text); // there may be room for it now
}

export function keysStartingWith(prefix) {
  const shared = attempt(() => Object.keys(localStorage)) ?? [];
  const own = attempt(() => Object.keys(sessionStorage)) ?? [];
  return [...new Set([...shared, ...own])].filter((key) => key.startsWith(prefix));
}

// Any value, for this tab alone.
export const recall = (key) => attempt(() => JSON.parse(sessionStorage.getItem(key)));
export const remember = (key, value) => attempt(() => sessionStorage.setItem(key, JSON.stringify(value)));

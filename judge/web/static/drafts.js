// A student's draft of a problem, and the earlier ones that it replaced.
// The owner stands for an account, whatever it is called. A guest is "".

import * as storage from "./storage.js";

const MAX_EARLIER = 10;

export class Drafts {
  constructor(owner, problem) {
    this.key = `mljudge/draft/${owner}/${problem}`;
    this.prefix = `mljudge/earlier/${owner}/${problem}/`;
  }

  // The newest first.
  earlier() {
    return storage
      .keysStartingWith(this.prefix)
      .map((key) => ({ key, time: Number(key.slice(this.prefix.length)), code: storage.read(key) }))
      .sort((a, b) => b.time - a.time);
  }

  // Returns whether the code is kept.
  setAside(code) {
    if (!code?.trim()) return true;
    const earlier = this.earlier();
    const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
    if (!storage.write(this.prefix + time, code)) return false;
    const others = earlier.filter((each) => each.code !== code).slice(0, MAX_EARLIER - 1);
    for (const each of earlier) if (!others.includes(each)) storage.remove(each.key);
    return true;
  }

  // Whether the code is set aside where it outlasts this tab.
  hasLasting(code) {
    return this.earlier().some(({ key }) => storage.readShared(key) === code);
  }

  // The other's draft becomes this one, and nothing is left with the other.
  takeOver(other) {
    for (const { key, code } of other.earlier().reverse()) {
      if (this.setAside(code)) storage.remove(key);
    }
    const [own, theirs] = [storage.read(this.key), storage.read(other.key)];
    if (theirs === null) return;
    if (own === theirs) return storage.remove(other.key);
    if (!this.setAside(own) || !storage.move(other.key, this.key)) return;
    this.setAside(own); // again, since a full storage has room for it only now
  }
}

export function claimDrafts(owner, from) {
  const keys = ["draft", "earlier"].flatMap((kind) => storage.keysStartingWith(`mljudge/${kind}/${from}/`));
  for (const problem of new Set(keys.map((key) => key.split("/")[3]))) {
    new Drafts(owner, problem).takeOver(new Drafts(from, problem));
  }
}

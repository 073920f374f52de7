// The editor and its stored draft, kept the same in every tab. Code is set aside, never dropped.

import "./account.js"; // first, since it may hand this student a guest's draft
import { Drafts } from "./drafts.js";
import { openEditor, replaceText } from "./editor.js";
import * as storage from "./storage.js";

const { student, problem, nonce } = document.querySelector("#work").dataset;
const { starter, latest, opened, formerNames } = JSON.parse(document.querySelector("#code").textContent);
const menu = document.querySelector("#earlier");
const warning = document.querySelector("#unsaved");
const { owner } = document.body.dataset;
const drafts = new Drafts(owner, problem);
for (const name of formerNames) drafts.takeOver(new Drafts(owner, name));
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "medium" });

// The shared draft as this tab last saw it. Anything else there is another tab's work.
let known = storage.read(drafts.key);
let isFollowing = false;

const editor = openEditor(document.querySelector("#editor"), nonce, known ?? latest, save);
export const code = () => editor.state.doc.toString();
const isUnwritten = () => ["", starter.trim()].includes(code().trim());

function save() {
  if (isFollowing) return;
  const shared = storage.readShared(drafts.key);
  if (shared !== known && shared !== code()) setAside(shared);
  // A guest who has written nothing has nothing to bring along to an account.
  const isNothing = !student && isUnwritten();
  if (isNothing) storage.remove(drafts.key);
  else storage.write(drafts.key, code());
  known = storage.readShared(drafts.key);
  warning.hidden = isNothing || known === code();
}

function follow() {
  const shared = storage.readShared(drafts.key);
  if (shared === known) return;
  if (shared === null && student) return save(); // the storage was cleared
  if (!warning.hidden && !setAside(code())) return;
  isFollowing = true;
  replaceText(editor, shared ?? starter);
  isFollowing = false;
  known = shared;
  if (!warning.hidden) save();
}

function setAside(text) {
  const isKept = drafts.setAside(text);
  listEarlier();
  return isKept;
}

function listEarlier() {
  const options = drafts.earlier().map(({ key, time, code }) => {
    const lines = code.trim().split("\n").length;
    return new Option(`${when.format(time)}, ${lines} line${lines > 1 ? "s" : ""}`, key);
  });
  menu.replaceChildren(new Option(`Earlier drafts (${options.length})`, ""), ...options);
  menu.hidden = !options.length;
}

function switchTo(text) {
  const isSafe = isUnwritten() || (setAside(code()) && drafts.hasLasting(code()));
  if (isSafe || confirm("This browser cannot keep a copy of your code. Replace it anyway?")) {
    replaceText(editor, text);
  }
  listEarlier();
  editor.focus();
}

document.querySelector("#reset").addEventListener("click", () => switchTo(starter));
menu.addEventListener("change", () => switchTo(storage.read(menu.value) ?? code()));
addEventListener("storage", ({ key }) => {
  if (key === drafts.key || key === null) follow();
  if (key !== drafts.key) listEarlier();
});
addEventListener("pageshow", ({ persisted }) => persisted && follow());
addEventListener("beforeunload", (event) => {
  if (!warning.hidden) event.preventDefault();
});

// A draft that only this tab holds gets another try, and its warning again.
if (known !== storage.readShared(drafts.key)) save();
listEarlier();

// A past submission is opened once: a reload must not bring it back over newer work.
if (opened !== null) {
  if (opened !== code()) switchTo(opened);
  const address = new URL(location);
  address.searchParams.delete("from");
  history.replaceState(history.state, "", address);
}

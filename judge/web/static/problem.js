// Run and Submit. The only HTML put into the page is what the server's templates escaped.

import { refreshToken } from "./account.js";
import { code } from "./autosave.js";
import * as storage from "./storage.js";
import { showTab } from "./tabs.js";
import { localiseTimes } from "./times.js";

const MAX_FILE_BYTES = 20 << 20;
const DOUBLE_CLICK_MS = 500;

const form = document.querySelector("#work");
const result = document.querySelector("#result");
const keptAs = (what) => `mljudge/${what}/${document.body.dataset.owner}/${form.dataset.problem}`;
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

// The work whose verdict the page will show. Earlier work is judged all the same.
let newest = {};

class Refusal extends Error {
  static async of(response) {
    const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
    let text = isOurs ? await response.text() : `The site is not answering (${response.status}). Try again.`;
    if (response.status === 413) text = "The code or the input is too large: 100,000 bytes each.";
    return Object.assign(new Refusal(text), { status: response.status });
  }
}

function say(text, tone = "quiet") {
  const line = Object.assign(document.createElement("p"), { className: tone, textContent: text });
  result.replaceChildren(line);
}

const offer = (id) => result.append(document.getElementById(id).content.cloneNode(true));

// Once the server has answered 202 the work is stored, so ask until the verdict comes.
async function verdictAt(address, receipt, onWait) {
  let response = receipt ?? (await fetch(address).catch(() => null));
  for (;;) {
    if (response?.status >= 400 && response.status < 500) throw await Refusal.of(response);
    const html = response?.ok ? await response.text().catch(() => "") : "";
    if (html.trim()) return html;
    onWait();
    await pause(1 + Math.random());
    response = await fetch(address).catch(() => null);
  }
}

let refreshes = 0;

async function refreshProgress() {
  const turn = ++refreshes;
  const query = new URLSearchParams({ assignment: form.elements.assignment?.value ?? "" });
  const html = await fetch(`${form.dataset.progress}?${query}`).then((page) => page.text(), () => "");
  if (turn !== refreshes) return;
  for (const part of new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-follows]")) {
    document.getElementById(part.id).replaceWith(Object.assign(part, { hidden: document.getElementById(part.id).hidden }));
  }
  localiseTimes();
}

// `start` gives the verdict's address, and the response that may hold it already.
async function follow(work, start) {
  const isBehind = newest.isPending;
  newest = Object.assign(work, { isPending: true, time: Date.now() });
  const tell = (...words) => work === newest && say(...words);
  form.setAttribute("aria-busy", true);
  try {
    const [address, receipt] = await start();
    if (work === newest) storage.remember(keptAs("awaited"), address);
    tell(isBehind ? "Received. It is judged right after your earlier code…" : "Judging…");
    if (work.isMarked) refreshProgress();
    const html = await verdictAt(address, receipt, () => tell("Received. Waiting for the judge…"));
    if (work.isMarked) await refreshProgress();
    if (work !== newest) return;
    result.innerHTML = html;
    if (result.querySelector(".scope-all[data-verdict=accepted]")) offer("onward");
    storage.remember(keptAs("awaited"), null);
  } catch (error) {
    if (work !== newest) return;
    say(error.message, "bad");
    if (error.status === 401) offer("log-in-again");
    if (error.status === 404) storage.remember(keptAs("awaited"), null);
  } finally {
    work.isPending = false;
    if (work === newest) {
      form.setAttribute("aria-busy", false);
      result.scrollIntoView({ block: "nearest" });
    }
  }
}

function send(isMarked, file) {
  refreshToken(form);
  const { own, input, assignment, csrfmiddlewaretoken } = form.elements;
  const scope = isMarked ? "all" : own.checked ? "input" : "samples";
  const fields = {
    scope,
    student: form.dataset.student,
    assignment: assignment?.value ?? "",
    input: scope === "input" ? input.value : "",
    csrfmiddlewaretoken: csrfmiddlewaretoken.value,
    ...(file ? { file } : { code: code() }),
  };
  // The same work sent twice would use up an attempt.
  const content = file ? file : JSON.stringify([scope, fields.input, fields.code]);
  const isRecent = newest.isPending || Date.now() - newest.time < DOUBLE_CLICK_MS;
  if (content === newest.content && isRecent) return;
  const body = file ? new FormData() : new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  follow({ content, isMarked }, async () => {
    if (file?.size > MAX_FILE_BYTES) throw new Error("The file is over 20 MB. Clear its outputs and save it.");
    say("Sending…");
    const receipt = await fetch(form.action, { method: "POST", body }).catch(() => {
      throw new Error("The site cannot be reached. Your draft is kept: try again.");
    });
    if (receipt.status !== 202) throw await Refusal.of(receipt);
    return [receipt.headers.get("Location"), receipt];
  });
}

function setOwnInput({ text, isShown }) {
  const { own, input } = form.elements;
  [input.value, own.checked, input.hidden] = [text, isShown, !isShown];
  storage.remember(keptAs("input"), { text, isShown });
}

function takeShortcut(event) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation(); // the editor has a use of its own for these keys
  if (!event.repeat) send(event.shiftKey);
}

if (form.dataset.student) {
  const { own, input, file } = form.elements;
  addEventListener("keydown", takeShortcut, { capture: true });
  setOwnInput(storage.recall(keptAs("input")) ?? { text: input.value, isShown: false });
  for (const field of [own, input]) {
    field.addEventListener("input", () => setOwnInput({ text: input.value, isShown: own.checked }));
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter.id === "submit");
  });
  document.querySelector("#upload").addEventListener("click", () => file.click());
  file.addEventListener("change", () => {
    if (file.files.length) send(true, file.files[0]);
    file.value = ""; // so that the same file can be chosen again, once it is mended
  });
  result.addEventListener("click", ({ target: { dataset } }) => {
    if (dataset.input) setOwnInput({ text: dataset.input, isShown: true });
    if (dataset.tab) showTab(dataset.tab).focus();
  });
  const awaited = storage.recall(keptAs("awaited")) ?? form.dataset.awaited;
  if (awaited) follow({ isMarked: true }, async () => [awaited]);
  if (/Mac|iP/.test(navigator.platform)) {
    for (const keys of form.querySelectorAll("kbd")) {
      keys.textContent = keys.textContent.replace("Ctrl", "⌘");
    }
  }
}

// Run and Submit. The only HTML put into the page is what the server's templates escaped.

import { refreshToken } from "./account.js";
import { code } from "./autosave.js";
import "./tabs.js";
import { localiseTimes } from "./times.js";

const form = document.querySelector("#work");
const result = document.querySelector("#result");
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

function say(text, tone = "quiet") {
  const line = Object.assign(document.createElement("p"), { className: tone, textContent: text });
  result.replaceChildren(line);
}

async function refusal(response) {
  if (response.status === 413) return "The code or the input is too large: 100,000 bytes each.";
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  return isOurs ? response.text() : `The site is not answering (${response.status}). Try again.`;
}

// Once the server has answered 202 the work is stored, so ask until the verdict comes.
async function verdictFrom(receipt) {
  let html = await receipt.text().catch(() => "");
  while (!html.trim()) {
    say("Received. Waiting for the judge…");
    await pause(1 + Math.random());
    const response = await fetch(receipt.headers.get("Location")).catch(() => null);
    if (response?.ok) html = await response.text().catch(() => "");
    else if (response?.status < 500) throw new Error(await refusal(response));
  }
  return html;
}

async function refreshProgress() {
  const html = await (await fetch(form.dataset.progress)).text();
  const panels = new DOMParser().parseFromString(html, "text/html");
  for (const panel of panels.querySelectorAll("[role=tabpanel]")) {
    document.getElementById(panel.id).replaceChildren(...panel.childNodes);
  }
  localiseTimes();
}

async function send(isSubmission) {
  if (form.getAttribute("aria-busy") === "true") return;
  form.setAttribute("aria-busy", true);
  refreshToken(form);
  const { own, input, csrfmiddlewaretoken } = form.elements;
  const scope = isSubmission ? "all" : own.checked ? "input" : "samples";
  const body = new URLSearchParams({
    scope,
    student: form.dataset.student,
    code: code(),
    input: scope === "input" ? input.value : "",
    csrfmiddlewaretoken: csrfmiddlewaretoken.value,
  });
  try {
    say("Sending…");
    const receipt = await fetch(form.action, { method: "POST", body }).catch(() => {
      throw new Error("The site cannot be reached. Your draft is kept: try again.");
    });
    if (receipt.status !== 202) throw new Error(await refusal(receipt));
    say("Judging…");
    result.innerHTML = await verdictFrom(receipt);
    if (isSubmission) refreshProgress();
  } catch (error) {
    say(error.message, "bad");
  } finally {
    form.setAttribute("aria-busy", false);
    result.scrollIntoView({ block: "nearest" });
  }
}

function showOwnInput(isShown) {
  form.elements.own.checked = isShown;
  form.elements.input.hidden = !isShown;
}

function takeShortcut(event) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation(); // the editor has a use of its own for these keys
  if (!event.repeat) send(event.shiftKey);
}

if (form.dataset.student) {
  addEventListener("keydown", takeShortcut, { capture: true });
  addEventListener("pageshow", () => showOwnInput(form.elements.own.checked));
  form.elements.own.addEventListener("change", ({ target }) => showOwnInput(target.checked));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter.id === "submit");
  });
  result.addEventListener("click", ({ target }) => {
    if (!target.dataset.input) return;
    form.elements.input.value = target.dataset.input;
    showOwnInput(true);
  });
  if (/Mac|iP/.test(navigator.platform)) {
    for (const keys of form.querySelectorAll("kbd")) {
      keys.textContent = keys.textContent.replace("Ctrl", "⌘");
    }
  }
}

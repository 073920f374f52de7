// What every page does: forms are sent once, a place is kept, and a wait ends by itself.

import * as storage from "./storage.js";
import { localiseTimes } from "./times.js";

const RESEND_SECONDS = 30; // in case the reader stopped the page from loading
const REFRESH_SECONDS = 1.5;
const sentAt = new Map();

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.method !== "post") return;
  const isRepeat = Date.now() - sentAt.get(form) < RESEND_SECONDS * 1000;
  const question = submitter?.dataset.confirm;
  if (isRepeat || (question && !confirm(question))) return event.preventDefault();
  sentAt.set(form, Date.now());
  form.setAttribute("aria-busy", true);
});
addEventListener("pageshow", () => {
  for (const form of sentAt.keys()) form.removeAttribute("aria-busy");
  sentAt.clear();
});

// Pages are never cached, so the browser forgets how far a table within one was scrolled.
const table = document.querySelector(".tall");
if (table) {
  const key = `mljudge/place${location.pathname}${location.search}`;
  const [{ type }] = performance.getEntriesByType("navigation");
  if (type !== "navigate") table.scrollTo(...(storage.recall(key) ?? [0, 0]));
  addEventListener("pagehide", () => storage.remember(key, [table.scrollLeft, table.scrollTop]));
}

// Only the part that waits is renewed, so that messages and half-filled forms stay.
async function renew(part) {
  const html = await fetch(location.href).then((page) => page.text(), () => "");
  const newer = new DOMParser().parseFromString(html, "text/html").querySelector("#wait");
  if (newer) {
    if (part.dataset.waiting === "reload" && !("waiting" in newer.dataset)) return location.reload();
    part.replaceWith(newer);
    localiseTimes();
  }
  keepWaiting();
}

function keepWaiting() {
  const part = document.querySelector("#wait[data-waiting]");
  if (part) setTimeout(renew, REFRESH_SECONDS * 1000, part);
}

keepWaiting();

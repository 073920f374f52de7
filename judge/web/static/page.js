// What every page does: forms are sent once, a place is kept, and a wait ends by itself.

import * as storage from "./storage.js";

const RESEND_SECONDS = 30; // in case the reader stopped the page from loading
const REFRESH_SECONDS = 2;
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

if (document.querySelector("[data-refresh]")) {
  const isInUse = () => [...document.querySelectorAll("input")].some(
    (field) => field === document.activeElement || field.files?.length,
  );
  const timer = setInterval(() => {
    if (sentAt.size || isInUse()) return;
    clearInterval(timer);
    location.reload();
  }, REFRESH_SECONDS * 1000);
}

// All tabs share one log-in, so each follows when another logs in or out.

import { claimDrafts } from "./drafts.js";

// Undefined on an error page that could not look it up.
const { account, owner } = document.body.dataset;

if (account) {
  claimDrafts(owner, account); // release 0.1.0 kept them under the account's name
  claimDrafts(owner, ""); // what a guest typed belongs to whoever logs in first, on whichever page
}

if (account !== undefined) {
  const tabs = new BroadcastChannel("mljudge/account");
  tabs.postMessage(account);
  tabs.addEventListener("message", ({ data }) => {
    // A reload would send again the form that led to this page.
    if (data !== account) location.replace(location.pathname + location.search);
  });
}

// Each log-in replaces the token that an older page's forms were given.
export function refreshToken(form) {
  const token = document.cookie.match(/(?:^|; )judge_csrf=([^;]+)/)?.[1];
  const field = form.elements.csrfmiddlewaretoken;
  if (token && field) field.value = token;
}

addEventListener("submit", ({ target }) => refreshToken(target));

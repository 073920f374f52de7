// Search and filters. The whole catalogue is in the page already.

const form = document.querySelector("#filters");

function filter() {
  const { words, difficulty, status } = Object.fromEntries(new FormData(form));
  // The rule of judge/problem/search.py: each word, without its signs, starts one of the terms.
  const wanted = words.toLowerCase().normalize("NFKD").replace(/[^\p{L}\p{N}\s]/gu, "").split(/\s+/);
  for (const row of document.querySelectorAll(".problems li")) {
    row.hidden = !(
      wanted.every((word) => ` ${row.dataset.words}`.includes(` ${word}`)) &&
      (!difficulty || difficulty === row.dataset.difficulty) &&
      (!status || status === row.dataset.status)
    );
  }
  for (const track of document.querySelectorAll(".track")) {
    track.hidden = !track.querySelector("li:not([hidden])");
  }
  document.querySelector("#no-match").hidden = !!document.querySelector(".track:not([hidden])");
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("pageshow", filter); // the browser refills the form after Back

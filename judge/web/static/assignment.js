// An assignment's list of problems always ends in an empty row.

const picks = document.querySelector("#picks");
const empty = picks.lastElementChild.cloneNode(true);

picks.addEventListener("change", () => {
  const last = picks.lastElementChild.querySelector("[name=problem]");
  if (!last.value) return;
  last.options[0].text = "Take this problem out";
  picks.append(empty.cloneNode(true));
});

// A formula or a table that cannot wrap enough is set smaller, until all of it can be seen.

const SMALLEST = 0.5; // beyond which it scrolls
const STEP = 0.96;

function fit(prose) {
  const boxes = [...prose.querySelectorAll("table, .math")];
  for (const box of boxes) box.style.fontSize = "";
  const edge = () => prose.getBoundingClientRect().right - parseFloat(getComputedStyle(prose).paddingRight);
  const isCut = (box) => box.scrollWidth > box.clientWidth + 1
    || (!box.closest("table") && box.getBoundingClientRect().right > edge() + 1);
  for (const box of boxes) {
    for (let size = STEP; size >= SMALLEST && isCut(box); size *= STEP) box.style.fontSize = `${size}em`;
  }
}

const texts = document.querySelectorAll(".prose");
const widths = new Map();
const observer = new ResizeObserver((changes) => {
  for (const { target, contentRect: { width } } of changes) {
    if (width && width !== widths.get(target)) requestAnimationFrame(() => fit(target));
    widths.set(target, width);
  }
});
for (const prose of texts) observer.observe(prose);
document.fonts.addEventListener("loadingdone", () => texts.forEach(fit));
addEventListener("toggle", () => texts.forEach(fit), { capture: true }); // a hint is opened

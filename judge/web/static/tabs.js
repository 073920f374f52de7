// Tabs that follow the arrow keys, and outlast a reload.

const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = (tab) => tab.getAttribute("aria-controls");

function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(panelOf(tab)).hidden = tab !== chosen;
  }
  history.replaceState({ tab: panelOf(chosen) }, "");
}

export function showTab(name) {
  const tab = tabs.find((each) => panelOf(each) === name) ?? tabs[0];
  select(tab);
  return tab;
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (target === undefined) return;
    const next = tabs.at(target % tabs.length);
    select(next);
    next.focus();
  });
});
showTab(history.state?.tab ?? location.hash.slice(1));

// Reopens the tool of the GM's hand that this tab had open. Picking one isn't typing, so no keeper has it.

const key = `hand ${location.pathname}`;

for (const tool of document.querySelectorAll("[name=hand-tool]")) {
  if (tool.value === sessionStorage.getItem(key)) tool.checked = true;
}

document.addEventListener("change", ({ target }) => {
  if (target.name === "hand-tool") sessionStorage.setItem(key, target.value);
});

document.addEventListener("reset", ({ target }) => {
  if (target.matches("#hand-tools")) sessionStorage.removeItem(key);
});

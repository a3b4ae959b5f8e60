// Navigation on a narrow screen: shuts the masthead's menus, and scrolls a row of tabs to the current one.

for (const current of document.querySelectorAll("main nav > [aria-current]")) {
  const [tab, row] = [current, current.parentElement].map((each) => each.getBoundingClientRect());
  current.parentElement.scrollLeft += tab.left - row.left - (row.width - tab.width) / 2;
}

const openMenus = () => document.querySelectorAll("[data-menu][open]");

function shutAllBut({ target }) {
  for (const menu of openMenus()) {
    const itsLinks = menu.nextElementSibling?.matches("nav") && menu.nextElementSibling.contains(target);
    if (!menu.contains(target) && !itsLinks) menu.open = false;
  }
}

addEventListener("pointerdown", shutAllBut);
addEventListener("focusin", shutAllBut);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

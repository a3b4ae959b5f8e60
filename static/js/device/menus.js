// The masthead's menus open by themselves. This shuts them on Escape, and on a tap or the focus going elsewhere.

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

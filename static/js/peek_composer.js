// Picks a play in a scene's composer, by setting its controls as a person would.

const PATIENCE_MS = 10000;

const composer = document.getElementById("composer");

// Returns the control that now holds the value, or nothing if it isn't offered.
function set(name, value) {
  for (const control of composer.querySelectorAll(`[name="${name}"]`)) {
    const choices = control.options ? [...control.options] : [control];
    if (!choices.some((choice) => choice.value === value)) continue;
    if (control.options) control.value = value;
    else control.checked = true;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    return control;
  }
}

// Another voice has other menus, which the server sends.
function menusOf(voice) {
  return new Promise((resolve) => {
    const finish = (arrived) => {
      watcher.disconnect();
      setTimeout(resolve, 0, arrived); // After the composer has reset the controls that it was sent.
    };
    const check = () => document.getElementById(`deed-of-${voice}`) && finish(true);
    const watcher = new MutationObserver(check);
    watcher.observe(composer, { subtree: true, childList: true, attributeFilter: ["id"] });
    setTimeout(finish, PATIENCE_MS, false);
    check();
  });
}

// Returns the control of the kind of action, or nothing if the play couldn't be picked.
export async function pickInComposer({ voice, deed, ...rest }) {
  if (!composer) return null;
  if (composer.elements.voice.value !== voice && !set("voice", voice)) return null;
  if (!(await menusOf(voice))) return null;
  const allSet = Object.entries(rest).every(([name, value]) => set(name, value));
  return allSet ? set("deed", deed) : null;
}

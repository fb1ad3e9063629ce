/** Working the HUD by keyboard. Foundry has uses of its own for these keys, so they stop here. */

const CONTROLS = "button:enabled, select, input";
/** The browser does the right thing with these, if Foundry does not hear them. */
const LEFT_TO_THE_BROWSER = ["Enter", " "];
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/**
 * @param {HTMLElement} hud
 * @param {() => void} goBack What Escape does.
 */
export function handleHudKeys(hud, goBack) {
  hud.addEventListener("keydown", (event) => {
    // A control that was used with the pointer has just given up the focus, for Foundry's sake.
    const focused = document.activeElement;
    if (!hud.contains(focused) || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const step = key === "Tab" ? (shiftKey ? -1 : 1) : STEPS[key];
    if (!step && key !== "Escape" && !LEFT_TO_THE_BROWSER.includes(key)) return;
    event.stopPropagation();
    const choosesFromAList = focused instanceof HTMLSelectElement && key in STEPS;
    if (choosesFromAList || LEFT_TO_THE_BROWSER.includes(key)) return;
    event.preventDefault();
    if (step) moveFocus(hud, step);
    else goBack();
  });
}

/**
 * @param {HTMLElement} hud
 * @param {number} step The last control is followed by the first.
 */
function moveFocus(hud, step) {
  const controls = [...hud.querySelectorAll(CONTROLS)];
  const here = controls.findIndex((control) => control === document.activeElement);
  const next = controls.at(here < 0 ? Math.min(step, 0) : (here + step) % controls.length);
  if (next instanceof HTMLElement) next.focus();
}

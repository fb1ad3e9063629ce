/** A button that comes under the pointer is dimmed only while it would take no click. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { guardAgainstDoubleClicks } from "../../../foundry-module/scripts/ui/double-click.js";
import { provide } from "../support.js";

class Button {
  attributes = new Map();
  closest = () => this;
  matches = () => true;
  getAttribute = (name) => this.attributes.get(name) ?? null;
  setAttribute = (name, value) => this.attributes.set(name, value);
  removeAttribute = (name) => this.attributes.delete(name);
}

/** Clicks one button, draws another in its place, and runs the frames that are asked for. */
function dimmingOfTheNewcomer() {
  const [listeners, frames, newcomer] = [{}, [], new Button()];
  provide({
    Element: Button,
    document: { elementFromPoint: () => newcomer },
    addEventListener: (type, listener) => (listeners[type] = listener),
    requestAnimationFrame: (frame) => frames.push(frame),
  });
  guardAgainstDoubleClicks();
  listeners.click({ detail: 1, clientX: 0, clientY: 0, target: new Button() });
  const atFirst = newcomer.getAttribute("aria-disabled");
  while (frames.length > 0) frames.shift()();
  return { atFirst, atLast: newcomer.getAttribute("aria-disabled") };
}

test("it is not left dimmed, between whichever readings of the clock the time runs out", (t) => {
  let [now, tick] = [0, 0];
  t.mock.method(Date, "now", () => (now += tick));
  for (tick = 1; tick <= 100; tick++) {
    now += 10_000;
    assert.deepEqual(dimmingOfTheNewcomer(), { atFirst: "true", atLast: null }, `at ${tick} ms`);
  }
});

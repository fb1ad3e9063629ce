/** The bar above the map: the tour for a GM, and a first thing to try for a player. */

import { viewedScene } from "../foundry/documents/scene.js";
import { currentUser } from "../foundry/documents/user.js";
import { cornerAt } from "../foundry/grid.js";
import { watch } from "../foundry/store.js";
import { button, byId, fill, h } from "../ui/dom.js";
import { notifications } from "../ui/notifications.js";
import { LESSONS, adviceOn } from "./lessons.js";
import { progress, record } from "./progress.js";
import { overbear, setTable } from "./setting.js";
import { look } from "./view.js";

/** @import { Lesson } from "./lessons.js" */

const NO_LINK = "Waiting for the daemon. If this lasts, click Overbear's indicator, on the right.";
const FINISHED = "That was the whole tour.";
const ON_YOUR_OWN =
  "*Add creature* brings in your own party. Right-click a token to cast with it or to delete it. " +
  "A *Seat* opens a player's tab.";
/** The module tells nobody when its link comes or goes. */
const LINK_POLL_MS = 200;

const text = h("p", { role: "status", tabindex: -1 });
const goal = h("div", { id: "tour-goal", role: "img", "aria-label": "The marked square" });
const steps = LESSONS.map((lesson) => button(lesson.title, () => turnTo(lesson)));
const again = button("Set it up again", () => set(shownLesson()));
// The second half of a double click would skip a step.
const next = h("button", {
  type: "button",
  onclick: (/** @type {MouseEvent} */ { detail }) => detail < 2 && goOn(),
});
const close = button("Close tour", () => leave({ lesson: null }));
const restart = button("Start the tour again", startAgain);
let isSetting = false;

const shownLesson = () => LESSONS.find(({ id }) => id === progress().lesson);

/** @param {string} sentence With *names* and [keys]. */
const marked = (sentence) =>
  sentence.split(/(\*.+?\*|\[.+?\])/).map((part, index) => {
    if (index % 2 === 0) return new Text(part);
    return h(part.startsWith("*") ? "strong" : "kbd", {}, part.slice(1, -1));
  });

/** @param {Lesson} [lesson] Without one, the ambush is put back. */
async function set(lesson) {
  if (isSetting) return;
  isSetting = true;
  draw();
  try {
    await setTable(lesson ?? { tokens: null });
  } catch (error) {
    notifications.error(/** @type {Error} */ (error));
  }
  look(); // Any card that came of clearing the table belongs with the old creatures.
  record({ setting: progress().setting + 1 });
  isSetting = false;
  draw();
}

/** @param {Lesson} lesson */
async function turnTo(lesson) {
  if (isSetting) return;
  record({ lesson: lesson.id });
  if (lesson.needsNoSetting?.(look())) draw();
  else await set(lesson);
}

/** The next lesson that is not yet learned, if there is one. */
function upcoming() {
  const { lesson, learned } = progress();
  const later = LESSONS.slice(LESSONS.findIndex(({ id }) => id === lesson) + 1);
  return later.find(({ id }) => !learned.includes(id));
}

async function goOn() {
  const lesson = upcoming();
  if (isSetting) return;
  if (lesson) return turnTo(lesson);
  leave({ lesson: null });
  await set();
}

async function startAgain() {
  if (isSetting) return;
  leave({ lesson: LESSONS[0].id, learned: [], start: progress().setting + 1 });
  await set(LESSONS[0]);
}

/**
 * The button that was pressed is about to go, so the keyboard's focus moves to the text.
 * @type {typeof record}
 */
function leave(changes) {
  record(changes);
  text.focus();
  draw();
}

/**
 * Tick off whatever has been done, in any order, and find what to say.
 * @param {Lesson | undefined} lesson
 */
function follow(lesson) {
  const view = look();
  const known = progress().learned;
  const news = LESSONS.filter(({ id, isLearned }) => !known.includes(id) && isLearned(view));
  const learned = [...known, ...news.map(({ id }) => id)];
  if (news.length > 0) record({ learned });

  if (isSetting) return "Setting the table…";
  if (!lesson) return learned.length < LESSONS.length ? ON_YOUR_OWN : `${FINISHED} ${ON_YOUR_OWN}`;
  // A lesson that is set up afresh is explained afresh, though it keeps its tick.
  if (lesson.isLearned({ ...view, cards: view.cards.filter(({ fresh }) => fresh) }))
    return lesson.moral;
  return overbear()?.connected ? adviceOn(lesson, view) : NO_LINK;
}

function draw() {
  const lesson = shownLesson();
  fill(text, ...marked(follow(lesson)));
  const { learned } = progress();
  LESSONS.forEach(({ id, title }, index) => {
    const isLearned = learned.includes(id);
    steps[index].classList.toggle("learned", isLearned);
    steps[index].ariaLabel = `Step ${index + 1}: ${title}${isLearned ? ", done" : ""}`;
    steps[index].ariaCurrent = id === lesson?.id ? "step" : null;
  });
  const isDone = Boolean(lesson && learned.includes(lesson.id));
  fill(next, new Text(!isDone ? "Skip step" : upcoming() ? "Next step" : "Finish"));
  next.classList.toggle("primary", isDone);
  for (const control of [again, next, close]) control.hidden = !lesson;
  restart.hidden = Boolean(lesson);

  mark(lesson?.goal);
}

/** @param {Lesson["goal"]} square */
function mark(square) {
  const grid = viewedScene()?.grid;
  goal.hidden = !square;
  if (!square || !grid) return;
  const { x, y } = cornerAt(grid, {}, ...square);
  goal.style.cssText = `left: ${x}px; top: ${y}px`;
}

export function showTour() {
  const { id, isGM } = currentUser();
  if (!isGM) {
    const foe = id === "monk" ? "the ogre" : "the nearest wolf";
    const hint = `Point at ${foe} and press [T]. Then right-click the ${id}, and choose *Trip*.`;
    byId("tour").append(h("p", {}, ...marked(`${hint} The GM's seat has a tour.`)));
    return;
  }
  const list = h("ol", {}, ...steps.map((step) => h("li", {}, step)));
  byId("tour").append(h("header", {}, list, again, next, close, restart), text);
  byId("walls").before(goal);
  watch(draw);
  addEventListener("storage", draw);
  let wasConnected = false;
  setInterval(() => {
    const isConnected = Boolean(overbear()?.connected);
    if (isConnected !== wasConnected) draw();
    wasConnected = isConnected;
  }, LINK_POLL_MS);
}

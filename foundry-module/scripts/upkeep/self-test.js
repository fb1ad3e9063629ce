/** Tries, in the GM's own Foundry, each thing that the module takes on trust. */

import { D35E_CHECKS } from "../d35e/checks.js";
import { moduleVersion } from "../link/daemon.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, redraw } from "../ui/dom.js";
import { copy } from "../ui/present.js";
import { createQueue } from "../util/async.js";
import { reasonOf, words } from "../words.js";
import { FOUNDRY_CHECKS } from "./checks.js";
import { createScratch, removeScratch } from "./scratch.js";

/**
 * @typedef {{id: string, label: string, passed: boolean, detail: string | null}} Result
 * @typedef {{passed: boolean, results: Result[], report: string}} Outcome
 */

/** One run's cleaning up would pull the scratch documents from under another. */
const oneAtATime = createQueue();

/** @returns {Promise<Outcome>} */
export async function runSelfTest() {
  if (!game.user.isGM) throw new Error(words("selfTest.gmOnly"));
  /** @type {Result[]} */
  const results = [];
  /** @type {(id: string, check: () => unknown) => Promise<void>} */
  const attempt = async (id, check) => {
    const label = words(`selfTest.checks.${id}`);
    try {
      await check();
      results.push({ id, label, passed: true, detail: null });
    } catch (error) {
      results.push({ id, label, passed: false, detail: reasonOf(error) });
    }
  };

  await oneAtATime(async () => {
    await attempt("scratch", async () => {
      const scratch = await createScratch();
      for (const [id, check] of Object.entries({ ...FOUNDRY_CHECKS, ...D35E_CHECKS })) {
        await attempt(id, () => check(scratch));
      }
    });
    await attempt("cleanUp", removeScratch);
  });
  return { passed: results.every(({ passed }) => passed), results, report: reportOf(results) };
}

export async function showSelfTest() {
  const body = el("div", "overbear-self-test", words("selfTest.running"));
  const running = runSelfTest();
  const copyReport = async () => copy((await running).report);
  const actions = [button(words("selfTest.copy"), copyReport, { class: "is-primary" })];
  openDialog({ title: words("selfTest.title"), body, width: 560, actions, dismiss: "close" });

  const { passed, results } = await running;
  body.dataset.tone = passed ? "good" : "bad";
  const failuresFirst = results.toSorted((a, b) => Number(a.passed) - Number(b.passed));
  redraw(body, el("div", "overbear-outcome", verdictOf(results)), failuresFirst.map(drawResult));
}

/** @param {Result} result */
function drawResult({ id, label, passed, detail }) {
  return el(
    "div",
    { class: "overbear-verdict-line", "data-check": id, "data-tone": passed ? "good" : "bad" },
    el("span", {}, label, detail && el("small", "overbear-hint", detail)),
    el("strong", "overbear-verdict", markOf(passed)),
  );
}

/** @param {Result[]} results */
function reportOf(results) {
  const setting = words("selfTest.setting", {
    module: moduleVersion(),
    foundry: game.version,
    system: game.system.version,
    browser: navigator.userAgent,
  });
  const lines = results.map(({ label, passed, detail }) =>
    [markOf(passed).padEnd(6), label, detail].filter(Boolean).join(" "),
  );
  return [setting, verdictOf(results), "", ...lines].join("\n");
}

/** @param {boolean} passed */
const markOf = (passed) => words(passed ? "selfTest.pass" : "selfTest.fail");

/** @param {Result[]} results */
function verdictOf(results) {
  const failed = results.filter(({ passed }) => !passed).length;
  const key = failed > 0 ? "selfTest.someFailed" : "selfTest.allPassed";
  return words(key, { failed, total: results.length });
}

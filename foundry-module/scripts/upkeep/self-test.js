/** Tries, in the GM's own Foundry, each thing that the module takes on trust, and then real play. */

import { D35E_CHECKS } from "../d35e/checks.js";
import { TRACKER_CHECKS } from "../d35e/tracker-checks.js";
import { moduleVersion } from "../link/daemon.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, redraw } from "../ui/dom.js";
import { copy } from "../ui/present.js";
import { createQueue } from "../util/async.js";
import { reasonOf, words } from "../words.js";
import { FOUNDRY_CHECKS } from "./checks.js";
import { settle } from "./driving.js";
import { NotRun } from "./expect.js";
import { GROUND_CHECKS } from "./ground-checks.js";
import { LAYOUT_CHECKS } from "./layout-checks.js";
import { MAP_CHECKS } from "./map-checks.js";
import { MOVEMENT_CHECKS } from "./movement-checks.js";
import { DAEMON_CHECKS } from "./plays.js";
import { createScratch, removeScratch } from "./scratch.js";

/**
 * @typedef {{id: string, label: string, passed: boolean, detail: string | null}} Result
 * @typedef {{passed: boolean, results: Result[], report: string}} Outcome
 * @typedef {Omit<Result, "passed"> & {mark: keyof typeof TONES}} Finding
 */

/** In the order in which they are shown. */
const TONES = { fail: "bad", notRun: "plain", pass: "good" };

/** One run's cleaning up would pull the scratch documents from under another. */
const oneAtATime = createQueue();

/** @returns {Promise<Outcome>} A check that could not be run has not passed. */
export async function runSelfTest() {
  const findings = await runChecks();
  const results = findings.map(({ id, label, mark, detail }) => ({
    id,
    label,
    passed: mark === "pass",
    detail,
  }));
  return { passed: results.every(({ passed }) => passed), results, report: reportOf(findings) };
}

async function runChecks() {
  if (!game.user.isGM) throw new Error(words("selfTest.gmOnly"));
  /** @type {Finding[]} */
  const findings = [];
  /** @type {(id: string, check: () => unknown) => Promise<void>} */
  const attempt = async (id, check) => {
    const label = words(`selfTest.checks.${id}`);
    try {
      await check();
      findings.push({ id, label, mark: "pass", detail: null });
    } catch (error) {
      const mark = error instanceof NotRun ? "notRun" : "fail";
      findings.push({ id, label, mark, detail: reasonOf(error) });
    }
  };

  const checks = {
    ...FOUNDRY_CHECKS,
    ...MAP_CHECKS,
    ...D35E_CHECKS,
    ...TRACKER_CHECKS,
    // From here on the daemon knows the scratch scene, and would clear the statuses tried above.
    ...MOVEMENT_CHECKS,
    ...LAYOUT_CHECKS,
    ...GROUND_CHECKS,
    ...DAEMON_CHECKS,
  };
  await oneAtATime(async () => {
    await attempt("scratch", async () => {
      const scratch = await createScratch();
      for (const [id, check] of Object.entries(checks)) await attempt(id, () => check(scratch));
    });
    await attempt("cleanUp", async () => {
      await removeScratch();
      // The daemon closes whatever a failed check left open, and writes those cards once more.
      await settle().finally(removeScratch);
    });
  });
  return findings;
}

export async function showSelfTest() {
  const body = el("div", "overbear-self-test", words("selfTest.running"));
  const running = runChecks();
  const copyReport = async () => copy(reportOf(await running));
  const actions = [button(words("selfTest.copy"), copyReport, { class: "is-primary" })];
  openDialog({ title: words("selfTest.title"), body, width: 560, actions, dismiss: "close" });

  const findings = await running;
  const worstFirst = Object.keys(TONES).flatMap((mark) => marked(findings, mark));
  body.dataset.tone = TONES[worstFirst[0].mark];
  redraw(body, el("div", "overbear-outcome", verdictOf(findings)), worstFirst.map(drawFinding));
}

/** @param {Finding} finding */
function drawFinding({ id, label, mark, detail }) {
  return el(
    "div",
    { class: "overbear-verdict-line", "data-check": id, "data-tone": TONES[mark] },
    el("span", {}, label, detail && el("small", "overbear-hint", detail)),
    el("strong", "overbear-verdict", words(`selfTest.${mark}`)),
  );
}

/** @param {Finding[]} findings */
function reportOf(findings) {
  const setting = words("selfTest.setting", {
    module: moduleVersion(),
    foundry: game.version,
    system: game.system.version,
    browser: navigator.userAgent,
  });
  const lines = findings.map(({ label, mark, detail }) =>
    [words(`selfTest.${mark}`).padEnd(7), label, detail].filter(Boolean).join(" "),
  );
  return [setting, verdictOf(findings), "", ...lines].join("\n");
}

/** @type {(findings: Finding[], mark: string) => Finding[]} */
const marked = (findings, mark) => findings.filter((finding) => finding.mark === mark);

/** @param {Finding[]} findings */
function verdictOf(findings) {
  const [failed, notRun] = ["fail", "notRun"].map((mark) => marked(findings, mark).length);
  const counts = { failed, notRun, total: findings.length };
  const problems = [failed > 0 && "someFailed", notRun > 0 && "someNotRun"].filter(Boolean);
  const keys = problems.length > 0 ? problems : ["allPassed"];
  return keys.map((key) => words(`selfTest.${key}`, counts)).join(" ");
}

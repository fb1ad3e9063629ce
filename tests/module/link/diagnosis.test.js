/** Why the link is blocked. To a page, a blocked daemon looks just like a stopped one. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { link, openLink } from "../../../foundry-module/scripts/link/daemon.js";
import { diagnose } from "../../../foundry-module/scripts/link/diagnosis.js";

const LANGUAGE = new URL("../../../foundry-module/lang/en.json", import.meta.url);
const WORDING = JSON.parse(readFileSync(LANGUAGE, "utf8")).OVERBEAR.ui.link;
const SETTINGS = { address: "ws://127.0.0.1:8765", code: "AAAA-BBBB" };

const CHROME = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/142.0.0.0 Safari/537.36";
const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";

class SilentSocket {
  close() {}
}

class ForbiddenSocket {
  constructor() {
    throw new DOMException("", "SecurityError");
  }
}

/** Dials from a page at which nothing answers, and returns the cause that the GM would read. */
async function causeAt(t, origin, { userAgent = CHROME, permission = "granted", socket } = {}) {
  const page = {
    location: new URL(origin),
    navigator: { userAgent, permissions: { query: async () => ({ state: permission }) } },
    fetch: () => Promise.reject(new TypeError("Failed to fetch")),
    WebSocket: socket ?? SilentSocket,
    game: { settings: { get: (_, key) => SETTINGS[key] }, socket: { on() {} } },
  };
  for (const [name, value] of Object.entries(page))
    Object.defineProperty(globalThis, name, { value, configurable: true });
  t.mock.method(globalThis, "setInterval", () => {});

  openLink(() => {});
  return WORDING[await diagnose(link.value.failure)].cause;
}

test("a public page without HTTPS is named", async (t) => {
  assert.match(await causeAt(t, "http://foundry.example"), /at a public address without HTTPS/);
});

test("a denied permission is named", async (t) => {
  const cause = await causeAt(t, "https://foundry.example", { permission: "denied" });
  assert.match(cause, /This site may not reach your own computer/);
});

test("Safari is named", async (t) => {
  const cause = await causeAt(t, "https://foundry.example", { userAgent: SAFARI });
  assert.match(cause, /Safari blocks this link/);
});

test("mixed content is named", async (t) => {
  const cause = await causeAt(t, "https://foundry.example", { socket: ForbiddenSocket });
  assert.match(cause, /An HTTPS page may not open this address/);
});

test("where nothing blocks the link, the daemon is taken to be stopped", async (t) => {
  for (const origin of ["https://foundry.example", "http://localhost:30000"])
    assert.match(await causeAt(t, origin), /The daemon does not seem to be running/);
});

/** What a page can tell about the daemon's address. Nothing here opens a connection. */

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answersHttp,
  networkOf,
  parseAddress,
} from "../../../foundry-module/scripts/link/address.js";

const HOSTS = {
  loopback: ["localhost", "foundry.localhost", "127.0.0.1", "127.8.9.10", "[::1]"],
  local: [
    ...["10.0.0.5", "192.168.1.20", "169.254.3.4", "172.16.0.1", "172.31.255.1"],
    ...["[fd00::1]", "[fe80::1]", "study-pc", "study.local", "study.home.arpa"],
  ],
  public: [
    ...["172.15.0.1", "172.32.0.1", "192.169.1.20", "203.0.113.7", "[2001:db8::1]"],
    ...["foundry.example", "localhost.example", "127.0.0.1.example", "10.0.0.5.example"],
  ],
};

for (const [network, hosts] of Object.entries(HOSTS)) {
  test(`${network} hosts are told from the others`, () => {
    for (const host of hosts) assert.equal(networkOf(host), network, host);
  });
}

test("a websocket address is read, in either case", () => {
  assert.equal(parseAddress("ws://127.0.0.1:8765").port, "8765");
  assert.equal(parseAddress("WSS://Study.local/overbear").href, "wss://study.local/overbear");
});

for (const address of ["", "127.0.0.1:8765", "http://pc", "ws://", "ws://pc:99999", "ws://pc/#a"]) {
  test(`"${address}" is no address to dial`, () => assert.equal(parseAddress(address), null));
}

test("the health check goes to the same host and port, as securely as the link", async (t) => {
  const fetched = t.mock.method(globalThis, "fetch", async () => ({})).mock;
  assert.equal(await answersHttp("ws://daemon.example:8765"), true);
  assert.equal(await answersHttp("wss://daemon.example"), true);
  assert.deepEqual(
    fetched.calls.map((call) => String(call.arguments[0])),
    ["http://daemon.example:8765/health", "https://daemon.example/health"],
  );
});

test("a health check that fails is an answer, not an error", async (t) => {
  t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  assert.equal(await answersHttp("ws://daemon.example"), false);
});

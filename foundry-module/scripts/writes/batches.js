/** Applies the daemon's batches in order, one write at a time, and confirms what came of each. */

/** @import { Batch, Write, Written } from "../../types/protocol.js" */

import { writeActor } from "../d35e/actor.js";
import { writeCounter } from "../d35e/counter.js";
import { link, send } from "../link/daemon.js";
import { asHolder } from "../link/turns.js";
import { clip } from "../mirror/describe.js";
import { describeTokens } from "../mirror/mirror.js";
import { tokenAt } from "../tokens.js";
import { within } from "../util/async.js";
import { reasonOf, words } from "../words.js";
import { writeCard } from "./card.js";
import { writeToken } from "./token.js";

const REMEMBERED_BATCHES = 200;
/** A write whose answer is lost with Foundry's socket never settles, and would jam the queue. */
const PATIENCE_MS = 20_000;

/**
 * What came of the batches that this tab has applied. A batch that is sent again waits its turn
 * behind the first, and is then only confirmed again.
 * @type {Map<string, Written[]>}
 */
const applied = new Map();

/** @param {Batch} batch */
export function applyBatch(batch) {
  asHolder(async (lease) => {
    const stillHeld = () => link.value.lease === lease;
    const written = applied.get(batch.id) ?? (await writeAll(batch, stillHeld));
    if (!written) return;
    applied.set(batch.id, written);
    if (applied.size > REMEMBERED_BATCHES) applied.delete([...applied.keys()][0]);
    if (!stillHeld()) return;
    const tokens = describeTokens(new Set(batch.writes.map(({ token }) => token)), lease.welcome);
    send({ type: "confirm", batch: batch.id, written, tokens });
  });
}

/**
 * Makes all of one write. Making it twice has the effect of making it once.
 * @param {Write} write
 * @returns {Promise<Written>}
 */
export async function applyWrite(write) {
  /** @type {Written} */
  const written = { id: write.id, conditions: {} };
  try {
    const token = tokenAt(write.token);
    if (!token?.actor) throw new Error(words("write.tokenGone"));
    written.conditions = await patiently(writeActor(token.actor, write));
    await patiently(writeToken(token, write));
    if (write.aoo_counter) await patiently(writeCounter(token, write.aoo_counter));
  } catch (error) {
    written.error = explain(error);
  }
  return written;
}

/**
 * @param {Batch} batch
 * @param {() => boolean} stillHeld
 * @returns {Promise<Written[] | null>} Null if the lease was lost; its next holder will finish.
 */
async function writeAll({ writes, cards }, stillHeld) {
  /** @type {Written[]} */
  const written = [];
  for (const write of writes) {
    if (!stillHeld()) return null;
    written.push(await applyWrite(write));
  }
  for (const card of cards) {
    if (!stillHeld()) return null;
    await patiently(writeCard(card)).catch((error) =>
      written.push({ id: card.message, error: explain(error) }),
    );
  }
  // A write that failed because Foundry went away has not been rejected.
  return stillHeld() || written.every(({ error }) => !error) ? written : null;
}

/** @type {<T>(work: Promise<T>) => Promise<T>} */
const patiently = (work) => within(work, PATIENCE_MS, words("write.timedOut"));

/** @param {unknown} error */
function explain(error) {
  console.warn("Overbear | Foundry rejected a write.", error);
  return clip(reasonOf(error)) || words("write.vetoed");
}

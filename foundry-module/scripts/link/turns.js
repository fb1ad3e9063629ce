/**
 * The holder of the lease does one thing at a time: a batch of writes, a report or a request.
 * So the daemon hears of events in their order, and never sees a write half made.
 */

import { createQueue } from "../util/async.js";
import { link } from "./daemon.js";

export const inTurn = createQueue();

/**
 * Queues a task for the present term of the lease. It is dropped if that term ends first.
 * @param {(lease: import("./daemon.js").Lease) => unknown} task
 */
export function asHolder(task) {
  const { lease } = link.value;
  if (lease) inTurn(() => lease === link.value.lease && task(lease));
}

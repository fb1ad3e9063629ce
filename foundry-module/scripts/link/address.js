/** What can be told about an address from inside a page. */

const PROBE_MS = 2000;
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const PRIVATE_IP = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$|^\[f[cde]/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

/**
 * @param {string} address
 * @returns {URL | null} Null unless it is a full ws:// or wss:// address.
 */
export function parseAddress(address) {
  if (!/^wss?:\/\/[^#]+$/i.test(address)) return null;
  try {
    return new URL(address);
  } catch {
    return null;
  }
}

/**
 * Browsers go by the IP address, which a page cannot see, so for a name this is a guess.
 * @param {string} hostname
 */
export function networkOf(hostname) {
  if (LOOPBACK.test(hostname)) return "loopback";
  return PRIVATE_IP.test(hostname) || PRIVATE_NAME.test(hostname) ? "local" : "public";
}

/**
 * Whether anything answers the daemon's health check. The answer itself cannot be read.
 * @param {string} address
 */
export async function answersHttp(address) {
  try {
    const url = new URL("/health", address.replace(/^ws/i, "http"));
    await fetch(url, { mode: "no-cors", cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
    return true;
  } catch {
    return false;
  }
}

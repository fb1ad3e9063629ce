/** `#code=...&address=...` in the address pairs a GM's tab with the daemon that served it. */

import { currentUser } from "../foundry/documents/user.js";
import { storeClientSetting, storedClientSetting } from "../foundry/settings.js";

export function adoptPairing() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const code = fragment.get("code");
  if (code === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!currentUser().isGM) return;
  storeClientSetting("overbear.code", code);
  storeClientSetting(
    "overbear.address",
    fragment.get("address") ?? location.origin.replace(/^http/, "ws"),
  );
}

/** The fragment that passes this tab's pairing on to another GM's seat, if it has one. */
export function pairingFragment() {
  const [code, address] = ["overbear.code", "overbear.address"].map(storedClientSetting);
  return code && address ? `#${new URLSearchParams({ code, address })}` : "";
}

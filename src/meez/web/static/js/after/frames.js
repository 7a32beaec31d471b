import { patched } from "../patch.js";
import { withFullLogs } from "../table/history.js";

/**
 * Every frame of a replay. Each shares with the one before whatever its move left alone.
 * @param {import("../api.js").Replay} replay
 */
export function framesOf({ first, patches }) {
  const frames = [first];
  for (const patch of patches) frames.push(patched(frames.at(-1), patch));
  return withFullLogs(frames);
}

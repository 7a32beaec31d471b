/** @typedef {{op: "add" | "remove" | "replace" | "copy", path: string, from?: string, value?: any}} Operation */

/**
 * Applies the server's kind of JSON Patch. `value` stays as it is, and shares what did not change.
 * @param {any} value
 * @param {Operation[]} patch
 */
export function patched(value, patch) {
  /** @type {Set<object>} */
  const copies = new Set();

  /** @param {any} part @param {string[]} keys @param {Operation} operation @returns {any} */
  function edited(part, [key, ...deeper], operation) {
    if (key === undefined) return operation.value;
    const copy = copies.has(part) ? part : Array.isArray(part) ? [...part] : { ...part };
    copies.add(copy);
    if (deeper.length || operation.op === "replace")
      copy[key] = edited(part[key], deeper, operation);
    else if (!Array.isArray(copy)) {
      if (operation.op === "add") copy[key] = operation.value;
      else delete copy[key];
    } else if (operation.op === "add") copy.splice(Number(key), 0, operation.value);
    else copy.splice(Number(key), 1);
    return copy;
  }

  /** @param {any} whole @param {Operation} operation */
  function applied(whole, operation) {
    const { op, path, from = "" } = operation;
    if (op !== "copy") return edited(whole, keysOf(path), operation);
    const value = keysOf(from).reduce((part, key) => part[key], whole);
    copies.clear(); // it is about to be in two places, and an edit must change only one
    return edited(whole, keysOf(path), { op: "add", path, value });
  }

  return patch.reduce(applied, value);
}

/** @param {string} path */
function keysOf(path) {
  const keys = path.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

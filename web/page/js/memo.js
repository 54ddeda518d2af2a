// Most taps change one card or none, and drawing the others again would be most of their cost.

/** Far more than one screen shows. */
const MOST_KEPT = 2000;

/**
 * Equal arguments give the very same description, which `patch` passes over.
 * @template {unknown[]} Data
 * @param {(...data: Data) => VNode} describe It and its handlers may depend on nothing but `data`.
 * @returns {(...data: Data) => VNode}
 */
export function memoized(describe) {
  /** @type {Map<string, VNode>} */
  const kept = new Map();
  return (...data) => {
    if (kept.size >= MOST_KEPT) kept.clear();
    const key = JSON.stringify(data);
    const node = kept.get(key) ?? describe(...data);
    kept.set(key, node);
    return node;
  };
}

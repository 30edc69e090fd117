import { rulesError } from './errors.js';

// The rules compile without host types. Node and all browsers have this.
declare function structuredClone<Value>(value: Value): Value;

/**
 * A shallow copy of a class's instance, for writing a `clone` method: replace each part that can change.
 * The class must have no `#private` members, since those cannot be copied.
 */
export function shallowCopy<Instance extends object>(instance: Instance): Instance {
  // Assigning to an empty object instead would turn one with many fields into a slow hash table in V8.
  return Object.setPrototypeOf({ ...instance }, Object.getPrototypeOf(instance) as object) as Instance;
}

const PLAIN_PROTOTYPES: unknown[] = [null, Object.prototype, Array.prototype, Map.prototype, Set.prototype];

/** Names the first part that `structuredClone` would refuse, or would strip of its methods. */
function findUncopyable(value: unknown, path: string, seen: Set<unknown>): string | undefined {
  if (typeof value === 'function' || typeof value === 'symbol') return `${path} is a ${typeof value}`;
  if (typeof value !== 'object' || !value || seen.has(value) || ArrayBuffer.isView(value)) return;
  seen.add(value);
  if (!PLAIN_PROTOTYPES.includes(Object.getPrototypeOf(value))) {
    return `${path} is an instance of ${value.constructor?.name || 'a class'}`;
  }
  const parts: unknown = value instanceof Map || value instanceof Set ? [...value] : value;
  for (const [key, part] of Object.entries(parts as object)) {
    if (typeof part === 'number' || typeof part === 'string') continue;
    const found = findUncopyable(part, `${path}.${key}`, seen);
    if (found) return found;
  }
}

/** A deep copy of a game's state. What is not plain data throws a `GameError`. */
export function copyPlainState<State>(gameName: string, state: State): State {
  const found = findUncopyable(state, 'state', new Set());
  if (found) {
    throw rulesError(
      gameName,
      `${found}, which cannot be copied. Keep only plain data in the state, or add copy`,
    );
  }
  return structuredClone(state);
}

/** Remembers the result for each key, for as long as the key lives. */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** Remembers the result for the latest text alone, for a question that several callers ask in a row. */
export function rememberLast<Value>(compute: (text: string) => Value): (text: string) => Value {
  let last: { readonly text: string; readonly value: Value } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, value: compute(text) };
    return last.value;
  };
}

/** A result takes memory in proportion to its key, which may be a whole file. */
const MAX_KEY_CHARACTERS = 500_000;

/** Results by a key of text, for work that recurs from file to file. When it is full it starts anew. */
export class RecentResults<Value> {
  readonly #results = new Map<string, Value>();
  readonly #capacity: number;
  #characters = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string, compute: (key: string) => Value): Value {
    const known = this.#results.get(key);
    if (known !== undefined || this.#results.has(key)) return known as Value;
    const result = compute(key);
    if (this.#results.size >= this.#capacity || this.#characters > MAX_KEY_CHARACTERS) {
      this.#results.clear();
      this.#characters = 0;
    }
    this.#characters += key.length;
    this.#results.set(key, result);
    return result;
  }
}

const MAX_HOPS = 64;
let hops = 0;

/** `memoize` for following references: a cycle or an absurdly long chain ends in `fallback`. */
export function following<Key extends object, Value>(
  compute: (key: Key) => Value,
  fallback: Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) {
      if (hops >= MAX_HOPS) return fallback;
      results.set(key, fallback);
      hops++;
      try {
        results.set(key, compute(key));
      } finally {
        hops--;
      }
    }
    return results.get(key) as Value;
  };
}

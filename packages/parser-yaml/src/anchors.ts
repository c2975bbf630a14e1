import { LimitError, LIMITS, type Range, type Shape } from "@agent-permissions/document";

interface Anchor {
  /** From the `&` to the end of the value. */
  readonly range: Range;
  readonly shape: Shape;
  /** The value's length with its own aliases written out. */
  readonly size: number;
  uses: number;
}

/**
 * The anchors of one file. An alias shares its anchor's shape, so nothing is copied, but a reader
 * still walks the value once for each alias. That walk is what the limit bounds.
 */
export class Anchors {
  /** The anchored values that some alias has named. */
  readonly aliased: Range[] = [];
  readonly #source: string;
  readonly #byName = new Map<string, Anchor>();
  #expansion = 0;

  constructor(source: string) {
    this.#source = source;
  }

  define(name: string, range: Range, convert: () => Shape): Shape {
    const before = this.#expansion;
    const shape = convert();
    // Set last, so that `&x [*x]` cannot make a cycle.
    this.#byName.set(name, {
      range,
      shape,
      size: range[1] - range[0] + this.#expansion - before,
      uses: 0,
    });
    return shape;
  }

  resolve(name: string, offset: number): Shape | undefined {
    const anchor = this.#byName.get(name);
    if (!anchor) return undefined;
    if (anchor.uses++ === 0) this.aliased.push(anchor.range);
    this.#expansion += anchor.size;
    if (this.#expansion > LIMITS.aliasExpansion) {
      const excess = `Aliases repeat more than ${LIMITS.aliasExpansion} characters`;
      throw new LimitError(excess, this.#source, offset);
    }
    return anchor.shape;
  }
}

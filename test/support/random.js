/** `PROPERTY_RUNS=100 npm test` runs each property a hundred times as long. `PROPERTY_SEED` picks other inputs. */
export const RUNS = Number(process.env.PROPERTY_RUNS ?? 1);

/** A seeded linear congruential generator, so that a failure can be repeated. */
export class Random {
  constructor(seed) {
    this.state = seed + 7_919 * Number(process.env.PROPERTY_SEED ?? 0);
  }

  below(count) {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Between `least` and `most` results of `make`. */
  some(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }

  shuffled(items) {
    return items
      .map((item) => [this.below(1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }
}

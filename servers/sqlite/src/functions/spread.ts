// Variance from exact sums. Running means drift when a window drops a large value, and these cannot.
import { clip, ToolError } from '@toolyard/kit';
import { spell, type Value } from '../sql/values.ts';

const NUMERIC = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;
/** More than a double holds, so that the division adds no error of its own. */
const QUOTIENT_BITS = 80;
const bits = new DataView(new ArrayBuffer(8));

/** Every double is an integer times a power of two, so the sums are integers in units of 2^scale. */
export class Spread {
  #count = 0;
  #infinities = 0;
  #scale = 0;
  #sum = 0n;
  #squares = 0n;

  /** Adds a value, or with -1 takes it out again. */
  tally(value: Value, sign: 1 | -1): void {
    if (value === null) return;
    const number = numberIn(value);
    this.#count += sign;
    if (typeof number === 'number' && !Number.isFinite(number)) {
      this.#infinities += sign;
      return;
    }
    const units = this.#unitsOf(number);
    const signed = sign === 1 ? units : -units;
    this.#sum += signed;
    this.#squares += signed * units;
  }

  /** The variance, or its root. Null where there are too few values, or one is infinite. */
  result(isSample: boolean, isRoot: boolean): number | null {
    const degrees = this.#count - Number(isSample);
    if (degrees < 1 || this.#infinities > 0) return null;
    const count = BigInt(this.#count);
    const above = count * this.#squares - this.#sum * this.#sum;
    if (above === 0n) return 0;
    const below = count * BigInt(degrees);
    const shift = QUOTIENT_BITS + lengthOf(below) - lengthOf(above);
    const quotient = Number((above << BigInt(shift)) / below);
    const unit = 2 ** (this.#scale - shift / 2);
    return isRoot ? Math.sqrt(quotient) * unit : quotient * unit * unit;
  }

  #unitsOf(number: number | bigint): bigint {
    if (typeof number === 'bigint' || Number.isInteger(number))
      return BigInt(number) << BigInt(-this.#scale);
    bits.setFloat64(0, number);
    const exponent = Math.max(1, (bits.getUint16(0) >> 4) & 0x7ff) - 1075;
    if (exponent < this.#scale) {
      const finer = BigInt(this.#scale - exponent);
      this.#sum <<= finer;
      this.#squares <<= 2n * finer;
      this.#scale = exponent;
    }
    // In two steps, since the whole power may be too large for a double.
    const mantissa = number * 2 ** 52 * 2 ** (-exponent - 52);
    return BigInt(mantissa) << BigInt(exponent - this.#scale);
  }
}

/** In bits, rounded up to a multiple of four, so that half a difference of two is whole. */
const lengthOf = (value: bigint): number => value.toString(16).length * 4;

/** avg() counts a word as 0, which gives a wrong figure in silence. */
function numberIn(value: NonNullable<Value>): number | bigint {
  if (typeof value === 'number' || typeof value === 'bigint') return value;
  if (typeof value === 'string' && NUMERIC.test(value))
    return /^\s*[+-]?\d{1,19}\s*$/.test(value) ? BigInt(value) : Number(value);
  const shown = clip(spell(value.slice(0, 60)), 80);
  throw new ToolError(`A variance or standard deviation takes numbers, and got ${shown}.`, {
    hint: "Leave such rows out, as with WHERE typeof(x) IN ('integer', 'real').",
  });
}

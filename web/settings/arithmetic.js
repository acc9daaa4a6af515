// Calculates what was typed in place of a number, such as "9.81 * 2". It reads as much as follows this
// grammar, and leaves the rest, which may be a unit.
//
//   sum     = product { ( "+" | "-" ) product }
//   product = signed { ( "*" | "/" ) signed }
//   signed  = [ "+" | "-" ] power
//   power   = operand [ "^" signed ]
//   operand = literal | "sqrt" operand | "(" sum ")"

/** An operator counts only if an operand follows. So "2x" and "0.5/s" keep their units. */
const OPERAND_FOLLOWS = String.raw`(?=[+-]?(?:[.,]?\d|\(|[\w.:]*sqrt|\u221a))`;

/** @param {string} pattern */
const operator = (pattern) => new RegExp(`^ ?(?:${pattern}) ?${OPERAND_FOLLOWS}`);

const PLUS_OR_MINUS = operator('[+-]');
const TIMES_OR_OVER = operator(String.raw`[*x/\xd7\xb7\u22c5]`);
const RAISED_TO = operator(String.raw`\^|\*\*`);
const ROOT = /^(?:(?:mathf?\.|std::)?sqrtf?|\u221a) ?/;
const HEXADECIMAL = /^0x[\da-f]+/;

/** Digits, an exponent and the type suffix of C, C# or Rust. The suffix must not start a word such as "fps". */
const DECIMAL = /^([\d., ]*\d[.,]?)(?: ?(e[+-]?\d+))?(?: ?(?:f32|f64|[fdlu])(?![a-z\d]))?/;

/**
 * @param {string} text in lower case, with round brackets only, and no space around a sign
 * @param {(digits: string, exponent: string) => number} readDecimal decides what the marks among the digits mean
 * @returns {{ number: number, rest: string }} the number is NaN if an operand is missing
 */
export function calculate(text, readDecimal) {
  let rest = text;

  /**
   * Moves past a pattern, if it comes next.
   * @param {RegExp} pattern
   */
  function take(pattern) {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  }

  /** @returns {number} */
  function sum() {
    let total = product();
    for (let sign = take(PLUS_OR_MINUS); sign; sign = take(PLUS_OR_MINUS)) {
      total += sign[0].includes('-') ? -product() : product();
    }
    return total;
  }

  function product() {
    let total = signed();
    for (let sign = take(TIMES_OR_OVER); sign; sign = take(TIMES_OR_OVER)) {
      total = sign[0].includes('/') ? total / signed() : total * signed();
    }
    return total;
  }

  /** @returns {number} */
  function signed() {
    return take(/^[+-]/)?.[0] === '-' ? -power() : power();
  }

  function power() {
    const base = operand();
    return take(RAISED_TO) ? base ** signed() : base;
  }

  /** @returns {number} */
  function operand() {
    if (take(ROOT)) return Math.sqrt(operand());
    if (take(/^\( ?/)) {
      const inside = sum();
      // In "(20 ms)", the bracket closes after the unit.
      take(/^ ?\)/);
      return inside;
    }
    const hexadecimal = take(HEXADECIMAL);
    if (hexadecimal) return Number(hexadecimal[0]);
    const [, digits, exponent = ''] = take(DECIMAL) ?? [];
    return digits ? readDecimal(digits, exponent) : NaN;
  }

  return { number: sum(), rest };
}

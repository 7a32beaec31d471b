/** Numbers as people type and paste them. `core/user_input.py` does the same on the server. */

/** Direction marks, joiners and the like, which keyboards and chat apps add unseen. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** The text with Latin digits, and with nothing that cannot be seen. @param {string} text */
export const latinDigits = (text) =>
  text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));

/** The whole number that the text spells, or NaN. @param {string} text */
export function wholeNumber(text) {
  const plain = latinDigits(text).replace("−", "-").trim();
  return /^[+-]?\d+(\.0*)?$/.test(plain) ? Number(plain) : Number.NaN;
}

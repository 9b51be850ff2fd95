/** Digits as other keyboards type them. */

/** @param {string} text with its full-width, Arabic and Persian digits and marks made plain */
export const plainDigits = (text) =>
  text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[،٬、]/g, ",")
    .replace("؟", "?");

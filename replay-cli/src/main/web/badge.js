import { LETTERS, page } from "./data.js";
import { html } from "./dom.js";

/**
 * The run's letter, where there are two runs to tell apart.
 * @param {number} index
 */
export function badgeOf(index) {
  return page.runs.length > 1 ? [html("span", `letter run-${index}`, LETTERS[index])] : [];
}

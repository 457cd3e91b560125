import { html } from "./dom.js";

/**
 * The lines of a game's explanation. An indented one is an option that was weighed.
 * @param {string[]} lines
 */
export function paragraphsOf(lines) {
  return lines.map((line) => html("p", line.startsWith(" ") ? "option" : "", line.trim()));
}

// A program's variables after one step: what the line changed, its grids drawn as boards, and all that is in scope.
/** @import { Key, Place, Recording, Value } from "./recording.js" */
import { colOf, rowOf } from "../area.js";
import { page } from "../data.js";
import { html } from "../dom.js";
import { say } from "../text.js";
import { isContainer } from "./recording.js";

const MOST_CHANGES = 6;
const LONGEST_TEXT = 120;
const LONGEST_CELL_TEXT = 14;

/** A larger grid is cropped around the cell of interest. */
const LONGEST_SIDE = 10;

/**
 * What one step changed, as `name[2][3]: 4 → 7`.
 * @param {Recording} recording
 * @param {number} step
 */
export function changesOf(recording, step) {
  const changes = recording.data.steps[step].changes.filter((change) => change.value !== undefined);
  const lines = changes.slice(0, MOST_CHANGES).map((change) => {
    const before = recording.valueAt(step - 1, change);
    const from = before === undefined ? [] : [html("span", "hint", `${textOf(before)} → `)];
    return html("li", "", `${nameOf(recording, change)}: `, ...from, html("strong", "", textOf(change.value)));
  });
  if (changes.length > MOST_CHANGES) lines.push(html("li", "hint", say("page.more", changes.length - MOST_CHANGES)));
  return lines.length > 0 ? lines : [html("li", "hint", say("page.source.noChange"))];
}

/**
 * The variables in scope. Those that change during the recording come first.
 * @param {Recording} recording
 * @param {number} step
 */
export function variablesOf(recording, step) {
  const { steps, variables } = recording.data;
  const changing = new Set(steps.flatMap(({ changes }) => changes.map((change) => change.variable)));
  const inScope = variables.flatMap(({ name, depth }, variable) => {
    const value = recording.valueAt(step, { variable, path: [] });
    const isVisible = value !== undefined && (depth === 0 || depth === steps[step].depth || changing.has(variable));
    return isVisible
      ? { name, value, variable, rank: (changing.has(variable) ? 0 : 2) + Number(isContainer(value)) }
      : [];
  });
  return inScope
    .sort((a, b) => a.rank - b.rank)
    .map(({ name, value, variable, rank }) => {
      const isChanged = steps[step].changes.some((change) => change.variable === variable);
      return html("li", isChanged ? "changed" : rank > 1 ? "hint" : "", `${name} = ${textOf(value)}`);
    });
}

/**
 * The main grid, with the board's own rows and columns, and the other grid that was written last, with its own indexes.
 * @param {Recording} recording
 * @param {number} step
 * @param {number} focus the cell to keep in view, or -1
 * @param {(cell: number) => void} onWrongCell
 */
export function gridsOf(recording, step, focus, onWrongCell) {
  const { grid, steps, wrong, variables } = recording.data;
  /** @type {(place: Place | undefined) => HTMLElement} */
  const cellAt = (place) => {
    const value = place && recording.valueAt(step, place);
    const text = textOf(value, Infinity);
    const isChanged = place && text !== textOf(recording.valueAt(step - 1, place), Infinity);
    const cell = html(
      "td",
      isChanged ? "changed" : /^(0|\[\]|)$/.test(text) ? "hint" : "",
      textOf(value, LONGEST_CELL_TEXT),
    );
    if (place) cell.title = `${nameOf(recording, place)} = ${textOf(value)}`;
    return cell;
  };
  const tables = [];
  if (grid.length > 0) {
    const places = new Map(grid.map((place) => [place.cell, place]));
    const middle = [rowOf(Math.max(focus, 0)), colOf(Math.max(focus, 0))];
    const table = tableOf(
      variables[grid[0].variable].name,
      [page.rows, page.columns],
      middle,
      page.base,
      (row, col) => {
        const cell = row * page.columns + col;
        const element = cellAt(places.get(cell));
        if (wrong.some((part) => part.cell === cell)) {
          element.classList.add("wrong-cell");
          element.addEventListener("click", () => onWrongCell(cell));
        }
        return element;
      },
    );
    tables.push(table);
  }
  for (let at = step; at >= 0; at--) {
    const change = steps[at].changes.findLast(
      ({ variable, path }) =>
        variable !== grid[0]?.variable && path.length >= 2 && isGrid(recording.valueAt(step, { variable, path: [] })),
    );
    if (!change) continue;
    const { variable, path } = change;
    const rows = recording.valueAt(step, { variable, path: [] });
    const lengths = isContainer(rows) ? rows.items.map((row) => (isContainer(row) ? row.items.length : 0)) : [];
    const extent = [lengths.length, Math.max(...lengths)];
    const cellOf = (/** @type {number} */ row, /** @type {number} */ col) => cellAt({ variable, path: [row, col] });
    tables.push(tableOf(variables[variable].name, extent, path.map(Number), 0, cellOf));
    break;
  }
  return tables;
}

/**
 * Whether a value is a sequence of sequences, with room for the board.
 * @param {Value | undefined} value
 */
function isGrid(value) {
  /** @type {(it: Value | undefined, least: number) => boolean} */
  const isSequence = (it, least) => isContainer(it) && !it.keys && it.items.length >= least;
  return (
    isContainer(value) && isSequence(value, page.rows) && value.items.every((row) => isSequence(row, page.columns))
  );
}

/**
 * @param {string} name
 * @param {number[]} extent rows and columns
 * @param {number[]} middle the row and the column to keep in view
 * @param {number} base the number of the first row and column
 * @param {(row: number, col: number) => Element} cellAt
 */
function tableOf(name, extent, middle, base, cellAt) {
  const [rows, cols] = extent.map((all, axis) => {
    const length = Math.min(all, LONGEST_SIDE);
    const first = Math.min(Math.max(middle[axis] - LONGEST_SIDE / 2, 0), all - length);
    return Array.from({ length }, (_, at) => first + at);
  });
  const head = html("tr", "", html("th", ""), ...cols.map((col) => html("th", "", String(col + base))));
  const body = rows.map((row) =>
    html("tr", "", html("th", "", String(row + base)), ...cols.map((col) => cellAt(row, col))),
  );
  return html("table", "", html("caption", "", name), head, ...body);
}

/** @type {(recording: Recording, place: Place) => string} */
function nameOf(recording, { variable, path }) {
  const part = (/** @type {Key} */ key) => (typeof key === "number" ? `[${key}]` : `.${key}`);
  return recording.data.variables[variable].name + path.map(part).join("");
}

/**
 * @param {Value | undefined} value
 * @param {number} longest
 * @returns {string}
 */
function textOf(value, longest = LONGEST_TEXT) {
  if (value === undefined) return "";
  if (value === false) return "?";
  if (!isContainer(value)) return JSON.stringify(value);
  let text = "";
  for (let at = 0; at < value.items.length && text.length < longest; at++) {
    text += `${at > 0 ? ", " : ""}${value.keys ? `${value.keys[at]}: ` : ""}${textOf(value.items[at], longest)}`;
  }
  const shown = text.length >= longest || value.isCut ? `${text.slice(0, longest)}…` : text;
  return value.keys ? `{${shown}}` : `[${shown}]`;
}

// One figure over time, with a line for each run.
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { badgeOf } from "./badge.js";
import { HAS_LONE_SHARK, page } from "./data.js";
import { html, setText, svg } from "./dom.js";
import { say } from "./text.js";

const SPAN = Math.max(page.to - page.from, 1);

/**
 * The charts that these runs have something to show in.
 * @param {Run[]} runs
 * @param {Player} player
 */
export function chartsOf(runs, player) {
  const charts = [];
  if (runs.some((run) => run.hasScore)) charts.push(chart("score", runs, player));
  if (page.sharkCount > 0 && !HAS_LONE_SHARK) charts.push(chart("sharks", runs, player));
  else if (runs.some((run) => run.hasSizes)) charts.push(chart("size", runs, player));
  if (runs.some((run) => run.hasFish)) charts.push(chart("fish", runs, player));
  return charts;
}

/**
 * @param {"score" | "sharks" | "size" | "fish"} name
 * @param {Run[]} runs
 * @param {Player} player
 */
function chart(name, runs, player) {
  const series = runs.map((run) =>
    Array.from({ length: Math.max(run.data.turns, 1) }, (_, x) => run.figuresAt(page.from + x)[name]),
  );
  /** @type {(run: Run, value: number) => boolean} a size of 0 is one that the run has not shown yet */
  const isShown = (run, value) => (name === "score" ? run.hasScore : name !== "size" || value !== 0);
  const starts = series.map((values, index) => values.findIndex((value) => isShown(runs[index], value)));
  const top = series.flat().reduce((most, value) => Math.max(most, value), 1);
  const cursor = svg("line", { class: "cursor", y1: -top, y2: 0 });
  const plot = svg(
    "svg",
    { viewBox: `0 ${-top} ${SPAN} ${top}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${steps(series[0], 0)}V0H0Z` }),
    ...series.flatMap((values, index) =>
      starts[index] < 0 ? [] : [svg("path", { class: `line run-${index}`, d: steps(values, starts[index]) })],
    ),
    cursor,
  );
  plot.addEventListener("click", ({ clientX }) => {
    const edges = plot.getBoundingClientRect();
    player.goTo(page.from + Math.round(((clientX - edges.left) / edges.width) * SPAN));
  });
  const figures = runs.map(() => html("strong", ""));
  const now = figures.flatMap((figure, index) => [...badgeOf(index), figure]);
  const caption = html("figcaption", "", html("h2", "", say(`page.chart.${name}`)), ...now);
  const scale = html("div", "scale", html("span", "", String(top)), html("span", "", "0"));
  return {
    element: html("figure", "chart", caption, scale, plot),
    /** @param {number} turn */
    show(turn) {
      const x = turn - page.from;
      cursor.setAttribute("transform", `translate(${x})`);
      runs.forEach((run, index) => {
        const value = run.figuresAt(turn)[name];
        setText(figures[index], isShown(run, value) ? value : "?");
      });
    },
  };
}

/**
 * A path that stays level until the figure changes.
 * @param {number[]} values
 * @param {number} start the first to draw
 */
function steps(values, start) {
  const changes = values.map((value, x) => (x > start && value !== values[x - 1] ? `H${x}V${-value}` : ""));
  return `M${start} ${-values[start]}${changes.join("")}H${values.length - 1}`;
}

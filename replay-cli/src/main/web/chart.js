// One figure over time, with a line for each run.
/** @import { Player } from "./player.js" */
/** @import { Run } from "./run.js" */
import { page } from "./data.js";
import { html, setText, svg } from "./dom.js";
import { badgeOf } from "./run-card.js";
import { say } from "./text.js";

const SPAN = Math.max(page.to - page.from, 1);

/**
 * The charts that these runs have something to show in.
 * @param {Run[]} runs
 * @param {Player} player
 */
export function chartsOf(runs, player) {
  const charts = [];
  if (page.sharkCount > 1) charts.push(chart("sharks", runs, player));
  else if (runs.some((run) => run.hasSizes)) charts.push(chart("size", runs, player));
  if (runs.some((run) => run.data.start.fish.length > 0)) charts.push(chart("fish", runs, player));
  return charts;
}

/**
 * @param {"sharks" | "size" | "fish"} name
 * @param {Run[]} runs
 * @param {Player} player
 */
function chart(name, runs, player) {
  const series = runs.map((run) => run.series[name]);
  const top = series.flat().reduce((most, value) => Math.max(most, value), 1);
  const cursor = svg("line", { class: "cursor", y1: -top, y2: 0 });
  const plot = svg(
    "svg",
    { viewBox: `0 ${-top} ${SPAN} ${top}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${steps(series[0])}V0H0Z` }),
    ...series.map((values, index) => svg("path", { class: `line run-${index}`, d: steps(values) })),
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
      series.forEach((values, index) => setText(figures[index], values[Math.min(x, values.length - 1)]));
    },
  };
}

/**
 * A path that stays level until the figure changes.
 * @param {number[]} values
 */
function steps(values) {
  const changes = values.map((value, x) => (x > 0 && value !== values[x - 1] ? `H${x}V${-value}` : ""));
  return `M0 ${-values[0]}${changes.join("")}H${values.length - 1}`;
}

// One figure over time, with a line for each run.
/** @import { Player } from "./player.js" */
/** @import { Run, Step } from "./run.js" */
import { badgeOf } from "./badge.js";
import { HAS_LONE_SHARK, IS_SHARK_GAME, isSharks, page } from "./data.js";
import { html, setText, svg } from "./dom.js";
import { countedLayers } from "./facts.js";
import { layersIn } from "./run.js";
import { say, sayOf } from "./text.js";

const SPAN = Math.max(page.to - page.from, 1);

/**
 * The charts that these runs have something to show in.
 * @param {Run[]} runs
 * @param {Player} player
 */
export function chartsOf(runs, player) {
  return layersIn(runs)
    .reverse()
    .flatMap((layer) => {
      if (isSharks(layer) && HAS_LONE_SHARK) {
        // A size of 0 is one that the run has not shown yet.
        const sizes = runs.map((run) => Array.from(run.sizes, (size) => size || NaN));
        return sizes.flat().some(Boolean) ? chart(say("page.chart.size"), sizes, player) : [];
      }
      const totals = runs.map((run) => {
        const own = countedLayers(run).find(({ name }) => name === layer.name);
        return own ? Array.from(run.totals[run.layers.indexOf(own)]) : [NaN];
      });
      const isShown = (/** @type {number[]} */ values) =>
        IS_SHARK_GAME ? !Number.isNaN(values[0]) : new Set(values.slice(1)).size > 1;
      return totals.some(isShown)
        ? chart(sayOf("page.chart", layer), totals, player, (step, index) =>
            step.state.total(runs[index].layer(layer.name) ?? layer),
          )
        : [];
    });
}

/**
 * @param {string} title
 * @param {number[][]} lines for each run, the values before the page's first turn and after each turn; NaN if not known
 * @param {Player} player
 * @param {(step: Step, index: number) => number} [within] a run's value in the middle of a turn
 */
function chart(title, lines, player, within) {
  const series = lines.map((values) => (values.length > 1 ? values.slice(1) : values));
  const starts = series.map((values) => values.findIndex((value) => !Number.isNaN(value)));
  const top = series.flat().reduce((most, value) => Math.max(most, value || 0), 1);
  const cursor = svg("line", { class: "cursor", y1: -top, y2: 0 });
  const plot = svg(
    "svg",
    { viewBox: `0 ${-top} ${SPAN} ${top}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...(starts[0] === 0 ? [svg("path", { class: "area", d: `${steps(series[0], 0)}V0H0Z` })] : []),
    ...series.flatMap((values, index) =>
      starts[index] < 0 ? [] : [svg("path", { class: `line run-${index}`, d: steps(values, starts[index]) })],
    ),
    cursor,
  );
  plot.addEventListener("click", ({ clientX }) => {
    const edges = plot.getBoundingClientRect();
    player.goTo(page.from + Math.round(((clientX - edges.left) / edges.width) * SPAN));
  });
  const figures = series.map(() => html("strong", ""));
  const now = figures.flatMap((figure, index) => [...badgeOf(index), figure]);
  const caption = html("figcaption", "", html("h2", "", title), ...now);
  const scale = html("div", "scale", html("span", "", String(top)), html("span", "", "0"));
  return {
    element: html("figure", "chart", caption, scale, plot),
    /**
     * @param {number} turn
     * @param {Step[]} shown by run
     */
    show(turn, shown) {
      const x = turn - page.from;
      cursor.setAttribute("transform", `translate(${x})`);
      series.forEach((values, index) => {
        const value = values[Math.min(x, values.length - 1)];
        setText(figures[index], Number.isNaN(value) ? "?" : (within?.(shown[index], index) ?? value));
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

import { bindAddress } from "./address.js";
import { bindCopying } from "./copying.js";
import { page } from "./data.js";
import { byId } from "./dom.js";
import { showFinding } from "./finding.js";
import { fitHelp, showHeading, showLegend } from "./frame.js";
import { bindKeys } from "./keys.js";
import { bindPhases } from "./phases.js";
import { useOwnSprites } from "./pieces.js";
import { Player } from "./player.js";
import { Run } from "./run.js";
import { bindSaving } from "./saving.js";
import { SourcePanel } from "./source/panel.js";
import { Stage } from "./stage.js";
import { say } from "./text.js";
import { followTheme } from "./theme.js";
import { Transport } from "./transport.js";

async function start() {
  followTheme();
  showHeading();
  useOwnSprites();
  bindCopying();
  const runs = await Promise.all(page.runs.map(Run.load));
  const player = new Player();

  document.body.classList.add(runs.length > 1 ? "pair" : "single");
  document.body.classList.toggle(
    "shore",
    runs.some((run) => run.layers.some(({ form }) => form === "COLUMN")),
  );

  document.body.classList.toggle("stepping", Boolean(page.recording));
  const stage = new Stage(player, runs);
  player.goTo(page.openAt ?? page.from);
  stage.goToDifference();
  bindAddress(player);
  bindPhases(player);
  const transport = new Transport(player, runs, (name) => stage.revealMark(name));
  const source = page.recording ? await loadSource(page.recording, player, stage) : undefined;
  bindKeys(player, transport, stage, source);
  bindSaving(player, stage.cards);
  showLegend(runs);
  fitHelp(runs);
  if (page.finding) showFinding(page.finding, player, () => stage.goToDifference());
  transport.show();
  stage.open();
  source?.open(stage.selectedCells());
  document.body.classList.add("ready");
  // After the first frame: the benchmark measures the opening by this.
  requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
}

/**
 * Links the source to the boards: in the recorded turn, a selection leads to the line that last wrote it.
 * @param {string} recording
 * @param {Player} player
 * @param {Stage} stage
 */
async function loadSource(recording, player, stage) {
  const source = await SourcePanel.load(recording, (cell) => {
    stage.goToDifference();
    stage.select({ cell });
  });
  stage.addEventListener("select", () => {
    // The program's own board comes first.
    if (player.turn === source.turn) source.follow(stage.selectedCells().reverse());
  });
  return source;
}

start().catch((error) => {
  byId("failure").textContent = say("page.broken", String(error));
});

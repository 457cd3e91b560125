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

  const stage = new Stage(player, runs);
  player.goTo(page.openAt ?? page.from);
  stage.goToDifference();
  bindAddress(player);
  bindPhases(player);
  const transport = new Transport(player, runs, (name) => stage.revealMark(name));
  bindKeys(player, transport, stage);
  bindSaving(player, stage.cards);
  showLegend(runs);
  fitHelp(runs);
  if (page.finding) showFinding(page.finding, player, () => stage.goToDifference());
  transport.show();
  stage.open();
  document.body.classList.add("ready");
  // After the first frame: the benchmark measures the opening by this.
  requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
}

start().catch((error) => {
  byId("failure").textContent = say("page.broken", String(error));
});

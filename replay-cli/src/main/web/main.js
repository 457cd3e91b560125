import { bindAddress, turnInAddress } from "./address.js";
import { page } from "./data.js";
import { byId } from "./dom.js";
import { showFinding, showHeading, showLegend } from "./frame.js";
import { bindKeys } from "./keys.js";
import { Player } from "./player.js";
import { Run } from "./run.js";
import { Stage } from "./stage.js";
import { say } from "./text.js";
import { Transport } from "./transport.js";

async function start() {
  showHeading();
  const runs = await Promise.all(page.runs.map(Run.load));
  const player = new Player();
  player.goTo(turnInAddress() ?? page.finding?.firstTurn ?? page.from);

  const stage = new Stage(player, runs);
  const transport = new Transport(player, runs);
  bindKeys(player, transport, stage);
  bindAddress(player);
  showLegend(runs);
  if (page.finding) showFinding(page.finding, player);
  stage.show();
  transport.show();

  // The trails of the first shark that the runs disagree about show at a glance how they part.
  const disputed = runs.flatMap((run) => run.eventsAt(player.turn)).find((event) => event.differs);
  if (disputed) stage.select({ shark: disputed.shark });
  document.body.className = runs.length > 1 ? "ready pair" : "ready single";
  // After the first frame: docs/viewer.md measures the opening by this.
  requestAnimationFrame(() => setTimeout(() => performance.mark("shown")));
}

start().catch((error) => {
  byId("failure").textContent = say("page.broken", String(error));
});

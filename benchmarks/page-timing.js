// Paste this into the browser's console, on a page of 1000 turns. docs/performance.md has the figures.
const bar = document.getElementById("scrubber");
const start = performance.now();
for (let i = 1; i <= 100; i++) {
  bar.value = (i * 337) % 1001;
  bar.dispatchEvent(new Event("input"));
  await new Promise(requestAnimationFrame);
}
const frameMillis = (performance.now() - start) / 100;
console.log(JSON.stringify({ openingMillis: performance.getEntriesByName("shown")[0].startTime, frameMillis }));

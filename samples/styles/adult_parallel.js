// readline, parallel arrays by shark number (row -1 means gone), two smell grids
const rl = require('readline').createInterface({ input: process.stdin });
var nums = [];

rl.on('line', function (line) {
  for (const word of line.split(' ')) if (word.trim() !== '') nums.push(parseInt(word));
});

rl.on('close', function () {
  let p = 0;
  const N = nums[p++], M = nums[p++], K = nums[p++];
  const dr = [-1, 1, 0, 0], dc = [0, 0, -1, 1];
  const sr = [], sc = [], sd = [], prefer = [];
  const smellId = [], smellTime = [];
  for (let i = 0; i < N; i++) {
    smellId.push(new Array(N).fill(0));
    smellTime.push(new Array(N).fill(0));
    for (let j = 0; j < N; j++) {
      const v = nums[p++];
      if (v > 0) {
        sr[v] = i;
        sc[v] = j;
      }
    }
  }
  for (let s = 1; s <= M; s++) sd[s] = nums[p++] - 1;
  for (let s = 1; s <= M; s++) {
    prefer[s] = [];
    for (let d = 0; d < 4; d++, p += 4) prefer[s].push(nums.slice(p, p + 4).map((v) => v - 1));
  }

  let out = 0, result = 0;
  do {
    if (++result > 1000) {
      result = -1;
      break;
    }
    for (let s = 1; s <= M; s++) {
      if (sr[s] < 0) continue;
      smellId[sr[s]][sc[s]] = s;
      smellTime[sr[s]][sc[s]] = K;
    }
    const used = {};
    for (let s = 1; s <= M; s++) {
      if (sr[s] < 0) continue;
      let go = -1;
      for (const d of prefer[s][sd[s]]) {
        const r = sr[s] + dr[d], c = sc[s] + dc[d];
        if (r < 0 || r >= N || c < 0 || c >= N) continue;
        if (smellTime[r][c] === 0) {
          go = d;
          break;
        }
        if (go === -1 && smellId[r][c] === s) go = d;
      }
      sd[s] = go;
      sr[s] += dr[go];
      sc[s] += dc[go];
      const name = sr[s] + ',' + sc[s];
      if (used[name]) {
        sr[s] = -1;
        out++;
      }
      used[name] = true;
    }
    for (let i = 0; i < N; i++)
      for (let j = 0; j < N; j++) if (smellTime[i][j] > 0) smellTime[i][j]--;
    // twin: sr.forEach((r, s) => r >= 0 && see(s, r, sc[s])); also(sd, smellId, smellTime);
  } while (out < M - 1);
  console.log(result);
});

// node benches/wasm/run.mjs
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";

const COURSES = 2000;
const ROUNDS = 5;
const run = (command) => execSync(command, { cwd: import.meta.dirname, shell: "bash", encoding: "utf8" });

run("cargo build -q --release --bins");
run("cargo build -q --profile wasm --lib --target wasm32-unknown-unknown");
const module = readFileSync(`${import.meta.dirname}/target/wasm32-unknown-unknown/wasm/dayseed_bench_wasm.wasm`);
const { generate } = (await WebAssembly.instantiate(module)).instance.exports;

const native = [];
const wasm = [];
for (let round = 0; round < ROUNDS; round++) {
  const timed = run(`TIMEFORMAT=%U; { time target/release/dayseed-bench-wasm ${COURSES}; } 2>&1`);
  const [hash, seconds] = timed.split("\n").map(Number);
  native.push((seconds * 1000) / COURSES);
  const began = process.cpuUsage();
  if (generate(COURSES) >>> 0 !== hash) throw new Error("wasm and native give different courses");
  wasm.push(process.cpuUsage(began).user / 1000 / COURSES);
}
const [a, b] = [native, wasm].map((times) => times.sort((x, y) => x - y)[ROUNDS >> 1]);
console.log(`CPU ms a course: native ${a.toFixed(2)}, wasm ${b.toFixed(2)}; ratio ${(b / a).toFixed(2)}; same hashes`);

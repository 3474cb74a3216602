// Times every command and route of a release build on a usual and on a large input, and checks that
// input past each limit is refused quickly under a cap on memory.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const DAYSEED = join(import.meta.dirname, '../target/release/dayseed');
/** Of address space, in KiB. Threads reserve far more than they touch. */
const MEMORY_CAP = 400_000;

const folder = mkdtempSync(join(tmpdir(), 'dayseed-'));
process.chdir(folder);
process.env.DAYSEED_DATABASE = 'boards.db';

async function time(label, work, rounds = 5) {
  const times = [];
  while (times.length < rounds) {
    const began = performance.now();
    await work(times.length);
    times.push(performance.now() - began);
  }
  console.log(`${times.toSorted((a, b) => a - b)[rounds >> 1].toFixed(1).padStart(9)} ms  ${label}`);
}

function run(command, status, limits = '') {
  const done = spawnSync('bash', ['-c', `${limits}exec ${DAYSEED} ${command}`], { stdio: ['ignore', 'ignore', 'pipe'], timeout: 60_000 });
  if (done.status !== status) throw new Error(`${command} gave ${done.status}: ${done.stderr}`);
}

/** A day's proof without its mark of a tool, which a server would refuse. See docs/formats.md. */
function unassisted(path) {
  const bytes = readFileSync(path);
  bytes[bytes[5] + 13] = 0;
  const hash = bytes.subarray(0, -4).reduce((sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  bytes.writeUInt32LE(Number(BigInt.asUintN(32, hash ^ (hash >> 32n))), bytes.length - 4);
  return bytes;
}

const command = (line, rounds) => time(line, (round) => run(line.replace('#', round), 0), rounds);
const refused = (line, status = 2) => time(`refuses ${line.slice(0, 60)}`, () => run(line, status, `ulimit -v ${MEMORY_CAP}; `));
const corridor = (width) => `${`${'.'.repeat(width)}\n`.repeat(13)}.AB${'.'.repeat(width - 5)}D.\n${'#'.repeat(width)}\n`;

for (const width of [200, 2000, 2001]) writeFileSync(`${width}.txt`, corridor(width));
writeFileSync('huge', '');
truncateSync('huge', 2 ** 32);

await command('cave show --date 2031-05-06 --json');
await command('cave show --date 2031-05-06 --to 1000000 --json');
await command('cave show --date 2031-05-06 --to 20000 --out a.png');
await command('cave show --date 2031-05-06 --to 200000 --out a.png', 1);
await command('cave prove --date 2026-05-06 --out cave.replay');
await command('cave prove --date 2031-05-06 --days 3653', 1);
await command('cave redteam --date 2031-05-06 --out a.html', 3);
await command('cave redteam --date 2031-05-06 --runs 24000 --out a.html', 1);
await command('tether prove --date 2026-05-06 --out tether.replay');
await command('tether prove --seeds 10000', 1);
await command('tether show --date 2031-05-06 --out a.png');
await command('tether show 2000.txt --out a.png', 1);
await command('tether solve 200.txt');
await command('tether solve 2000.txt', 1);
await command('tether forge --count 90 --out a.pack', 1);
await command('verify cave.replay tether.replay');
await command('card cave.replay --out a.png');
await command('card tether.replay --out a.png');
await command('export site');

await refused('verify huge', 1);
await refused('tether solve huge');
await refused('tether show 2001.txt');
await refused('cave show --rules huge');
await refused('cave show --to 1e15');
await refused('cave prove --days 4000000000');
await refused('cave redteam --runs 4000000000');
await refused('tether prove --seeds 4000000000');
await refused(`cave show --seed ${'x'.repeat(100_000)}`);

const server = spawn(DAYSEED, ['serve', '--bind', '127.0.0.1:0', '--json'], { stdio: ['ignore', 'pipe', 'ignore'] });
try {
  const { url } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0]);
  const headers = { 'content-type': 'application/json' };
  const ask = async (method, path, body, status = 200) => {
    const answer = await fetch(url + path, { method, headers, body });
    const text = await answer.text();
    if (answer.status !== status) throw new Error(`${path} gave ${answer.status}: ${text}`);
    return text;
  };
  const route = (method, path, body, status) => time(`${method} ${path}`, () => ask(method, path, body, status));
  headers.authorization = `Bearer ${JSON.parse(await ask('POST', '/api/v1/players', '{"name":"Ada"}')).token}`;
  await route('POST', '/api/v1/players', '{"name":"Bo"}');
  await route('POST', '/api/v1/rooms');
  for (const path of ['/cave', '/healthz', '/api/v1/today', '/api/v1/me', '/api/openapi.json']) await route('GET', path);

  // Each is asked for once, so that no cache helps.
  for (const name of ['cave.replay', 'tether.replay']) {
    let id;
    await time(`POST /api/v1/runs, ${name}`, async () => { ({ id } = JSON.parse(await ask('POST', '/api/v1/runs', unassisted(name)))); }, 1);
    for (const path of ['/api/v1/runs/ID/ghost', '/api/v1/runs/ID/card.png', '/r/ID']) await time(`GET ${path}`, () => ask('GET', path.replace('ID', id)), 1);
  }
  await time('refuses POST /api/v1/runs of 65 KiB', () => ask('POST', '/api/v1/runs', Buffer.alloc(65 * 1024), 413));
  await command('admin backup #.db');
  await command('admin reverify');
} finally {
  server.kill();
  rmSync(folder, { recursive: true });
}

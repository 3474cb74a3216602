import { fall, fly, proof } from './support/cave.js';
import { TICK_MS } from './support/clock.js';
import { button, expect, expectPhase, getReady, open, saveAndVerify, shownScore, test } from './support/fixtures.js';
import { dayseed } from './support/programs.js';
import { checkInBrowser, readInputs } from './support/replays.js';

const SCREENS = [[360, 640, 3], [390, 844, 3], [844, 390, 3], [956, 440, 1], [1366, 768, 1.25], [1920, 1080, 1]];
const DAYS = ['2026-09-15', '2026-09-16', '2026-09-23', '2027-01-02', '2028-02-29', '2036-12-31'];

for (const [width, height, deviceScaleFactor] of SCREENS) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('the wasm gives the native hashes, and a run by key verifies natively', async ({ page, clock }) => {
      await open(page, '/cave?date=2026-09-15');
      for (const day of DAYS) {
        const path = proof(day, 93_000);
        expect(dayseed('verify', path)[0]).toMatchObject(await checkInBrowser(page, path));
      }

      clock.rate = 8;
      await fly(clock, '2026-09-15', 7000);
      const saved = await saveAndVerify(page);
      expect(saved).toMatchObject({ valid: true, score: Number(await shownScore(page)), ...(await checkInBrowser(page, saved.path)) });
      expect(saved.score).toBeGreaterThan(7000 / 60);
      const flown = readInputs(proof('2026-09-15', 7000)).toggles;
      expect(readInputs(saved.path).toggles.slice(0, flown.length)).toEqual(flown);
    });
  });
}

test('the frame rate does not change a run, and a tap shorter than a frame counts at its own tick', async ({ page, clock }) => {
  await open(page, '/cave?date=2026-09-15');
  const runs = [];
  for (const rate of [30, 60, 144, 360]) {
    clock.rate = rate;
    await getReady(page);
    await clock.play([[0, true], [9, false], [41, true], [41, false], [50, true], [66, false]].map(([tick, down]) => ({ tick, down, key: 'Space' })));
    clock.rate = 30;
    await fall(clock);
    runs.push(readInputs((await saveAndVerify(page)).path));
  }
  expect(runs[0].toggles.map(({ tick }) => tick)).toEqual([0, 9, 41, 42, 50, 66]);
  expect(runs).toEqual(Array(4).fill(runs[0]));
});

test('a stall pauses the run instead of playing it unseen', async ({ page, clock }) => {
  await open(page, '/cave');
  await getReady(page);
  await page.keyboard.press('Space');
  await clock.pass(12 * TICK_MS);
  await clock.stall(5000);
  await clock.pass(100);
  await expectPhase(page, 'paused');
  await button(page, 'Resume').click();
  await clock.pass(1700);
  await expectPhase(page, 'playing');
});

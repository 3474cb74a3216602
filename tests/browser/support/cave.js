// Ways to fly the cave by key.
import { test } from '@playwright/test';
import { expectPhase, getReady } from './fixtures.js';
import { dayseed } from './programs.js';
import { readInputs } from './replays.js';

/** Writes the proof of a day as a replay file, and returns its path. */
export function proof(date, to) {
  const path = test.info().outputPath(`${date}-${to}.replay`);
  dayseed('cave', 'prove', '--date', date, '--to', String(to), '--out', path);
  return path;
}

/** Lets the run end by itself, and the result settle. */
export async function fall(clock) {
  const phase = () => clock.page.locator('#stage').getAttribute('data-phase');
  for (let seconds = 0; seconds < 20 && (await phase()) === 'playing'; seconds++) await clock.pass(1000);
  await expectPhase(clock.page, 'over');
  await clock.pass(500);
}

/** One tap and a fall: the shortest run there is. */
export async function crash(clock) {
  await getReady(clock.page);
  await clock.page.keyboard.press('Space');
  await fall(clock);
}

/** Follows the day's proof with the space bar as far as `to`, then lets go. */
export async function fly(clock, date, to) {
  const { ticks, toggles } = readInputs(proof(date, to));
  await getReady(clock.page);
  await clock.play(toggles.map((toggle) => ({ ...toggle, key: 'Space' })), ticks);
  await clock.page.keyboard.up('Space');
  await fall(clock);
}

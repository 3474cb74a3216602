import { once } from 'node:events';
import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { crash } from './support/cave.js';
import { button, expect, expectPhase, open, test } from './support/fixtures.js';
import { dayseed } from './support/programs.js';

test.use({ serviceWorkers: 'allow', failedRequestsExpected: true });

const savedForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });

/** Exports the site, and serves it as plain files under a sub-path. */
async function hostExport() {
  const root = test.info().outputPath('host');
  const folder = join(root, 'some/where');
  dayseed('export', folder);
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { folder, url: `http://127.0.0.1:${server.address().port}/some/where/`, stop };
}

test('after one visit, both games play with the server gone', async ({ page, clock, server }) => {
  await page.goto('/');
  await savedForOffline(page);
  await server.stop();
  await open(page, '/cave?date=2026-09-15');
  await crash(clock);
  await open(page, '/tether');
});

test('the site can be installed', async ({ page }) => {
  await page.goto('/');
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's browser profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await browser.send('Page.getAppManifest')).manifest.display).toBe('kStandalone');
});

test('the export plays from a sub-path of a plain file host, and asks for no boards', async ({ page, clock }) => {
  const host = await hostExport();
  const requests = [];
  page.on('response', (response) => requests.push([response.url().startsWith(host.url), response.status()]));
  await page.goto(host.url);
  await page.getByRole('link', { name: /Tether/ }).click();
  await expectPhase(page, 'title');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Cave/ }).click();
  await crash(clock);
  await expect(button(page, 'Board')).toBeHidden();
  expect(new Set(requests.map(String))).toEqual(new Set(['true,200']));
  host.stop();
});

test('a new release replaces the saved one whole', async ({ page }) => {
  const host = await hostExport();
  await open(page, `${host.url}cave.html`);
  await savedForOffline(page);

  // A new release is the same files under new names, with the old ones gone.
  const assets = join(host.folder, 'assets');
  const renamed = readdirSync(assets).filter((name) => name.startsWith('cave-'));
  for (const name of renamed) renameSync(join(assets, name), join(assets, `new-${name}`));
  for (const name of readdirSync(host.folder, { recursive: true }).filter((file) => /\.(html|js)$/.test(file))) {
    const path = join(host.folder, name);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('assets/cave-', 'assets/new-cave-').replace('RELEASE = "', '$&new'));
  }
  const loaded = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1)).filter((name) => name.includes('cave-')).sort());
  const expected = renamed.map((name) => `new-${name}`).sort();
  await open(page, `${host.url}cave.html`);
  expect(await loaded()).toEqual(expected);

  await page.evaluate(async () => { await (await navigator.serviceWorker.ready).update(); });
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(' new')]);
  host.stop();
  rmSync(host.folder, { recursive: true });
  await open(page, `${host.url}cave.html`);
  expect(await loaded()).toEqual(expected);
});

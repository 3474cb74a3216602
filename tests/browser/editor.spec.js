import { readFileSync } from 'node:fs';
import { button, expect, expectPhase, getReady, test } from './support/fixtures.js';
import { dayseed } from './support/programs.js';
import { LOCALES, SIZES, checkScreen, words } from './support/screens.js';
import { level, linkTo } from './support/tether.js';

const FLAT = level('.AB.......D.', '############');
const SEALED = `${'........#...\n'.repeat(13)}.AB.....#.D.\n############\n`;

const verdict = (page) => page.locator('#verdict');

async function edit(page, text) {
  await page.goto(text ? linkTo(text, '/tether/edit') : '/tether/edit');
  await expect(verdict(page)).not.toBeEmpty();
}

/** The draft, as "Save file" gives it. */
async function saved(page) {
  await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
  await button(page, 'Close').last().click();
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, 'utf8') };
}

async function load(page, buffer) {
  await button(page, 'Share').click();
  await page.locator('#level-file').setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer });
}

/** The middle of a tile of a 12-column level, which lies in the middle of the board. */
async function pixel(page, x, y) {
  const box = await page.locator('#board').boundingBox();
  const scale = box.height / 16.05;
  return [box.x + box.width / 2 + (x - 5.5) * scale, box.y + (y + 1.2) * scale];
}

async function solve(clock, name = 'Solve') {
  await button(clock.page, name).click();
  for (let turns = 0; turns < 100 && (await verdict(clock.page).textContent()).endsWith('…'); turns++) await clock.pass(200);
}

test('the mouse paints lines and boxes, each stroke is undone whole, and the draft survives a reload', async ({ page }) => {
  const drag = async (from, to, options) => {
    await page.mouse.move(...(await pixel(page, ...from)));
    await page.mouse.down(options);
    await page.mouse.move(...(await pixel(page, ...to)));
    await page.mouse.up(options);
  };
  await edit(page, FLAT);
  await drag([4, 11], [7, 11]);
  await button(page, 'Boxes').click();
  await drag([5, 12], [6, 13]);
  await drag([4, 11], [4, 11], { button: 'right' });
  const painted = level('.....###....', '.....##.....', '.AB..##...D.', '############');
  expect((await saved(page)).text).toBe(painted);
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  expect((await saved(page)).text).toBe(level('....####....', '............', '.AB.......D.', '############'));
  await button(page, 'Redo').click();
  await page.keyboard.press('Control+Shift+z');
  await page.reload();
  expect((await saved(page)).text).toBe(painted);
});

test('the keyboard paints and resizes, and a fault names its line and column', async ({ page }) => {
  await edit(page, FLAT);
  await page.locator('#board').focus();
  await page.keyboard.press('_');
  await expect(verdict(page)).toHaveText(/^Line 9, column 7: this plate needs rock/);
  await expect(button(page, 'Play')).toBeDisabled();
  await page.reload();
  await expect(verdict(page)).toContainText('Line 9, column 7');
  await page.locator('#board').focus();
  for (const key of ['Delete', 'End', ...Array(5).fill('ArrowDown'), 'D']) await page.keyboard.press(key);
  await expect(page.locator('#place')).toHaveText('Row 14, column 12: Finish');
  await page.locator('#width').fill('2001');
  await page.keyboard.press('Enter');
  await expect(page.locator('#notice')).toContainText('from 8 to 2000');
  await page.locator('#width').fill('14');
  await page.keyboard.press('Enter');
  expect((await saved(page)).text).toBe(level('.AB........D..', '##############'));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a finger paints', async ({ page }) => {
    await edit(page, FLAT);
    await button(page, 'Spikes').tap();
    await page.touchscreen.tap(...(await pixel(page, 6, 13)));
    expect((await saved(page)).text).toBe(level('.AB...^...D.', '############'));
  });
});

test('a solved level can be watched, proven natively, and played from its link', async ({ page, clock, stranger }) => {
  await edit(page, level('.........D..', '......######', '......######', '.AB...######', '############'));
  await solve(clock);
  await expect(verdict(page)).toContainText('Proven in');
  await button(page, 'Watch').click();
  await clock.pass(200);
  await expect(page.locator('#place')).toContainText('Step 1:');
  await clock.pass(9000);
  await expect(button(page, 'Watch')).toHaveAttribute('aria-pressed', 'false');

  await button(page, 'Share').click();
  await page.locator('#level-name').fill('<b>언덕</b>');
  const link = await page.locator('#level-link').inputValue();
  await page.keyboard.press('Escape');
  const file = await saved(page);
  expect(file.text).toContain('boost');
  expect(dayseed('tether', 'prove', file.path)).toMatchObject({ proven: 1 });

  const friend = await stranger();
  await friend.page.goto(link);
  await expect(friend.page.locator('.own-name')).toHaveText('<b>언덕</b>');
  await getReady(friend.page);
  await friend.page.keyboard.press('KeyH');
  await friend.clock.pass(9000);
  await expectPhase(friend.page, 'over');

  await button(page, 'Play').click();
  await expectPhase(page, 'title');
  await page.getByRole('link', { name: 'Edit' }).click();
  expect((await saved(page)).text).toBe(file.text);
});

test('a sealed level is "not found", with how far the solver got, and solving can be cancelled', async ({ page, clock }) => {
  await edit(page, SEALED);
  await button(page, 'Solve').click();
  await button(page, 'Cancel').click();
  await expect(verdict(page)).toContainText('Ready to play');
  await solve(clock);
  await expect(verdict(page)).toHaveText(/^Not found: the best try reached column [78]\./);
});

test('a file opens as editors save it, and a bad one loses nothing', async ({ page }) => {
  await edit(page);
  await load(page, Buffer.from(`\ufeff\r\n${FLAT.replaceAll('\n', '\r\n')}\r\n`));
  await expect(page.locator('#width')).toHaveValue('12');
  for (const [bytes, cause] of [[FLAT.replace('A', '?'), 'Line 14, column 2'], ['#'.repeat(600_000), '512 KiB'], [[0xff, 0xfe, 35, 0], 'UTF-8']]) {
    await load(page, Buffer.from(bytes));
    await expect(page.locator('#notice')).toContainText(cause);
    await button(page, 'Close').click();
  }
  expect((await saved(page)).text).toBe(FLAT);

  await edit(page, SEALED);
  await expect(page.locator('#notice')).toContainText('Undo');
  await page.reload();
  await button(page, 'Undo').click();
  expect((await saved(page)).text).toBe(FLAT);
});

for (const locale of LOCALES) {
  for (const [width, height] of SIZES) {
    test.describe(`${locale} at ${width}×${height}`, () => {
      test.use({ locale, viewport: { width, height }, hasTouch: width < 1000 });

      test('the editor is accessible and readable', async ({ page, clock }) => {
        const say = words(locale);
        await edit(page, SEALED);
        await solve(clock, say('editor-solve'));
        await checkScreen(page, 'not-found');
        await button(page, say('editor-file')).click();
        await checkScreen(page, 'share');
      });
    });
  }
}

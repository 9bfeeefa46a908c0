import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations, button, type Device, useApp } from './support';
import { expectToFit } from './support/fit';
import {
  ASHA,
  CUT,
  centreOf,
  FOUR,
  logLines,
  message,
  moves,
  RAVI,
  result,
  scene,
  WIN,
} from './support/scenes';

const app = useApp();

test.each<Device>(['phone', 'landscape', 'desktop'])(
  'play, the end and the replay fit a %s screen',
  async (device) => {
    const page = await app.open(device);
    const pawns = [[0, 1, 5, 6], ...FOUR.slice(1).map(() => [0, 0, 0, 0])];
    await scene(page, { pawns, phase: 'move', hand: [2, 4, 8] }, { players: FOUR });
    expect(await moves(page).count()).toBe(11);
    await expectToFit(page);
    const before = await button(page, 'Throw').boundingBox();
    await moves(page).last().click();
    await expect.poll(() => moves(page).count()).toBeLessThan(11);
    expect(await button(page, 'Throw').boundingBox()).toEqual(before);

    await scene(page, WIN);
    await moves(page).click();
    await button(page, 'Play again').waitFor();
    await expectToFit(page);
    await page.getByRole('link', { name: 'Step through' }).click();
    await page.getByRole('slider').waitFor();
    await expectToFit(page);
  },
);

test.each(['light', 'dark'] as const)(
  'axe finds nothing in play, the end or the replay, in the %s theme',
  async (theme) => {
    const page = await app.open(theme === 'light' ? 'phone' : 'desktop', { settings: { theme } });
    await scene(page, CUT);
    expect(await axeViolations(page)).toEqual([]);
    await scene(page, WIN);
    await moves(page).click();
    await button(page, 'Play again').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('link', { name: 'Step through' }).click();
    await page.getByRole('slider').waitFor();
    expect(await axeViolations(page)).toEqual([]);
  },
);

test('on a phone, one button brings every move into full view, and a movable pawn keeps its cross', async () => {
  const page = await app.open('phone');
  const pawns = [[0, 1, 5, 6], ...FOUR.slice(1).map(() => [0, 0, 0, 0])];
  await scene(page, { pawns, phase: 'move', hand: [2, 4, 8] }, { players: FOUR });
  const seen = new Set<string | null>();
  for (let press = 0; press < 4; press++) {
    const inView = await moves(page).evaluateAll((all) =>
      all.flatMap((move) => {
        const own = move.getBoundingClientRect();
        const strip = move.parentElement?.getBoundingClientRect();
        return strip && own.left >= strip.left - 1 && own.right <= strip.right + 1 ? [move.ariaLabel] : [];
      }),
    );
    for (const label of inView) seen.add(label);
    await button(page, 'Show more choices').press('Enter');
  }
  expect(seen.size).toBe(11);
  expect(await page.locator('[data-safe=true] [data-movable] .pawn-cross').count()).toBe(1);
  expect(await page.locator('[data-safe=false] .pawn-cross').count()).toBe(0);
});

test('the line of keys names every letter that presses a button', async () => {
  const page = await app.open('desktop');
  await scene(page, CUT);
  const keys = await page
    .locator('[aria-keyshortcuts]')
    .evaluateAll((all) => all.map((each) => each.ariaKeyShortcuts ?? ''));
  const named = (await page.getByText(/^Keys:/).innerText()).match(/\b[A-Z]\b/g);
  expect(named?.sort()).toEqual(keys.filter((key) => /[A-Z]/.test(key)).sort());
  await expectToFit(page);
});

/** The entry whose first line is at the top of the log, if one is. */
function entryAtTop(page: Page): Promise<string | undefined> {
  return page.getByRole('log').evaluate((log) => {
    const { top } = log.getBoundingClientRect();
    return [...log.querySelectorAll('p')].find(
      (entry) => Math.abs(entry.getBoundingClientRect().top - top) < 2,
    )?.textContent;
  });
}

test('a phone’s short log begins at the start of an entry, and opens to show them whole', async () => {
  const page = await app.open('phone');
  await scene(page, CUT);
  await button(page, /^Move .*cuts/).click();
  await expect.poll(() => entryAtTop(page)).toMatch(/^Asha moved 2.*bonus turn/);
  await result(page, 3).click();
  await expect.poll(async () => (await logLines(page)).at(-1)).toBe('Asha threw 3.');
  expect(await entryAtTop(page)).toMatch(/^Asha moved 2/);
  await button(page, 'Show more of the log').click();
  const cut = page.getByRole('log').getByText('Asha moved 2');
  expect(await cut.evaluate((entry) => entry.scrollWidth - entry.clientWidth)).toBe(0);
});

test('a bot’s chip gives its level, and the prompt names a player only among several', async () => {
  const page = await app.open('phone');
  await scene(page, CUT);
  expect(await message(page)).toBe('Asha: tap a pawn, or choose a move below.');
  await scene(page, CUT, { players: [ASHA, { ...RAVI, bot: 'hard' }] });
  expect(await message(page)).toBe('Tap a pawn, or choose a move below.');
  const [person, bot] = await page.locator('.chip').all();
  expect(await person.ariaSnapshot()).not.toContain('bot');
  expect(await bot.ariaSnapshot()).toContain('Ravi Hard bot');
  expect(await bot.locator('.chip-bot').isVisible()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
});

test('with nothing in hand, the last throw is in the middle of its tray', async () => {
  const page = await app.open('desktop');
  await scene(page, {});
  await result(page, 3).click();
  await moves(page).click();
  await page.locator('.tray[data-holding=false]').waitFor();
  const [, value] = await centreOf(page.locator('.tray-value'));
  const [, tray] = await centreOf(page.locator('.tray'));
  expect(value).toBeCloseTo(tray, 0);
});

test('a table with three bots fits a laptop’s short window', async () => {
  const page = await app.open('desktop', { viewport: { width: 1280, height: 620 } });
  await scene(
    page,
    {},
    { players: [ASHA, ...FOUR.slice(1).map((player) => ({ ...player, bot: 'medium' }))] },
  );
  await expectToFit(page);
});

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CUT, FOUR, moves, scene, WIN } from './scenes';
import { axeViolations, button, type Device, smallControls, useApp } from './support';

const app = useApp();

async function expectToFit(page: Page): Promise<void> {
  const outside = await page
    .locator('html, .table-screen, .table-board, .table-tools, .controls, [role=log]')
    .evaluateAll((parts) =>
      parts.flatMap((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const spills = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const scrolls =
          part.matches('html, main') && (part.scrollHeight > innerHeight || part.scrollWidth > innerWidth);
        return spills || scrolls ? [`${part.tagName} ${part.className}`] : [];
      }),
    );
  expect(outside).toEqual([]);
  expect(await smallControls(page)).toEqual([]);
  expect(await page.getByRole('log').isVisible()).toBe(true);
}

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

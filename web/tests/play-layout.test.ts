import { expect, test } from 'vitest';
import { axeViolations, button, type Device, useApp } from './support';
import { expectToFit } from './support/fit';
import { CUT, FOUR, moves, scene, WIN } from './support/scenes';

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

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, request, useApp } from './support';
import {
  ASHA,
  CUT,
  FOUR,
  logLines,
  message,
  moves,
  pawn,
  RAVI,
  result,
  scene,
  tapOn,
  WIN,
} from './support/scenes';

const app = useApp();

test('one tap chooses a pawn and shows where it can go, and a second moves it', async () => {
  const page = await app.open('phone');
  await scene(page, {
    pawns: [
      [0, 0, 0, 5],
      [0, 0, 0, 0],
    ],
    phase: 'move',
    hand: [1, 4],
  });
  expect(await page.locator('[data-target]').count()).toBe(0);
  await tapOn(pawn(page, 0, 5));
  await expect.poll(() => page.locator('[data-target]').count()).toBe(2);
  await tapOn(page.locator('[data-target="9"]'));
  await pawn(page, 0, 9).waitFor();
  await tapOn(pawn(page, 0, 0));
  await page.locator('[data-target="1"]').waitFor();
  await tapOn(pawn(page, 0, 0));
  await pawn(page, 0, 1).waitFor();
});

test('a pawn that cannot move says why', async () => {
  const page = await app.open('phone');
  await scene(page, {
    pawns: [
      [0, 0, 0, 15],
      [0, 0, 0, 0],
    ],
    phase: 'move',
    hand: [2],
  });
  await tapOn(pawn(page, 0, 15));
  await expect.poll(() => message(page)).toBe('Not with 2. The gate is closed until you cut a pawn.');
  await tapOn(pawn(page, 1, 0));
  await expect.poll(() => message(page)).toBe('That pawn belongs to Ravi.');
});

test('a bust, a cut, a lost throw, a stalemate and a forfeit are explained', async () => {
  const page = await app.open('desktop');
  const explains = async (text: string): Promise<void> => {
    await expect.poll(() => message(page)).toContain(text);
    expect((await logLines(page)).at(-1)).toContain(text);
  };
  await scene(page, { hand: [4, 4], streak: 2 });
  await result(page, 8).click();
  await explains('Bust!');
  await scene(page, CUT);
  await button(page, /cuts Ravi/).click();
  await explains('Asha opened the gate to the inner chamber. Asha earned a bonus turn.');
  await scene(page, {
    pawns: [
      [12, 13, 14, 15],
      [12, 13, 14, 15],
    ],
  });
  await result(page, 2).click();
  await explains('Asha lost 2: the gate stays closed until a cut. Stalemate');
  await scene(
    page,
    {
      pawns: [
        [-1, -1, -1, -1],
        [-1, -1, -1, -1],
      ],
      open: [true, true],
    },
    { rules: 'ashta-chamma-7x7' },
  );
  await result(page, 5).click();
  await explains('Asha forfeited 5');
  await result(page, 2).click();
  await explains('does not count');
});

test('a forced move plays by itself if asked, but not after an undo', async () => {
  const page = await app.open('desktop', { settings: { autoForced: true } });
  await scene(page, {});
  await result(page, 3).click();
  await pawn(page, 0, 3).waitFor();
  await button(page, 'Undo').click();
  await moves(page).hover();
  await page.locator('[data-target="3"]').waitFor();
  expect(await pawn(page, 0, 3).count()).toBe(0);
});

test('"Finish for me" ends a game that only bots are left in', async () => {
  const page = await app.open('desktop', { reducedMotion: 'no-preference' });
  const players = FOUR.slice(0, 3).map((player, index) =>
    index > 0 ? { ...player, bot: 'greedy' } : player,
  );
  const pawns = [
    [23, 24, 24, 24],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  await scene(page, { ...WIN, pawns, open: [true, false, false] }, { players, dice: 'seeded' });
  await moves(page).click();
  await button(page, 'Finish for me').click();
  await button(page, 'Play again').waitFor();
  expect(await page.getByRole('rowheader').allTextContents()).toEqual([
    '1stAsha',
    expect.stringMatching(/^2nd/),
    expect.stringMatching(/^3rd/),
  ]);
});

test('shortcuts play, and the board reads as text', async () => {
  const page = await app.open('desktop');
  await scene(page, CUT);
  const board = page.getByRole('region', { name: 'The board' });
  expect(await board.textContent()).toContain('Asha: 1 pawn on step 1, row 5, column 4.');
  await page.keyboard.press('ArrowRight');
  await page.locator('[data-target="2"]').waitFor();
  await page.keyboard.press('1');
  await result(page, 1).waitFor();
  expect(await board.textContent()).toContain('Ravi: 4 pawns on step 0');
  await page.keyboard.press('u');
  await pawn(page, 1, 11).waitFor();
});

test('the end counts throws, and the replay steps, scrubs and downloads', async () => {
  const page = await app.open('desktop');
  const table = await scene(page, { ...WIN, phase: 'throw', hand: [] }, { players: [ASHA, RAVI] });
  await result(page, 1).click();
  await moves(page).click();
  expect(await page.getByRole('cell').first().textContent()).toBe('1 Expected: 0.3');
  await page.getByRole('link', { name: 'Step through' }).click();
  await button(page, 'Next step').click();
  await expect.poll(() => message(page)).toBe('Asha threw 1.');
  await page.getByRole('slider').fill('2');
  await expect.poll(() => pawn(page, 0, 23).count()).toBe(0);
  await button(page, 'First step').click();
  await pawn(page, 0, 23).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe((await request(page, 'export', { table })).text);
});

test.each(['game', 'replay'])('an unknown %s offers a way home', async (screen) => {
  const page = await app.open('phone', { path: `#/${screen}/nowhere` });
  await page.getByRole('heading', { name: 'This game is not here' }).waitFor();
  await page.getByRole('link', { name: 'Back to the start' }).tap();
  await expect.poll(() => button(page, 'Play now').count()).toBe(1);
});

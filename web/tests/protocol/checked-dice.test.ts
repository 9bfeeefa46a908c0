import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { BINARY } from '../support/server';

const read = (path: string): string => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const storedRecord = () => JSON.parse(read('tests/data/records/v1-checked.json'));
const folder = mkdtempSync(join(tmpdir(), 'ashta-dice-'));
afterAll(() => rmSync(folder, { recursive: true }));

function replay(record: unknown): string {
  const file = join(folder, 'game.json');
  writeFileSync(file, JSON.stringify(record));
  const { status, stdout, stderr } = spawnSync(BINARY, ['replay', file]);
  return `${status} ${stdout}${stderr}`;
}

test("ashta replay accepts a room's record", () => {
  expect(replay(storedRecord())).toMatch(/^0 .*Every throw follows/s);
});

test('ashta replay catches a changed throw, seed or value', () => {
  const [thrown, seed, value] = [storedRecord(), storedRecord(), storedRecord()];
  thrown.actions[0].throw = thrown.actions[0].throw === 1 ? 2 : 1;
  seed.dice.seed = '0'.repeat(64);
  value.dice.values[1] = '0'.repeat(32);
  expect(replay(thrown)).toMatch(/^2 .*actions\[0\].*the dice gave/s);
  expect(replay(seed)).toMatch(/^2 .*not the seed/s);
  expect(replay(value)).toMatch(/^2 .*the dice gave/s);
});

test('the commands in docs/dice.md give the hash and the throws of that record', () => {
  const page = read('docs/dice.md');
  const script = [...page.matchAll(/```bash\n(.*?)```/gs)].map((block) => block[1]).join('');
  const printed = execFileSync('bash', ['-ec', script], { encoding: 'utf8' }).trim().split('\n');
  const { dice, opening, actions } = storedRecord();
  const throws = [
    ...opening,
    ...actions.filter((action) => !('from' in action)).map((action) => action.throw),
  ];
  expect(printed[0]).toContain(dice.hash);
  expect(printed.at(-1)).toBe(throws.slice(0, 20).join(' '));
  for (const line of printed) expect(page).toContain(line);
});

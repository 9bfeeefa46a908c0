import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SOURCE = new URL('../src/', import.meta.url);

function readAll(pattern: RegExp): string[] {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(new URL(name, SOURCE), 'utf8'));
}

const keys = readAll(/messages\/en\..*json$/).flatMap((text) => Object.keys(JSON.parse(text)));

test('every message is used, by name or as one of a family', () => {
  const code = readAll(/\.tsx?$/).join('\n');
  const families = [...code.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map((match) => match[1]);
  const unused = keys.filter(
    (key) => !code.includes(`'${key}'`) && !families.some((family) => key.startsWith(family)),
  );
  expect(keys).toContain('home.play');
  expect(unused).toEqual([]);
});

test('no message is given twice', () => {
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

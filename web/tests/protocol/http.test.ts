import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BINARY, type Server, startServer } from '../support/server';

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('the page is compressed, cacheable, and under a strict policy', async () => {
  const index = await fetch(server.url, { headers: { 'accept-encoding': 'gzip, br;q=0' } });
  expect(index.headers.get('content-encoding')).toBe('gzip');
  expect(index.headers.get('content-security-policy')).toContain("default-src 'self'");
  const script = /assets\/[^"]+\.js/.exec(await index.text())?.[0];
  const asset = await fetch(`${server.url}${script}`, { headers: { 'accept-encoding': 'gzip, br' } });
  expect(asset.headers.get('content-encoding')).toBe('br');
  expect(asset.headers.get('cache-control')).toContain('immutable');
  const headers = { 'accept-encoding': 'br', 'if-none-match': String(asset.headers.get('etag')) };
  expect((await fetch(asset.url, { headers })).status).toBe(304);
});

test('only the page is served', async () => {
  expect((await fetch(`${server.url}ashta.sqlite`)).status).toBe(404);
  expect((await fetch(server.url, { method: 'DELETE' })).status).toBe(405);
});

test('a busy port, a folder in use and an unwritable folder are each named', () => {
  const refusal = (...flags: string[]) => {
    const { status, stderr } = spawnSync(BINARY, ['serve', ...flags]);
    return `${status} ${stderr}`;
  };
  expect(refusal('--port', new URL(server.url).port)).toMatch(/^1 .*port \d+ is in use/);
  expect(refusal('--port', '0', '--data', server.data)).toMatch(/^1 .*another ashta/);
  expect(refusal('--port', '0', '--data', '/dev/null/games')).toMatch(
    /^1 .*\/dev\/null\/games: cannot keep games/,
  );
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from './steps';

test('of --no-open and --open, the last one given counts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ashta-opener-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const opened = join(folder, 'opened');
  writeFileSync(opened, '');
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\nprintf %s "$1" > "${opened}"\n`, { mode: 0o755 });
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);
  // Every test's server is given --no-open first.
  const server = await serve('--open');
  await expect.poll(() => readFileSync(opened, 'utf8')).toBe(server.url);
});

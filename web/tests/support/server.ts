import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const BINARY =
  process.env.ASHTA_BINARY ?? fileURLToPath(new URL('../../../build/release/ashta', import.meta.url));

export interface Server {
  /** Ends with a slash. */
  url: string;
  data: string;
  /** Kills it without warning, and keeps its data. */
  kill(): Promise<void>;
  /** Starts it again, on the same port and data. */
  restart(): Promise<void>;
  /** Kills it, and deletes its data. */
  stop(): Promise<void>;
}

async function launch(flags: string[]): Promise<Pick<Server, 'url' | 'kill'>> {
  const page = process.env.ASHTA_PAGE ? ['--page', process.env.ASHTA_PAGE] : [];
  const child = spawn(BINARY, ['serve', '--no-open', ...page, ...flags]);
  const ended = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => {
    errors += chunk;
  });
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /http:\/\/\S+\//.exec(line);
      if (address) resolve(address[0]);
    });
    ended.then(() => reject(new Error(`ashta serve ended: ${errors}`)), reject);
  });
  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await ended;
  }
  return { url, kill };
}

/** Runs the real program on a free port, with an empty data folder and fixed dice. */
export async function startServer({ seed = 1 }: { seed?: number } = {}): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), 'ashta-page-'));
  const flags = ['--data', data, '--seed', String(seed)];
  let running = await launch([...flags, '--port', '0']);
  const { url } = running;
  return {
    url,
    data,
    kill: () => running.kill(),
    async restart() {
      await running.kill();
      running = await launch([...flags, '--port', new URL(url).port]);
    },
    async stop() {
      await running.kill();
      rmSync(data, { recursive: true });
    },
  };
}

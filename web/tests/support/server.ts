import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const BINARY =
  process.env.ASHTA_BINARY ?? fileURLToPath(new URL('../../../build/release/ashta', import.meta.url));

const SANITIZER_REPORT = /(ERROR|WARNING|FATAL): \w+Sanitizer|runtime error:/;

export interface Server {
  /** Ends with a slash. */
  url: string;
  data: string;
  pid(): number;
  /** All that it has printed, over every restart. */
  log(): string;
  /** Kills it without warning, and keeps its data. */
  kill(): Promise<void>;
  /** Sends SIGTERM, keeps its data, and gives its exit status. */
  terminate(): Promise<number | null>;
  /** Starts it again, on the same port and data. */
  restart(): Promise<void>;
  /** Ends it, and deletes its data. Fails if a sanitizer has reported anything. */
  stop(): Promise<void>;
}

export interface ServerOptions {
  /** Fixes the dice of games at one screen, but not of rooms. */
  seed?: number;
  /** More flags for `ashta serve`. */
  flags?: string[];
}

async function launch(flags: string[], print: (text: string) => void) {
  const page = process.env.ASHTA_PAGE ? ['--page', process.env.ASHTA_PAGE] : [];
  const child = spawn(BINARY, ['serve', '--no-open', ...page, ...flags]);
  const ended = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => {
    errors += chunk;
    print(String(chunk));
  });
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      print(`${line}\n`);
      const address = /http:\/\/\S+\//.exec(line);
      if (address) resolve(address[0]);
    });
    ended.then(() => reject(new Error(`ashta serve ended: ${errors}`)), reject);
  });
  async function end(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    await ended;
    return child.exitCode;
  }
  return { url, pid: Number(child.pid), end };
}

/** Runs the real program on a free port, with an empty data folder. */
export async function startServer({ seed = 1, flags = [] }: ServerOptions = {}): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), 'ashta-page-'));
  let log = '';
  const launchOn = (port: string) =>
    launch(['--data', data, '--seed', String(seed), '--port', port, ...flags], (text) => {
      log += text;
    });
  let running = await launchOn('0');
  const { url } = running;
  return {
    url,
    data,
    pid: () => running.pid,
    log: () => log,
    async kill() {
      await running.end('SIGKILL');
    },
    terminate: () => running.end('SIGTERM'),
    async restart() {
      await running.end('SIGKILL');
      running = await launchOn(new URL(url).port);
    },
    async stop() {
      // Leaks, and races in shutting down, show only in a clean exit.
      await running.end('SIGTERM');
      rmSync(data, { recursive: true });
      if (SANITIZER_REPORT.test(log)) throw new Error(log);
    },
  };
}

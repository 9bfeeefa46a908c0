// Usage: web/node_modules/.bin/vite-node deploy/rehearse.ts
// Plays a room's game through deploy/Caddyfile and the unit's own command line, on loopback and in a temporary
// folder. Caddy signs its own certificate, which only this script trusts.
import assert from 'node:assert/strict';
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Wire } from '../web/tests/protocol/wire';
import { BINARY } from '../web/tests/support/server';

const here = fileURLToPath(new URL('.', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'ashta-rehearsal-'));
const children: ChildProcessWithoutNullStreams[] = [];
let logs = '';

/** Resolves once the program has logged `ready`. */
function launch(program: string, flags: string[], ready: string): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: folder };
  const child = spawn(program, flags, { env });
  children.push(child);
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk: Buffer) => {
      logs += chunk;
      if (logs.includes(ready)) resolve();
    });
    child.on('error', reject).on('close', () => reject(new Error(`${program} ended:\n${logs}`)));
  });
}

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** Gives the public address. */
async function deploy(): Promise<string> {
  const [inner, outer] = [String(await freePort()), await freePort()];
  const command = /^ExecStart=\S+ (.*)$/m.exec(readFileSync(join(here, 'ashta.service'), 'utf8'))?.[1] ?? '';
  const swaps: Record<string, string> = {
    8417: inner,
    '/var/lib/ashta': join(folder, 'data'),
    $ASHTA_FLAGS: '--max-rooms-per-hour=1',
  };
  const flags = command.split(' ').map((word) => swaps[word] ?? word);
  await launch(BINARY, flags, 'serving;');

  const local = ['admin off', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];
  const caddyfile = join(folder, 'Caddyfile');
  writeFileSync(caddyfile, `{\n${local.join('\n')}\ndefault_bind 127.0.0.1\nhttps_port ${outer}\n}\n`);
  execFileSync(join(here, 'add-site'), ['localhost', folder]);
  const site = join(folder, 'ashta.caddy');
  writeFileSync(site, readFileSync(site, 'utf8').replace('8417', inner));
  await launch('caddy', ['run', '--config', caddyfile], 'certificate obtained successfully');
  return `https://localhost:${outer}`;
}

async function play(players: Wire[], room: string): Promise<void> {
  for (const player of players) {
    await player.must('enter', { room });
    if (player !== players[0]) await player.must('sit');
  }
  const [host] = players;
  const { table } = await host.must('start', { after: 0 });
  for (const player of players) await player.must('watch', { table });
  while (!host.over) {
    const version: number = host.state.version;
    assert.equal((await players[host.state.actor].act()).type, 'reply');
    for (const player of players) await player.until(() => player.state.version > version);
  }
  const record = join(folder, 'record.json');
  writeFileSync(record, (await host.must('export', { table })).text);
  execFileSync(BINARY, ['replay', record]);
  console.log(`Four addresses played a game of ${host.state.version} actions, and ashta replay accepts it.`);
}

async function rehearse(): Promise<void> {
  const origin = await deploy();
  const root = join(folder, '.local/share/caddy/pki/authorities/local/root.crt');
  const fetching = ['-fsS', '--noproxy', '*', '--retry', '3', '--retry-all-errors', '--cacert', root];
  assert.match(String(execFileSync('curl', [...fetching, `${origin}/healthz`])), /^ok/);
  assert.match(String(execFileSync('curl', [...fetching, `${origin}/`])), /<html/);
  const visit = (localAddress: string, headers: Record<string, string> = {}): Promise<Wire> =>
    Wire.connect(`${origin}/`, { ca: readFileSync(root), family: 4, localAddress, origin, headers });

  const players = await Promise.all([2, 3, 4, 5].map((last) => visit(`127.0.0.${last}`)));
  const { room } = await players[0].must('open_room');
  const forger = await visit('127.0.0.2', { 'X-Forwarded-For': '127.0.0.3' });
  assert.equal((await forger.ask('open_room')).code, 'too_many_rooms');
  await players[1].must('open_room');
  console.log('Each address has its own allowance, and a forged X-Forwarded-For does not count.');

  await play(players, room);
  assert.match(logs, /127\.0\.0\.2: too_many_rooms/);
  for (const { token } of players) assert.ok(!logs.includes(token));
  console.log("The log names the visitor's own address, and no token.");
}

try {
  await rehearse();
} finally {
  for (const child of children) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, maxRetries: 3 });
}

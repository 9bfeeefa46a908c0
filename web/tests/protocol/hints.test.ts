import { expect, test } from 'vitest';
import { TWO_PAWNS } from '../support/server';
import { gather, isToAct, playUntil, serve, start } from './steps';

test.each([false, true])(
  'with hints %s, the coach keeps to that in a game, and reviews it after',
  async (hints) => {
    const { host, guest } = await gather(await serve(), { rules: { ...TWO_PAWNS, gate: 'open' }, hints });
    expect(await guest.outcome('configure', { hints: !hints })).toBe('not_allowed');
    expect(guest.room.hints).toBe(hints);
    await start(host, guest);
    await playUntil([host, guest], () => host.state.moves.length > 0);
    const mover = isToAct(host) ? host : guest;
    for (const type of ['hint', 'danger']) {
      const answer = await mover.command(type);
      expect(answer.code ?? answer.type, type).toBe(hints ? 'reply' : 'hints_off');
    }
    if (!hints) expect(await mover.outcome('review', { table: mover.table })).toBe('hints_off');
    await playUntil([host, guest]);
    const { players } = await guest.must('review', { table: guest.table });
    expect(players[guest.state.position.ranking[0]].end).toBe(1);
  },
);

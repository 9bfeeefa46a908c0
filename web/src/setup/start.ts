import { go, goToRoom } from '../app/route';
import { link } from '../link/link';
import type { RulesChoice, Setup } from '../protocol';
import { defaultName, ownName } from './names';

export const DEFAULT_GAME = 'ashta-chamma';
export const DEFAULT_BOT = 'greedy';

export async function startGame(
  setup: Setup,
  { replace = false }: { replace?: boolean } = {},
): Promise<void> {
  const { table } = await link.request('create', setup);
  go(`/game/${table}`, { replace });
}

export function playNow(rules: RulesChoice = DEFAULT_GAME): Promise<void> {
  return startGame({
    rules,
    players: [
      { name: defaultName('red'), colour: 'red', seat: 0 },
      { name: defaultName('blue', DEFAULT_BOT), colour: 'blue', seat: 2, bot: DEFAULT_BOT },
    ],
  });
}

export async function openRoom(rules: RulesChoice = DEFAULT_GAME): Promise<void> {
  const { room } = await link.request('open_room', {
    rules,
    colour: 'red',
    name: ownName('red'),
  });
  goToRoom(room);
}

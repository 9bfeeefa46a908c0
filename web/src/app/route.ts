import { oneOf } from './storage';
import { createStore, useStore } from './store';

const PLAIN_SCREENS = ['home', 'new', 'lesson', 'rules', 'about'] as const;

export type Route =
  | { screen: (typeof PLAIN_SCREENS)[number] }
  | { screen: 'game' | 'replay'; table: string }
  | { screen: 'room'; code: string; seatKey?: string };

/** A room is named in the query, so that the server can give its invitation a preview. */
function parseRoute({ search, hash }: Location): Route {
  const [, screen, table] = hash.split('?')[0].split('/');
  const code = new URLSearchParams(search).get('room');
  if (code && (screen === undefined || screen === 'game')) {
    return { screen: 'room', code, seatKey: /^#seat=(.+)/.exec(hash)?.[1] };
  }
  if ((screen === 'game' || screen === 'replay') && table) return { screen, table };
  return { screen: oneOf(PLAIN_SCREENS, screen, 'home') };
}

const route = createStore(parseRoute(location));

function follow(): void {
  const next = parseRoute(location);
  // A replay keeps its room in the address, to return there.
  if (next.screen === 'room' && !next.seatKey) dropFragment();
  else if (next.screen !== 'room' && next.screen !== 'replay' && location.search) {
    history.replaceState(null, '', location.pathname + location.hash);
  }
  route.set(next);
}

addEventListener('hashchange', follow);
addEventListener('popstate', follow);

export function dropFragment(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

/** Takes `/game/ID` or `#/game/ID`. With `replace`, Back skips the screen being left. */
export function go(path: string, { replace = false }: { replace?: boolean } = {}): void {
  const hash = path.startsWith('#') ? path : `#${path}`;
  if (replace) location.replace(hash);
  else location.hash = hash;
  follow();
}

export const roomAddress = (code: string): string => `?room=${code}`;

export function goToRoom(code: string): void {
  history.pushState(null, '', roomAddress(code));
  follow();
}

export function useRoute(): Route {
  return useStore(route);
}

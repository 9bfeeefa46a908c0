import { createStore, useStore } from './store';

export type Route = { screen: 'home' | 'new' | 'lesson' } | { screen: 'game' | 'replay'; table: string };

function parseRoute(hash: string): Route {
  const [, screen, table] = hash.split('/');
  if ((screen === 'game' || screen === 'replay') && table) return { screen, table };
  return { screen: screen === 'new' || screen === 'lesson' ? screen : 'home' };
}

const route = createStore(parseRoute(location.hash));
addEventListener('hashchange', () => route.set(parseRoute(location.hash)));

/** Takes `/game/ID` or `#/game/ID`. With `replace`, Back skips the screen being left. */
export function go(path: string, { replace = false }: { replace?: boolean } = {}): void {
  const hash = path.startsWith('#') ? path : `#${path}`;
  if (replace) location.replace(hash);
  else location.hash = hash;
  route.set(parseRoute(hash));
}

export function useRoute(): Route {
  return useStore(route);
}

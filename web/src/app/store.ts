import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the component tree. */
interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.get);
  useLayoutEffect(() => {
    setSeen(store.get);
    return store.subscribe(() => setSeen(store.get));
  }, [store]);
  return store.get();
}

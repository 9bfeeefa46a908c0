import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Loading } from './Loading';

/** A screen whose code is fetched when it is first shown. Preact's own `lazy` would bring in all of compat. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return function Lazy(props: Props): JSX.Element {
    const [{ Screen, error }, setLoaded] = useState<{ Screen?: ComponentType<Props>; error?: unknown }>({});
    useEffect(() => {
      load().then(
        (loaded) => setLoaded({ Screen: loaded }),
        (failure: unknown) => setLoaded({ error: failure }),
      );
    }, []);
    if (error) throw error;
    return Screen ? <Screen {...props} /> : <Loading />;
  };
}

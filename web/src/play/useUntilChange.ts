import { useState } from 'preact/hooks';

/** State that is forgotten as soon as the table changes. */
export function useUntilChange<T>(version: number): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ version: number; value: T | null } | null>(null);
  return [held?.version === version ? held.value : null, (value) => setHeld({ version, value })];
}

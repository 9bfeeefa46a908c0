import type { JSX } from 'preact';
import { LEVELS } from './levels';
import { botLabel } from './names';
import type { Perfect } from './usePerfect';

/** The levels, for a `select`. A `chosen` bot that is no longer offered stays until another is chosen. */
export function BotOptions({ chosen, perfect }: { chosen: string; perfect: Perfect }): JSX.Element {
  const bots = [...new Set([...LEVELS, chosen])].filter(Boolean);
  return (
    <>
      {bots.map((bot) => (
        <option key={bot} value={bot} disabled={bot === 'perfect' && !perfect.available}>
          {botLabel(bot)}
        </option>
      ))}
    </>
  );
}

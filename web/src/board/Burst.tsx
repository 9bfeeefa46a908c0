import type { JSX } from 'preact';
import { at, type Point, spokes } from './layout';
import './Burst.css';

const BITS = { sparks: 'M0-46L6-16L0-8L-6-16Z', petals: 'M0-6C13-14 11-27 0-36C-11-27-13-14 0-6Z' };

/** Flies outward once and fades: sparks for a cut, petals for a homecoming. */
export function Burst({ kind, centre }: { kind: keyof typeof BITS; centre: Point }): JSX.Element {
  return (
    <g class={`burst burst-${kind}`} transform={at(centre)}>
      <circle class="burst-wave" r="44" />
      {spokes(kind === 'petals' ? 18 : 10).map((angle) => (
        <g key={angle} class="burst-spoke" transform={`rotate(${angle})`}>
          <path d={BITS[kind]} />
        </g>
      ))}
    </g>
  );
}

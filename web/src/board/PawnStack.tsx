import type { JSX } from 'preact';
import type { Colour } from '../protocol';
import { Figure, type Finish } from './Figure';
import { at, rectOf } from './layout';
import type { Stack } from './stacks';

interface PawnStackProps {
  stack: Stack;
  colour: Colour;
  finish: Finish;
  movable: boolean;
  selected: boolean;
  /** The square has a cross, which the glow would hide. */
  crossed: boolean;
}

export function PawnStack({
  stack,
  colour,
  finish,
  movable,
  selected,
  crossed,
}: PawnStackProps): JSX.Element {
  const { player, step, count, spots, box } = stack;
  const frame = { ...rectOf(box, box.width < 60 ? 0 : 4), rx: 14 };
  const { x, y, width, height } = rectOf(box, box.width < 60 ? 4 : 9);
  return (
    <g
      class={`pawn-stack dye-${colour}`}
      data-player={player}
      data-step={step}
      data-count={count}
      data-movable={movable || undefined}
      data-selected={selected || undefined}
    >
      <rect class={movable || selected ? 'pawn-glow' : 'board-touch'} {...frame} />
      {(movable || selected) && crossed && (
        <path class="pawn-cross" d={`M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`} />
      )}
      {(movable || selected) && <rect class="pawn-frame" {...frame} />}
      {spots.map((spot, index) => (
        <g key={index} transform={`${at(spot)} scale(${spot.scale})`}>
          <g class={selected && index === spots.length - 1 ? 'pawn lifted' : 'pawn'}>
            <Figure colour={colour} finish={finish} />
          </g>
        </g>
      ))}
    </g>
  );
}

/** Drawn after all the figures of a square, so that none hides it. */
export function CountBadge({
  stack: { count, spots },
  colour,
}: Pick<PawnStackProps, 'stack' | 'colour'>): JSX.Element | null {
  const [spot] = spots;
  if (!spot || spots.length === count) return null;
  const centre = { x: spot.x + 22 * spot.scale, y: spot.y + 25 * spot.scale };
  return (
    <g class={`pawn-count dye-${colour}`} transform={`${at(centre)} scale(${0.5 + spot.scale * 0.6})`}>
      <circle r="15" />
      <text y="9">{count}</text>
    </g>
  );
}

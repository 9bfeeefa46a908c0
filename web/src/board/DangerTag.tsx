import type { JSX } from 'preact';
import { chanceText } from '../coach/chance';
import { at, type Box } from './layout';
import { scaleIn } from './stacks';
import './marks.css';

/** A stack's chance of being cut, at its foot. */
export function DangerTag({ box, chance }: { box: Box; chance: number }): JSX.Element {
  const scale = Math.max(scaleIn(box), 0.7);
  const foot = { x: box.x, y: box.y + box.height / 2 - 15 * scale };
  return (
    <g class="danger-tag" transform={`${at(foot)} scale(${scale})`}>
      <rect x="-37" y="-15" width="74" height="30" rx="15" />
      <text y="8.5">{chanceText(chance)}</text>
    </g>
  );
}

import { between, range } from './layout';
import type { Spot } from './stacks';

const SAMPLES = 8;

/** A pose `share` of the way through a leap. The pawn swells as it rises, as if coming nearer. */
function leap(from: Spot, to: Spot, share: number, height: number, spin: number): Keyframe {
  const rise = 4 * share * (1 - share) * height;
  const { x, y } = between(from, to, share);
  const scale = from.scale + (to.scale - from.scale) * share + rise / 170;
  return { transform: `translate(${x}px, ${y - rise}px) rotate(${spin * share}deg) scale(${scale})` };
}

/** One hop from each spot to the next, all equally long. */
export function hopKeyframes(spots: Spot[]): Keyframe[] {
  return spots.flatMap((spot, index) => {
    const next = spots[index + 1];
    return next
      ? range(SAMPLES).map((sample) => leap(spot, next, sample / SAMPLES, 26, 0))
      : [leap(spot, spot, 0, 0, 0)];
  });
}

/** Head over heels, fast at first. */
export function knockKeyframes(from: Spot, to: Spot): Keyframe[] {
  const samples = 2 * SAMPLES;
  const spin = to.x < from.x ? -720 : 720;
  return range(samples + 1).map((sample) => leap(from, to, 1 - (1 - sample / samples) ** 1.6, 70, spin));
}

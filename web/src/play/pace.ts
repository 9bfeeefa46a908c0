import { motionDuration } from '../board/motion';
import type { Frame } from '../protocol';
import { getSettings } from '../settings/settings';
import { isNews, throwIn } from './history';
import type { Timing } from './playback';

const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };
const REST_MS = 450;
const READING_MS = 1500;

function slowness(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SLOWNESS[getSettings().speed];
}

export const hopMs = (): number => 150 * slowness();
export const tumbleMs = (): number => 600 * slowness();

export function timingOf(frame: Frame): Timing {
  return {
    animateMs: throwIn(frame) ? tumbleMs() : motionDuration(frame, hopMs()),
    restMs: (isNews(frame) ? READING_MS : REST_MS) * slowness(),
  };
}

import { motionDuration } from '../board/motion';
import type { Frame } from '../protocol';
import { getSettings } from '../settings/settings';
import { needsExplaining, throwIn } from './history';
import type { Timing } from './playback';

const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };
const REST_MS = 450;
const GLANCE_MS = 700;
const READING_MS = 1500;

function slowness(): number {
  // Nobody watches a hidden tab, and its timers crawl.
  if (document.hidden) return 0;
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SLOWNESS[getSettings().speed];
}

export const hopMs = (): number => 150 * slowness();
export const tumbleMs = (): number => 600 * slowness();

function restAfter({ events }: Frame): number {
  const news = events.filter(needsExplaining);
  if (news.length === 0) return REST_MS;
  // Where these happen at all, they happen in most turns.
  const routine = news.every(({ type }) => type === 'void_throw' || type === 'forfeited');
  return routine ? GLANCE_MS : READING_MS;
}

export function timingOf(frame: Frame): Timing {
  return {
    animateMs: throwIn(frame) ? tumbleMs() : motionDuration(frame, hopMs()),
    restMs: restAfter(frame) * slowness(),
  };
}

import { useEffect } from 'preact/hooks';
import { link } from '../link/link';
import { unlessDisconnected } from '../link/refusal';
import { useAnswer } from '../link/useAnswer';
import type { Shown } from '../play/playback';
import type { Danger } from '../protocol';
import { complain } from '../ui/complain';

const NONE: Danger[] = [];

/** The pawns at risk in the position that is shown. Only a `live` table is asked. */
export function useDanger(
  { table: { table }, state, animating }: Shown,
  wanted: boolean,
  live: boolean,
): Danger[] {
  const asking = wanted && live && !state.in_opening && state.position.phase !== 'over';
  const { reply, error } = useAnswer(
    `${table} ${state.version}`,
    asking ? () => link.request('danger', { table, after: state.version }) : null,
  );
  useEffect(() => {
    if (error) unlessDisconnected(complain)(error);
  }, [error]);
  return wanted && reply && !animating ? reply.pawns : NONE;
}

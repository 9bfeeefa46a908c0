import { useEffect } from 'preact/hooks';
import { link, unlessDisconnected } from '../link/link';
import { complain } from '../play/complain';
import type { Shown } from '../play/playback';
import { useAnswer } from '../play/useAnswer';
import type { Requests } from '../protocol';

export type Danger = Requests['danger'][1]['pawns'][number];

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
  return wanted && reply && !animating ? reply.pawns.filter(({ chance }) => chance > 0) : [];
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roomAddress } from '../app/route';
import { listOf, t } from '../i18n';
import { link, unlessDisconnected, useLinkStatus } from '../link/link';
import { complain } from '../play/complain';
import type { RoomSummary } from '../protocol';
import { gameTitle } from '../rules/title';
import { spokenCode } from './roomCode';
import './SavedGames.css';

const ROOMS_AT_A_TIME = 4;

/** The rooms where this browser has a seat, asked for again whenever the page is looked at. */
export function useMyRooms(served: boolean): RoomSummary[] {
  const [rooms, setRooms] = useState<RoomSummary[]>([]);
  const online = useLinkStatus() === 'online' && served;

  useEffect(() => {
    function refresh(): void {
      if (!online || document.hidden) return;
      link.request('rooms', {}).then((reply) => setRooms(reply.rooms), unlessDisconnected(complain));
    }
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [online]);
  return rooms;
}

export function MyRooms({ heading, rooms }: { heading: string; rooms: RoomSummary[] }): JSX.Element | null {
  const [shown, setShown] = useState(ROOMS_AT_A_TIME);
  if (rooms.length === 0) return null;
  return (
    <section class="shelf" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {rooms.slice(0, shown).map(({ room, game, seats }) => (
          <li key={room}>
            <a class="shelf-room card" href={roomAddress(room)}>
              <b>
                {listOf(
                  seats.map(({ name }) => name),
                  'and',
                )}
              </b>
              <span class="soft">
                {gameTitle(game)} · {t('room.title', { code: spokenCode(room) })}
              </span>
            </a>
          </li>
        ))}
      </ul>
      {rooms.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + ROOMS_AT_A_TIME)}>
          {t('home.more', { count: Math.min(rooms.length - shown, ROOMS_AT_A_TIME) })}
        </button>
      )}
    </section>
  );
}

import type { JSX } from 'preact';
import { pairingOf, partsOf } from '../board/pairs';
import { t } from '../i18n';
import type { Position } from '../protocol';
import { type Cast, nameOf, stepName } from './words';

function linesOf(cast: Cast, position: Position, player: number): string[] {
  const { board } = cast.game;
  const pawns = position.pawns[player] ?? [];
  const pairing = pairingOf(cast.game, position.bound);
  const name = nameOf(cast, player);
  return [...new Set(pawns)].reverse().map((step) => {
    const count = pawns.filter((other) => other === step).length;
    const square = board.squares[board.paths[position.seats[player] ?? 0]?.[step] ?? -1];
    if (!square || step === board.home)
      return t('play.board.away', { name, count, place: stepName(cast.game, step) });
    const where = { name, count, step, row: square.row + 1, column: square.column + 1 };
    const ties = partsOf(pairing, player, step, count).flatMap(({ tie, count: tied }) =>
      tie ? Array<string>(tie === 'bound' ? tied / 2 : 1).fill(t(`play.board.${tie}`)) : [],
    );
    return [t(square.safe ? 'play.board.safe' : 'play.board.exposed', where), ...ties].join(' ');
  });
}

/** The board for a screen reader. */
export function BoardText({ cast, position }: { cast: Cast; position: Position }): JSX.Element {
  const { checkpoint, home } = cast.game.board;
  return (
    <section class="sr-only" aria-label={t('play.board')}>
      <h2>{t('play.board')}</h2>
      <p>{t('play.board.guide', { checkpoint, home })}</p>
      <ul>
        {cast.players.map((player, index) => (
          <li key={player.seat}>{linesOf(cast, position, index).join(' ')}</li>
        ))}
      </ul>
    </section>
  );
}

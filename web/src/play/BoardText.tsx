import type { JSX } from 'preact';
import { t } from '../i18n';
import type { Position } from '../protocol';
import { type Cast, nameOf, stepName } from './words';

function linesOf(cast: Cast, position: Position, player: number): string[] {
  const { board } = cast.game;
  const pawns = position.pawns[player] ?? [];
  const name = nameOf(cast, player);
  return [...new Set(pawns)].reverse().map((step) => {
    const count = pawns.filter((other) => other === step).length;
    const square = board.squares[board.paths[position.seats[player] ?? 0]?.[step] ?? -1];
    if (!square || step === board.home)
      return t('play.board.away', { name, count, place: stepName(cast.game, step) });
    const where = { name, count, step, row: square.row + 1, column: square.column + 1 };
    return t(square.safe ? 'play.board.safe' : 'play.board.exposed', where);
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

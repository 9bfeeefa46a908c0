import type { JSX } from 'preact';
import { BoardPicture } from '../board/BoardPicture';
import { percent, t } from '../i18n';
import type { GameInfo } from '../protocol';
import { Sheet } from '../ui/Sheet';
import { describeRules } from './describe';
import { gameTitle } from './title';
import './RulesSheet.css';

function Odds({ odds }: Pick<GameInfo, 'odds'>): JSX.Element {
  const likeliest = Math.max(...odds.map((each) => each.odds));
  return (
    <table class="rules-odds">
      <thead>
        <tr>
          <th scope="col">{t('rules.odds.throw')}</th>
          <th scope="col">{t('rules.odds.chance')}</th>
        </tr>
      </thead>
      <tbody>
        {odds.map((each) => (
          <tr key={each.throw}>
            <th scope="row">{each.throw}</th>
            <td>
              <span class="rules-bar" style={{ width: `${(65 * each.odds) / likeliest}%` }} />
              {percent(each.odds)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RulesSheet({ game, onClose }: { game: GameInfo; onClose: () => void }): JSX.Element {
  return (
    <Sheet title={t('rules.title', { game: gameTitle(game) })} onClose={onClose}>
      <div class="rules">
        <div class="rules-picture" role="img" aria-label={t('rules.picture', { size: game.board.size })}>
          <BoardPicture game={game} routeSeat={0} />
        </div>
        {describeRules(game.rules).map(({ heading, sentences }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul>
              {sentences.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </section>
        ))}
        <h3>{t('rules.odds')}</h3>
        <Odds odds={game.odds} />
      </div>
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BoardPicture } from '../board/BoardPicture';
import { t } from '../i18n';
import type { GameInfo } from '../protocol';
import { RulesSheet } from '../rules/RulesSheet';
import { gameBlurb, gameTitle } from '../rules/title';
import { Choice } from '../ui/fields';
import { Icon } from '../ui/Icon';
import './SetupScreen.css';

interface Props {
  games: GameInfo[];
  game: GameInfo;
  onChange(id: string): void;
}

export function GameChooser({ games, game, onChange }: Props): JSX.Element {
  const [readingRules, setReadingRules] = useState(false);
  return (
    <div class="fields">
      <Choice
        legend={t('setup.game')}
        look="setup-games"
        options={games}
        value={games.find(({ id }) => id === game.id) ?? game}
        onChange={({ id }) => id && onChange(id)}
      >
        {(option) => (
          <>
            <span class="setup-picture">
              <BoardPicture game={option} />
            </span>
            {gameTitle(option)}
          </>
        )}
      </Choice>
      <div class="setup-about">
        <span class="soft">{gameBlurb(game)}</span>
        <button type="button" class="button" onClick={() => setReadingRules(true)}>
          <Icon name="book" />
          {t('home.rules')}
        </button>
      </div>
      {readingRules && <RulesSheet game={game} onClose={() => setReadingRules(false)} />}
    </div>
  );
}

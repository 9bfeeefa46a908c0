import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Loading } from '../app/lazy';
import { BoardPicture } from '../board/BoardPicture';
import { t } from '../i18n';
import { useWelcome, type Welcome } from '../link/link';
import { RulesSheet } from '../rules/RulesSheet';
import { gameBlurb, gameTitle } from '../rules/title';
import { Choice, Switch } from '../ui/fields';
import { Icon } from '../ui/Icon';
import { TopBar } from '../ui/TopBar';
import { useAction } from '../ui/useAction';
import { type Draft, loadDraft, PLAYER_COUNTS, saveDraft, toSetup, withPlayer } from './draft';
import { PlayerFields } from './PlayerFields';
import { startGame } from './start';
import './SetupScreen.css';

function SetupForm({ welcome }: { welcome: Welcome }): JSX.Element {
  const [draft, setDraft] = useState(() => loadDraft(welcome));
  const [readingRules, setReadingRules] = useState(false);
  const act = useAction();
  const game = welcome.games.find(({ id }) => id === draft.game) ?? welcome.games[0];

  function change(changes: Partial<Draft>): void {
    const changed = { ...draft, ...changes };
    setDraft(changed);
    saveDraft(changed);
  }

  function start(): void {
    act(() => startGame(toSetup(draft, welcome.max_name_length), { replace: true }));
  }

  return (
    <main class="setup">
      <TopBar title={t('app.screen.new')} />
      <div class="setup-columns">
        <div class="fields">
          <Choice
            legend={t('setup.game')}
            look="setup-games"
            options={welcome.games}
            value={game}
            onChange={({ id }) => id && change({ game: id })}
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
        </div>
        <div class="fields">
          <Choice
            legend={t('setup.players')}
            options={PLAYER_COUNTS}
            value={draft.count}
            onChange={(count) => change({ count })}
          >
            {(count) => count}
          </Choice>
          <div class="setup-players">
            {draft.players.slice(0, draft.count).map((player, index) => (
              <PlayerFields
                key={index}
                number={index + 1}
                player={player}
                game={game}
                welcome={welcome}
                onChange={(changed) => change({ players: withPlayer(draft.players, index, changed) })}
              />
            ))}
          </div>
          <Switch
            label={t('setup.manual')}
            help={t('setup.manual.help')}
            checked={draft.manual}
            onChange={(manual) => change({ manual })}
          />
        </div>
      </div>
      <div class="setup-foot">
        <button type="button" class="button primary" onClick={start}>
          {t('setup.start')}
        </button>
      </div>
      {readingRules && <RulesSheet game={game} onClose={() => setReadingRules(false)} />}
    </main>
  );
}

export function SetupScreen(): JSX.Element {
  const welcome = useWelcome();
  return welcome ? <SetupForm welcome={welcome} /> : <Loading />;
}

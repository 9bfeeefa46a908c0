import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { go } from '../app/route';
import { t } from '../i18n';
import { useWelcome } from '../link/link';
import { RulesSheet } from '../rules/RulesSheet';
import { SettingsSheet } from '../settings/SettingsSheet';
import { DEFAULT_GAME, openRoom, playNow } from '../setup/start';
import { Icon } from '../ui/Icon';
import { useAction } from '../ui/useAction';
import { CodeField } from './CodeField';
import { MyRooms } from './MyRooms';
import { openRecord } from './records';
import { SavedGames } from './SavedGames';
import { Showpiece } from './Showpiece';
import './HomeScreen.css';

function OpenRecord(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const act = useAction();
  async function open({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    if (file) await act(() => openRecord(file));
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  }
  return (
    <div class="home-open">
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={open} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        {t('home.open')}
      </button>
    </div>
  );
}

export function HomeScreen(): JSX.Element {
  const [sheet, setSheet] = useState<'rules' | 'settings' | null>(null);
  const welcome = useWelcome();
  const game = welcome?.games.find(({ id }) => id === DEFAULT_GAME);
  const act = useAction();
  return (
    <main class="home">
      <div class="home-tools">
        <button
          type="button"
          class="icon-button"
          aria-label={t('home.rules')}
          onClick={() => setSheet('rules')}
        >
          <Icon name="book" />
        </button>
        <button
          type="button"
          class="icon-button"
          aria-label={t('settings.title')}
          onClick={() => setSheet('settings')}
        >
          <Icon name="settings" />
        </button>
      </div>
      <div class="home-hero">
        <Showpiece game={game} />
        <div>
          <h1>{t('app.name')}</h1>
          <p class="home-tagline">{t('home.tagline')}</p>
          <div class="home-actions">
            <button type="button" class="button primary" onClick={() => act(playNow)}>
              <Icon name="play" />
              {t('home.play')}
            </button>
            {welcome?.rooms && (
              <button type="button" class="button home-friends" onClick={() => act(openRoom)}>
                <Icon name="people" />
                {t('home.friends')}
              </button>
            )}
            <button type="button" class="button" onClick={() => go('/new')}>
              {t('home.new')}
            </button>
            <button type="button" class="button" onClick={() => go('/lesson')}>
              {t('home.lesson')}
            </button>
            {welcome?.rooms && <CodeField />}
          </div>
        </div>
      </div>
      {welcome?.rooms && <MyRooms />}
      <SavedGames />
      <OpenRecord />
      {sheet === 'rules' && game && <RulesSheet game={game} onClose={() => setSheet(null)} />}
      {sheet === 'settings' && <SettingsSheet onClose={() => setSheet(null)} />}
    </main>
  );
}

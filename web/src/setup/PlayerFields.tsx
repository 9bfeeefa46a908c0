import type { JSX } from 'preact';
import { t } from '../i18n';
import type { Welcome } from '../link/link';
import type { GameInfo } from '../protocol';
import { BotOptions } from './BotOptions';
import { ColourChooser } from './ColourChooser';
import { COLOURS, type DraftPlayer } from './draft';
import { clipName, defaultName } from './names';
import type { Perfect } from './usePerfect';

interface PlayerFieldsProps {
  number: number;
  player: DraftPlayer;
  game: GameInfo;
  welcome: Welcome;
  perfect: Perfect;
  onChange: (player: DraftPlayer) => void;
}

export function PlayerFields({
  number,
  player,
  game,
  welcome,
  perfect,
  onChange,
}: PlayerFieldsProps): JSX.Element {
  function rename(event: JSX.TargetedInputEvent<HTMLInputElement>): void {
    const typed = event.currentTarget.value;
    // Changing text that a phone's keyboard is still composing garbles it.
    onChange({ ...player, name: event.isComposing ? typed : clipName(typed, welcome.max_name_length) });
  }
  return (
    <fieldset class="setup-player card">
      <legend class="sr-only">{t('setup.player', { number })}</legend>
      <div class="setup-who">
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          aria-label={t('setup.name')}
          placeholder={defaultName(player.colour, player.bot)}
          value={player.name}
          onInput={rename}
        />
        <select
          aria-label={t('setup.played_by')}
          value={player.bot}
          onChange={(event) => onChange({ ...player, bot: event.currentTarget.value })}
        >
          <option value="">{t('setup.person')}</option>
          <BotOptions chosen={player.bot} perfect={perfect} />
        </select>
      </div>
      <ColourChooser
        game={game}
        colours={COLOURS}
        value={player.colour}
        onChange={(colour) => onChange({ ...player, colour })}
      />
    </fieldset>
  );
}

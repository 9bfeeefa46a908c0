import type { ComponentChildren, JSX } from 'preact';
import { t } from '../i18n';
import { isRefusal, type RefusedError } from '../link/refusal';
import { refusalText } from '../ui/refusalText';
import './Unavailable.css';

interface Props {
  error?: RefusedError;
  /** Other ways on, after the way home. */
  children?: ComponentChildren;
}

/** Stands in for a table that is on its way, or for a table or a room that was refused. */
export function Unavailable({ error, children }: Props): JSX.Element {
  const missing = isRefusal(error, 'no_such_table');
  const title = missing ? 'play.missing.title' : 'play.refused.title';
  return (
    <main class="unavailable">
      <h1>{t(error ? title : 'play.loading')}</h1>
      {error && <p>{missing ? t('play.missing.text') : refusalText(error)}</p>}
      <a class={error ? 'button primary' : 'button'} href="#/">
        {t('play.goHome')}
      </a>
      {children}
    </main>
  );
}

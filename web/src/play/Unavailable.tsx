import type { JSX } from 'preact';
import { t } from '../i18n';
import { RefusedError } from '../link/link';
import type { Refusal } from '../protocol';
import { refusalText } from '../ui';

/** Stands in for a table that is on its way, or was refused. */
export function Unavailable({ refusal }: { refusal: Refusal | null }): JSX.Element {
  const missing = refusal?.code === 'no_such_table';
  const title = missing ? 'play.missing.title' : 'play.refused.title';
  return (
    <main class="unavailable">
      <h1>{t(refusal ? title : 'play.loading')}</h1>
      {refusal && <p>{missing ? t('play.missing.text') : refusalText(new RefusedError(refusal))}</p>}
      <a class={refusal ? 'button primary' : 'button'} href="#/">
        {t('play.goHome')}
      </a>
    </main>
  );
}

import type { JSX } from 'preact';
import { t } from '../i18n';

export function Loading(): JSX.Element {
  return (
    <main class="notice">
      <h1 class="soft">{t('app.loading')}</h1>
    </main>
  );
}

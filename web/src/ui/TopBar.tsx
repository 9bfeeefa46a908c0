import type { ComponentChildren, JSX } from 'preact';
import { t } from '../i18n';
import { LanguageButton } from '../i18n/LanguageSwitch';
import { Icon } from './Icon';
import './TopBar.css';

/** A screen's heading, with the way home. A link may make any screen the first, so it has the languages too. */
export function TopBar({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="top-bar">
      <a class="icon-button" href="#/" aria-label={t('ui.home')}>
        <Icon name="back" />
      </a>
      <h1>{title}</h1>
      {children}
      <LanguageButton />
    </div>
  );
}

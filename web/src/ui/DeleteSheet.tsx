import type { JSX } from 'preact';
import { t } from '../i18n';
import { Sheet } from './Sheet';
import './DeleteSheet.css';

interface Props {
  title: string;
  warning: string;
  onKeep(): void;
  onDelete(): void;
}

/** Asks before something is gone for good. */
export function DeleteSheet({ title, warning, onKeep, onDelete }: Props): JSX.Element {
  return (
    <Sheet title={title} onClose={onKeep}>
      <p>{warning}</p>
      <div class="delete-answers">
        <button type="button" class="button" onClick={onKeep}>
          {t('home.delete.keep')}
        </button>
        <button type="button" class="button primary" onClick={onDelete}>
          {t('home.delete')}
        </button>
      </div>
    </Sheet>
  );
}

import { isMessageKey, t } from '../i18n';
import { RefusedError } from '../link/refusal';

/** Words a failed request. A code that the catalogue lacks keeps the table's own explanation. */
export function refusalText(error: unknown): string {
  if (!(error instanceof RefusedError)) return t('refusal.unknown', { detail: String(error) });
  const key = `refusal.${error.refusal.code}`;
  return t(isMessageKey(key) ? key : 'refusal.unknown', { detail: error.refusal.message });
}

import { RefusedError } from '../link/link';
import { refusalText, showToast } from '../ui';

/** Tells of a failed request. A stale one is no fault: another tab acted first, and the table shows it. */
export function complain(error: unknown): void {
  if (!(error instanceof RefusedError && error.refusal.code === 'stale')) showToast(refusalText(error));
}

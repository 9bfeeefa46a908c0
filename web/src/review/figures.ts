import { locale, percent } from '../i18n';
import type { Review } from '../protocol';

export type Account = Review['players'][number];
type Verdict = 'lucky' | 'even' | 'overcame' | 'unlucky' | 'mostly' | 'partly';

/** One percentage point: anything less is not worth a word. */
const TRIFLE = 0.01;

/** The answer to "was I just unlucky?". */
export function verdictOf(
  { luck, loss, gifts }: Pick<Account, 'luck' | 'loss' | 'gifts'>,
  won: boolean,
): Verdict {
  if (Math.abs(luck) < TRIFLE) return 'even';
  if (luck > 0) return 'lucky';
  if (won) return 'overcame';
  // Among three or four, the others' choices can hurt too, and the dice are not to blame for that.
  if (loss + Math.max(0, -gifts) > -luck) return 'partly';
  return loss < TRIFLE ? 'unlucky' : 'mostly';
}

export const percentText = (chance: number): string => percent(chance, 1);

/** A change of chance, in percentage points. */
export function pointsText(change: number, signDisplay: 'exceptZero' | 'never' = 'exceptZero'): string {
  return new Intl.NumberFormat(locale, { signDisplay, minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .format(100 * change)
    .replace('-', '−');
}

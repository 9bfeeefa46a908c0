import english from './messages/en.json';

export type MessageKey = keyof typeof english;
export type MessageParams = Record<string, string | number>;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export const locale = 'en';
const messages: Record<MessageKey, string | Plural> = english;
const plurals = new Intl.PluralRules(locale);

/** Whether the catalogue words a code that came from the table. */
export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(messages, key);
}

/** Fills each `{name}` from `params`, and picks the plural form by `params.count`. */
export function t(key: MessageKey, params: MessageParams = {}): string {
  const message = messages[key];
  const text =
    typeof message === 'string' ? message : (message[plurals.select(Number(params.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (slot: string, name: string) => String(params[name] ?? slot));
}

export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(locale, { type }).format(items.map(String));
}

export function percent(share: number): string {
  return new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 }).format(share);
}

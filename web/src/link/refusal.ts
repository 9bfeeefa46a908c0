import type { Refusal } from '../protocol';

export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export type OnRefused = (error: RefusedError) => void;

export const DISCONNECTED: Refusal = { code: 'disconnected', field: '', message: 'The connection was lost.' };

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof RefusedError && error.refusal.code === code;

/** The table itself said no, so asking again would not help. */
export const isFinal = (error: unknown): error is RefusedError =>
  error instanceof RefusedError && error.refusal.code !== DISCONNECTED.code;

/** A lost connection is not a refusal: the work is done afresh on the next one. */
export function unlessDisconnected(handler: OnRefused): OnRefused {
  return (error) => {
    if (!isRefusal(error, DISCONNECTED.code)) handler(error);
  };
}

import { useEffect, useState } from 'preact/hooks';
import { link, unlessDisconnected, useLinkStatus } from '../link/link';
import type { Refusal, Requests } from '../protocol';

interface Asked<Answer> {
  answer: Answer | null;
  refusal: Refusal | null;
  askAgain(): void;
}

/** Asks about a table once, and again if the connection is lost before the answer comes. */
export function useAnswer<T extends 'replay' | 'review'>(type: T, table: string): Asked<Requests[T][1]> {
  const [answer, setAnswer] = useState<Requests[T][1] | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const wanted = useLinkStatus() === 'online' && !answer && !refusal;
  useEffect(() => {
    if (!wanted) return;
    link.request(type, { table }).then(
      setAnswer,
      unlessDisconnected((error) => setRefusal(error.refusal)),
    );
  }, [type, table, wanted]);
  return { answer, refusal, askAgain: () => setRefusal(null) };
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listOf, t } from '../i18n';
import { link, useLinkStatus } from '../link/link';
import type { TableSummary } from '../protocol';
import { refusalText, Sheet, showToast } from '../ui';
import { useAction } from '../ui/useAction';
import { GameCard } from './GameCard';
import { isFinished } from './records';
import './SavedGames.css';

const GAMES_AT_A_TIME = 6;

interface ShelfProps {
  heading: string;
  tables: TableSummary[];
  onDelete: (summary: TableSummary) => void;
}

function Shelf({ heading, tables, onDelete }: ShelfProps): JSX.Element | null {
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  if (tables.length === 0) return null;
  return (
    <section class="shelf" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {tables.slice(0, shown).map((summary) => (
          <GameCard key={summary.table} summary={summary} onDelete={() => onDelete(summary)} />
        ))}
      </ul>
      {tables.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + GAMES_AT_A_TIME)}>
          {t('home.more', { count: Math.min(tables.length - shown, GAMES_AT_A_TIME) })}
        </button>
      )}
    </section>
  );
}

export function SavedGames(): JSX.Element {
  const [tables, setTables] = useState<TableSummary[]>([]);
  const [doomed, setDoomed] = useState<TableSummary | null>(null);
  const online = useLinkStatus() === 'online';
  const act = useAction();

  useEffect(() => {
    if (!online) return;
    link.request('list', {}).then(
      (reply) => setTables(reply.tables),
      (error: unknown) => showToast(refusalText(error)),
    );
  }, [online]);

  async function remove({ table }: TableSummary): Promise<void> {
    setDoomed(null);
    await link.request('delete', { table });
    setTables((before) => before.filter((summary) => summary.table !== table));
  }

  return (
    <>
      <Shelf
        heading={t('home.unfinished')}
        tables={tables.filter((summary) => !isFinished(summary))}
        onDelete={setDoomed}
      />
      <Shelf heading={t('home.finished')} tables={tables.filter(isFinished)} onDelete={setDoomed} />
      {doomed && (
        <Sheet title={t('home.delete.title')} onClose={() => setDoomed(null)}>
          <p>
            {t('home.delete.warning', {
              names: listOf(
                doomed.players.map(({ name }) => name),
                'and',
              ),
            })}
          </p>
          <div class="shelf-confirm">
            <button type="button" class="button" onClick={() => setDoomed(null)}>
              {t('home.delete.keep')}
            </button>
            <button type="button" class="button primary" onClick={() => act(() => remove(doomed))}>
              {t('home.delete')}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}

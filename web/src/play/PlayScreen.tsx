import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Board, type Marks, type Tap } from '../board/Board';
import { HintButton } from '../coach/HintButton';
import { HintPanel } from '../coach/HintPanel';
import { useDanger } from '../coach/useDanger';
import { t } from '../i18n';
import { link, useLinkStatus } from '../link/link';
import type { LegalMove } from '../protocol';
import { useSettings } from '../settings/settings';
import { BoardText } from './BoardText';
import { Chips } from './Chips';
import { Controls } from './Controls';
import type { Company } from './company';
import { complain } from './complain';
import { Ending } from './Ending';
import { needsExplaining } from './history';
import { Log } from './Log';
import { hasteOf, hopMs } from './pace';
import type { Playback, Shown } from './playback';
import { isOurTurn, promptOf } from './prompt';
import { Toolbar } from './Toolbar';
import { type Choice, meaningOf, needsSecondTap, targetsOf } from './taps';
import { Unavailable } from './Unavailable';
import { useShortcuts } from './useKeyboard';
import { useTable } from './useTable';
import { useTapGuard } from './useTapGuard';
import { tell } from './words';
import './PlayScreen.css';

/** State that is forgotten as soon as the table changes. */
function useUntilChange<T>(version: number): [T | null, (value: T | null) => void] {
  const [held, setHeld] = useState<{ version: number; value: T | null } | null>(null);
  return [held?.version === version ? held.value : null, (value) => setHeld({ version, value })];
}

interface PlayProps {
  shown: Shown;
  playback: Playback;
  company?: Company;
}

function Play({ shown, playback, company }: PlayProps): JSX.Element {
  const { table, state, animating, news } = shown;
  const { position, moves } = state;
  const { autoForced, danger } = useSettings();
  const live = useLinkStatus() === 'online' && shown.live;
  const ready = live && isOurTurn(shown);
  const [choice, setChoice] = useUntilChange<Choice>(state.version);
  const [preview, setPreview] = useUntilChange<LegalMove>(state.version);
  const [showsRoute, setShowsRoute] = useState(false);
  const coached = company?.hints ?? true;
  const dangers = useDanger(shown, coached && danger, live);
  const [hint, setHint] = useUntilChange<{ chosen: LegalMove | null }>(state.version);
  const canHint = coached && ready && moves.length > 0;
  const hinting = canHint && hint !== null;
  const hinted = hinting ? hint.chosen : null;
  const previewed = hinted ?? preview;
  const selected = choice?.select ?? null;
  const targets = choice ? targetsOf(moves, choice) : [];

  const act = (send: (at: { table: string; after: number }) => Promise<unknown>): void => {
    playback.act(() => send({ table: table.table, after: state.version })).catch(complain);
  };
  const onThrow = (value?: number): void => act((at) => link.request('throw', value ? { ...at, value } : at));
  const onMove = (move: LegalMove): void =>
    act((at) => link.request('move', { ...at, from: move.from, throw: move.throw, pair: move.pair }));
  const onUndo = (): void => act((at) => link.request('undo', at));
  const onTap = (tap: Tap): void => {
    if (!ready) return;
    const onHinted = hinted && table.game.board.paths[position.seats[state.actor]][hinted.to] === tap.square;
    const meaning = onHinted ? { move: hinted } : meaningOf(tap, choice ?? { select: null }, table, state);
    setPreview(null);
    setHint(null);
    if ('move' in meaning) onMove(meaning.move);
    else setChoice(meaning);
  };

  // Not straight after an undo, which could otherwise never get past a forced move; and only once, if it is refused.
  const [tried, setTried] = useUntilChange<boolean>(state.version);
  useEffect(() => {
    if (!autoForced || !ready || !shown.advanced || tried || !moves[0] || moves[1]) return;
    setTried(true);
    onMove(moves[0]);
  });

  const skip = (): void => playback.skip();
  const guard = useTapGuard(!shown.live, skip);
  useShortcuts(skip, () => {
    setChoice(null);
    setHint(null);
  });
  const openHint = (): void => {
    setChoice(null);
    setHint(hint ?? { chosen: null });
  };

  const sole = table.yours.length === 1 ? table.yours[0] : undefined;
  const side = company ? (company.side ?? table.yours[0]) : sole;
  const marks: Marks = {
    ...(showsRoute && { routeOf: sole ?? state.actor }),
    ...(ready && { movable: [...new Set(moves.map((move) => move.from))] }),
    ...(ready && selected !== null && { selected, targets }),
    ...(ready && previewed && { selected: previewed.from, targets: [previewed] }),
    dangers,
  };
  const motion = useMemo(
    () => animating && { frame: animating, hopMs: hopMs(hasteOf(animating, table)) },
    [animating],
  );
  const explained = news && selected === null ? tell(table, news.events, needsExplaining) : '';
  const offersPair = needsSecondTap(moves, selected) && !choice?.together;
  const prompt =
    ready && selected !== null
      ? t(offersPair ? 'play.prompt.together' : 'play.prompt.target')
      : promptOf(shown);

  return (
    <main class="table-screen" data-hinting={hinting}>
      <h1 class="sr-only">{t('play.title')}</h1>
      <Toolbar
        game={table.game}
        onUndo={live && table.yours.includes(state.undo_by ?? -1) ? onUndo : null}
        showsRoute={showsRoute}
        onRoute={() => setShowsRoute(!showsRoute)}
        coached={coached}
        extra={company?.tool}
      />
      <Chips cast={table} position={position} actor={state.actor} badge={company?.badge} />
      <div class="table-guarded" {...guard}>
        <div class="table-board">
          <Board
            game={table.game}
            players={table.players}
            position={position}
            viewSeat={position.seats[side ?? -1] ?? 0}
            marks={marks}
            motion={motion}
            onTap={onTap}
          />
          <BoardText cast={table} position={position} dangers={dangers} />
          {position.phase === 'over' && <Ending shown={shown} company={company} />}
        </div>
        <p class="table-message" data-prominent={Boolean(choice?.why || explained)}>
          <span role="status">{choice?.why}</span>
          {!choice?.why && <span>{explained || prompt}</span>}
        </p>
        <Controls
          shown={shown}
          ready={ready}
          targets={targets}
          onThrow={onThrow}
          onMove={onMove}
          onPreview={setPreview}
          onFinish={() => playback.finish()}
          aside={company?.aside(shown)}
        />
        {hinting && (
          <HintPanel
            shown={shown}
            chosen={hinted}
            onChoose={(chosen) => setHint({ chosen })}
            onMove={onMove}
            onClose={() => setHint(null)}
          />
        )}
      </div>
      <Log
        cast={table}
        items={shown.log}
        end={shown.log.length}
        aside={coached && <HintButton enabled={canHint} open={hinting} onOpen={openHint} />}
      />
      <p class="table-keys">{t('play.keys')}</p>
    </main>
  );
}

export function PlayScreen({ table, company }: { table: string; company?: Company }): JSX.Element {
  const { playback, shown, refusal } = useTable(table);
  return shown && !refusal ? (
    <Play shown={shown} playback={playback} company={company} />
  ) : (
    <Unavailable refusal={refusal} />
  );
}

import { link } from '../link/link';

/** Safari reads the address some time after the click. */
const KEEP_URL_MS = 60_000;

export async function downloadRecord(table: string): Promise<void> {
  const { text } = await link.request('export', { table });
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  anchor.download = `ashta-${table}.json`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_URL_MS);
}

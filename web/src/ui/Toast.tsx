import type { JSX } from 'preact';
import { createStore, useStore } from '../app/store';
import './Toast.css';

const LEAST_MS = 3000;
const MS_PER_LETTER = 50;

const toast = createStore('');
let timer: number | undefined;

/** Says something briefly, for as long as it takes to read. */
export function showToast(text: string): void {
  toast.set(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.set(''), LEAST_MS + text.length * MS_PER_LETTER);
}

export function Toast(): JSX.Element {
  const text = useStore(toast);
  return (
    <div class="toast-place" aria-live="polite">
      {text && <p class="toast">{text}</p>}
    </div>
  );
}

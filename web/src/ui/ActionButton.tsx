import type { ComponentChildren, JSX } from 'preact';
import { useAction } from './useAction';

interface Props {
  work(): Promise<unknown>;
  primary?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Asks the server for something, once however often it is pressed, and says why if that fails. */
export function ActionButton({ work, primary, disabled, children }: Props): JSX.Element {
  const act = useAction();
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      disabled={disabled}
      data-unguarded
      onClick={() => act(work)}
    >
      {children}
    </button>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from './Icon';

interface Props {
  accept?: string;
  onChoose(file: File): Promise<void>;
  children: ComponentChildren;
}

export function FileButton({ accept, onChoose, children }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function choose({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): Promise<void> {
    const file = input.files?.[0];
    if (file) await onChoose(file);
    // The same file, once mended, must count as a new choice.
    input.value = '';
  }
  return (
    <>
      <input ref={picker} type="file" accept={accept} hidden onChange={choose} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        {children}
      </button>
    </>
  );
}

import type { JSX } from 'preact';
import './Switch.css';

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label} {help && <span class="soft">{help}</span>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

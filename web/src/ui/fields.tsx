import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

interface ChoiceProps<T> {
  legend: string;
  /** Shown only to a screen reader. */
  hideLegend?: boolean;
  /** The class that lays the options out. */
  look?: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  children: (option: T) => ComponentChildren;
}

/** Radio buttons, each drawn by `children`. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  const { legend, hideLegend, look = 'segments', options, value, onChange, children } = props;
  const name = useId();
  return (
    <fieldset class="radio-group">
      <legend class={hideLegend ? 'sr-only' : undefined}>{legend}</legend>
      <div class={look}>
        {options.map((option) => (
          <label key={option} class={option === value ? 'option chosen' : 'option'}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {children(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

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

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './Choice.css';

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

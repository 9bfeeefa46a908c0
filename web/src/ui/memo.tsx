import { Component, type ComponentType, type FunctionComponent, type JSX } from 'preact';
import { locale } from '../i18n';

/** Draws again only when a prop or the language has changed. Preact's own `memo` would bring in all of compat. */
export function memo<Props extends object>(Drawn: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    private drawnIn = locale;

    override shouldComponentUpdate(next: Props): boolean {
      const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      const last: Props = this.props;
      return this.drawnIn !== locale || keys.some((key) => next[key] !== last[key]);
    }

    override render(): JSX.Element {
      this.drawnIn = locale;
      return <Drawn {...(this.props as Props)} />;
    }
  };
}

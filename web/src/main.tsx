import { render } from 'preact';
import './i18n/fonts.css';
import './i18n/long-words.css';
import './ui/theme.css';

import { App } from './app/App';
import { loadFirstLanguage } from './i18n/load';

loadFirstLanguage().then(() => render(<App />, document.getElementById('app') ?? document.body));

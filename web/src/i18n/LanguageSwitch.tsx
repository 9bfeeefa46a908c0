import nameFonts from 'virtual:name-fonts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../ui/Choice';
import { IconButton } from '../ui/IconButton';
import { Sheet } from '../ui/Sheet';
import { t, useLanguage } from '.';
import { LANGUAGE_CODES, LANGUAGES, type Language } from './languages';
import { chooseLanguage } from './load';
import './LanguageSwitch.css';

for (const [code, address] of Object.entries(nameFonts)) {
  document.fonts.add(new FontFace(`name-${code}`, `url("${address}")`, { weight: '600', display: 'swap' }));
}

/** Every language, each in its own script. */
export function LanguageSwitch({ hideLegend }: { hideLegend?: boolean }): JSX.Element {
  const language = useLanguage();
  const [loading, setLoading] = useState<Language | null>(null);
  async function choose(code: Language): Promise<void> {
    setLoading(code);
    await chooseLanguage(code);
    setLoading((latest) => (latest === code ? null : latest));
  }
  return (
    <Choice
      legend={t('language.title')}
      hideLegend={hideLegend}
      look="segments languages"
      options={LANGUAGE_CODES}
      value={loading ?? language}
      onChange={choose}
    >
      {(code) => (
        <span lang={code} style={{ fontFamily: `name-${code}, system-ui, sans-serif` }}>
          {LANGUAGES[code].name}
        </span>
      )}
    </Choice>
  );
}

export function LanguageButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={t('language.title')} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t('language.title')} onClose={() => setOpen(false)}>
          <LanguageSwitch hideLegend />
          <p class="soft">{t('language.notice')}</p>
        </Sheet>
      )}
    </>
  );
}

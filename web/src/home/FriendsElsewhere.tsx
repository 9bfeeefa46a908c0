import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { Icon } from '../ui/Icon';
import { Sheet } from '../ui/Sheet';

/** The offline app has no rooms. This leads to the server that its build names, or says how to host one. */
export function FriendsElsewhere(): JSX.Element {
  const [explaining, setExplaining] = useState(false);
  const server: string = import.meta.env.SERVER;
  return (
    <>
      <button
        type="button"
        class="button home-friends"
        onClick={() => (server ? location.assign(server) : setExplaining(true))}
      >
        <Icon name="people" />
        {t('home.friends')}
      </button>
      {explaining && (
        <Sheet title={t('home.friends')} onClose={() => setExplaining(false)}>
          <p>
            {t('home.friends.hosting', {
              setup: t('home.new'),
              command: '“./run serve --lan”',
              guide: 'docs/hosting.md',
            })}
          </p>
        </Sheet>
      )}
    </>
  );
}

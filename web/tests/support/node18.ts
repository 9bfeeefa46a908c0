import { webcrypto } from 'node:crypto';

// Browsers and Node 20 have this global. Debian 12's Node 18 does not.
if (!('crypto' in globalThis)) Object.assign(globalThis, { crypto: webcrypto });

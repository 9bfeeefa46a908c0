import { defineConfig } from 'vitest/config';
import served from '../vite.config';

export default defineConfig({ test: served.test, server: { fs: { allow: ['..', '../../build/wasm'] } } });

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/', 'dist/'] },
  js.configs.recommended,
  { files: ['public/**'], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests hand functions to the page, so they see both worlds.
  { ignores: ['public/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target'] },
  js.configs.recommended,
  { rules: { curly: 'error', eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['src/test/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/main/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-syntax': ['error', {
        selector: 'ImportDefaultSpecifier, ImportNamespaceSpecifier, ExportDefaultDeclaration, ExportSpecifier',
        message: 'PageSources links only named imports and exported declarations.',
      }, {
        selector: 'Identifier[name=/(inner|outer|Adjacent)HTML/i], TemplateElement[value.raw=/innerHTML/i]',
        message: 'Stored text is never markup.',
      }],
    },
  },
];

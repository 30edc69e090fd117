import assert from 'node:assert/strict';
import { test } from 'node:test';
import { usedCssProperties } from '../../scripts/generate/games.mjs';
import { CHECKOUT, readJson } from './support/project.js';

const elements = readJson(CHECKOUT, 'custom-elements.json').modules.flatMap((module) => module.declarations);

for (const { tagName, cssProperties } of elements) {
  test(`<${tagName}> documents exactly the custom properties that it uses`, () => {
    assert.deepEqual(
      new Set(cssProperties.map(({ name }) => name)),
      new Set(usedCssProperties(tagName).keys()),
    );
  });
}

import '@angular/compiler';
import 'arcade-elements';
import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';

const tag = signal<string | null>(null);
const props = signal<Record<string, unknown>>({});

// The test writes the template from the manifest.
@Component({ selector: '#app', schemas: [CUSTOM_ELEMENTS_SCHEMA], templateUrl: './bindings.html' })
export class Root {
  readonly tag = tag;
  readonly props = props;
}

const starting = bootstrapApplication(Root);

async function show(name: string | null, given: Record<string, unknown> = {}) {
  tag.set(name);
  props.set(given);
  (await starting).tick();
}

Object.assign(window, { show });

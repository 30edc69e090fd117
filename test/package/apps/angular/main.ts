// Angular's own packages come partly compiled. Its CLI would finish them; here the compiler does, in the page.
import '@angular/compiler';
import { Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Arcade } from './arcade.js';

const props = signal<{ speed?: number } | null>(null);

@Component({
  selector: 'app-root',
  imports: [Arcade],
  template: `@if (props(); as given) { <app-arcade [speed]="given.speed" /> }`,
})
export class Root {
  readonly props = props;
}

const starting = bootstrapApplication(Root);

async function show(given: { speed?: number } | null) {
  props.set(given);
  await (await starting).whenStable();
}

Object.assign(window, { show });

import { flagOption, keywordOption } from '../../../core/options.js';
import { trafficRules } from '../rules/game.js';
import { describeKeys } from '../../../element/ui/labels.js';
import { TUNES } from '../../../element/ui/tunes.js';
import { defineGame, type Feature, type View } from '../../../element/definition.js';
import { pauseCard } from '../../../element/ui/pause.js';
import { live, attributesFor } from '../../../element/settings/attributes.js';
import { hasTools, trafficCommands } from './commands.js';
import { TRAFFIC_KEYS, TRAFFIC_PAD } from './controls.js';
import { exchange } from './clipboard-controller.js';
import { Glider } from './vehicle-animator.js';
import { TRAFFIC_LABELS } from './labels.js';
import { BOTS } from './late.js';
import { Narrator } from './describe-board.js';
import { KERB, paintTrafficJam, TRAFFIC_COLORS } from './painter.js';
import { addTrafficParts, type TrafficParts } from './parts.js';
import { solvedCard } from './solved-card.js';
import { awardStars, noteDaily } from './stars.js';
import { trafficStyles } from './styles.js';
import { furnishing } from './toolbars.js';

/** How long a vehicle takes to settle after a player's move, and to make one of a solution at speed 1. */
const SNAP_MS = 140;
const GLIDE_MS = 420;

/** Passes the news on to Traffic Jam's own parts. */
function relay(parts: TrafficParts, glider: Glider): Feature {
  const { session, saves, presence, stage, chrome, workshop, analysis, hand, news } = parts;

  /** On a Mac a Control-click asks for the menu, and Firefox there reports no other click. */
  function controlClick(event: MouseEvent): void {
    if (!workshop.editor || !hand.pen || !event.ctrlKey || event.composedPath()[0] !== stage.surface.canvas)
      return;
    event.preventDefault();
    hand.press(stage.surface.pointOf(event), event);
  }

  return {
    hear(event): void {
      if (event === 'open') workshop.opened();
      if (event === 'open') hasTools(parts);
      analysis.hear(event);
      if (event === 'open' || event === 'step') news.clear();
      if (event === 'open' || event === 'over' || event === 'pause') hand.drop();
      // Each edit deals a fresh game, but the cursor stays and the vehicles glide.
      if (event === 'open' && !workshop.editor) {
        hand.cursor = null;
        glider.beginFrame();
      } else if (event === 'step') {
        chrome.chime(TUNES.tick);
      } else if (event === 'over') {
        awardStars(saves, session, analysis.survey);
        noteDaily(parts);
      } else if (event === 'settings') workshop.courier.release();
      else if (event === 'focus' && !presence.focused) hand.cursor = null;
      else if (event === 'leave') workshop.leave();
      else if (event === 'connect') presence.listen(presence.host, 'contextmenu', controlClick);
    },
  };
}

/** A view also holds the parts that it adds, which the element's own members need. */
export interface TrafficView extends View {
  parts: TrafficParts;
}

function trafficView(parts: TrafficParts): TrafficView {
  const { settings, session, dealer, input, chrome, workshop, analysis, hand, news } = parts;
  const glider = new Glider();
  const diagram = (): boolean => settings.values.mode === 'view';
  return {
    parts,
    deck: workshop,
    detail: () => ({ board: workshop.board }),
    diagram,
    repeatsArrows: true,
    help: () => (workshop.editor ? ['draw-help', 'erase-help'] : ['play-help']),
    suits: () => (settings.values.board ? [] : ['difficulty', 'size']),
    sizes: [
      [5, 5],
      [6, 6],
      [7, 7],
    ],
    rank: () => (session.match.result?.won ? -session.match.score : null),
    keys: () => TRAFFIC_KEYS,
    pad: () => TRAFFIC_PAD,
    picture: ({ cols, rows } = analysis.lot) => ({
      width: cols + 2 * KERB,
      height: rows + 2 * KERB,
      left: KERB,
      top: KERB,
    }),
    paint(brush): boolean {
      const { source, timeline, match } = session;
      const pace = (settings.values.speed as number) * (timeline?.rate ?? 1);
      paintTrafficJam(brush, glider, {
        lot: analysis.lot,
        hand,
        hint: analysis.hintedMove,
        showIds: !!settings.values.showIds || news.namesVehicle || (!!analysis.preview && !diagram()),
        drivesOut: !!match.result?.won,
        glideMs: source === 'autoplay' || analysis.preview ? GLIDE_MS / pace : SNAP_MS,
      });
      return glider.moving;
    },
    gesture(point, event) {
      if (session.source === 'autoplay') return { yieldsToScrolling: true, end: () => dealer.takeOver() };
      return session.source === 'replay' || workshop.vacant || !hasTools(parts)
        ? undefined
        : hand.press(point, event);
    },
    describe(): string {
      const overview = new Narrator(chrome.say, analysis.lot).overview();
      return diagram() ? overview : `${describeKeys(chrome.say, input.keys)} ${overview}`;
    },
    features: [
      relay(parts, glider),
      trafficCommands(parts),
      exchange(parts),
      furnishing(parts),
      solvedCard(parts),
      pauseCard(parts),
    ],
  };
}

const TRAFFIC_ATTRIBUTES = {
  ...attributesFor({
    options: trafficRules.options,
    cellSizePx: 56,
    commands: Object.keys(TRAFFIC_KEYS),
    disallowable: ['hint', 'solve', 'undo', 'edit', 'import', 'levels'],
  }),
  mode: live(keywordOption('play', ['play', 'edit', 'view'])),
  showIds: live(flagOption),
};

export const TRAFFIC = defineGame({
  game: trafficRules,
  bots: BOTS,
  attributes: TRAFFIC_ATTRIBUTES,
  labels: TRAFFIC_LABELS,
  colors: TRAFFIC_COLORS,
  styles: [trafficStyles],
  view: (shell) => trafficView(addTrafficParts(shell)),
});

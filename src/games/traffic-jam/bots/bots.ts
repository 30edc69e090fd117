import type { Bots } from '../../../core/game.js';
import { TrafficAutopilot } from './autopilot.js';
import type { TrafficEngine } from '../rules/engine.js';
import type { TrafficAction, TrafficOptions } from '../rules/game.js';

export const trafficBots: Bots<TrafficOptions, TrafficAction, TrafficEngine> = {
  autopilot: (engine) => new TrafficAutopilot(engine),
};

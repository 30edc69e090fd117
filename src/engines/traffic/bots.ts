import type { Bots } from '../game.js';
import { TrafficAutopilot } from './autopilot.js';
import type { TrafficEngine } from './engine.js';
import type { TrafficAction, TrafficOptions } from './game.js';

export const trafficBots: Bots<TrafficOptions, TrafficAction, TrafficEngine> = {
  autopilot: (engine) => new TrafficAutopilot(engine),
};

import { TrafficAutopilot, type TrafficView } from './autopilot.js';

export const trafficBots = {
  autoplay: { create: (match: TrafficView): TrafficAutopilot => new TrafficAutopilot(match) },
};

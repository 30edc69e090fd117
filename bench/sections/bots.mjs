import { Match, tetris } from '../../dist/cdn/engines.js';
import { isolate } from '../isolate.mjs';
import { quantile, sum, timed } from '../meters.mjs';

const FRAME_MS = 1000 / 60;
/** The most game time that an element passes on in one frame, after a stall. */
const STALL_MS = 250;
const SKILLS = ['easy', 'medium', 'hard', 'expert'];

export const title = 'Tetris’s bots';
export const method = `\`modern\` rules. Alone, a bot plays \`ultra\`. Against the skill below, the times are both bots’. A frame is a call of \`advance\`, for 1/60 s or, in every other game, for the ${STALL_MS} ms of a stall. One game beforehand warms the compiler up.`;

/** A game in which autoplay has a skill of its own, even against a bot. */
function withAutoplayAt(skill) {
  // No public interface offers that, so this wraps the game's internal factory.
  const create = (match) => tetris.bots.autoplay.create(match, { skill });
  return { ...tetris, bots: { ...tetris.bots, autoplay: { create } } };
}

function play(skill, rivalSkill, seed, frameMs) {
  const setting = rivalSkill ? { rival: 'bot', skill: rivalSkill, timeLimit: 600 } : { mode: 'ultra' };
  const match = new Match(withAutoplayAt(skill), { rules: 'modern', autoplay: true, seed, ...setting });
  const framesMs = [];
  match.start();
  while (match.status === 'playing') framesMs.push(timed(() => match.advance(frameMs)).ms);
  return { ...match.state, ...match.result, frameMs, framesMs };
}

export function measure(skill, rivalSkill, count) {
  play(skill, rivalSkill, 'warm-up', FRAME_MS);
  const before = process.cpuUsage();
  const games = Array.from({ length: count }, (_, i) =>
    play(skill, rivalSkill, `bench ${i}`, i % 2 ? STALL_MS : FRAME_MS),
  );
  const processorMs = process.cpuUsage(before).user / 1000;
  const pieces = sum(games.map((game) => game.pieces));
  const slowFrameMs = (ms) =>
    quantile(
      games.flatMap(({ frameMs, framesMs }) => (frameMs === ms ? framesMs : [])),
      0.99,
    );
  return {
    Skill: skill,
    Against: rivalSkill,
    Games: count,
    'Won or survived': games.filter(({ won }) => won).length,
    'Attack a piece': sum(games.map(({ attack }) => attack)) / pieces,
    'Processor ms a piece': processorMs / pieces,
    '99th percentile ms a frame': slowFrameMs(FRAME_MS),
    'After a stall': slowFrameMs(STALL_MS),
  };
}

export async function* rows({ scale }) {
  for (const skill of SKILLS) yield isolate(import.meta.url, measure, [skill, undefined, scale(10)]);
  for (let i = 1; i < SKILLS.length; i++)
    yield isolate(import.meta.url, measure, [SKILLS[i], SKILLS[i - 1], scale(20)]);
}

import { textOption, wholeOption, type OptionTable } from '../../core/options.js';
import { contestOption, labelsOption, live, serverOption } from '../../element/settings/attributes.js';

export const LEADERBOARD_ATTRIBUTES: OptionTable = {
  server: serverOption,
  contest: contestOption,
  limit: live(wholeOption(10, 1, 100)),
  period: live(textOption(null, 20)),
  labels: labelsOption,
};

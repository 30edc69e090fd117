import { contestStyles } from '../../contest/styles.js';
import { menuStyles } from '../menu/styles.js';
import { adaptations } from './adaptations.js';
import { barStyles } from './bars.js';
import { cardStyles } from './cards.js';
import { frameStyles } from './frame.js';
import { roomStyles } from './room.js';
import { startCardStyles } from './start-card.js';
import { statisticsStyles } from './statistics.js';
import { themeStyles } from './theme.js';
import { touchButtonStyles } from './touch-buttons.js';

export const sharedStyles = [
  themeStyles,
  frameStyles,
  barStyles,
  touchButtonStyles,
  cardStyles,
  startCardStyles,
  contestStyles,
  roomStyles,
  statisticsStyles,
  menuStyles,
  adaptations,
];

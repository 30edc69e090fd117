import './fetch-languages.js';
import '../arcade-leaderboard.js';
import { setTagsOnDemand } from '../net/leaderboard/replay-viewer.js';

setTagsOnDemand(['snake-game', 'tetris-game', 'traffic-jam']);

import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => ['snake-game', 'tetris-game', 'traffic-jam'].includes(tag);

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };

import { beside, execute, fileByFile } from './process.js';

export const runLua = (files, plays) =>
  fileByFile(files, plays, ({ unit }, folder, input) =>
    execute('lua5.4', [beside('love.lua'), unit === 'm' ? '64' : '1'], folder, input),
  );

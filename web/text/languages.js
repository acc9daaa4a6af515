// Every language's words. They are in parts, so that each script carries only those it shows.
import * as en from './en/index.js';
import * as ko from './ko/index.js';

export const problems = { en: en.problems, ko: ko.problems };
export const frame = { en: en.frame, ko: ko.frame };
export const lesson = { en: en.lesson, ko: ko.lesson };
export const page = { en: en.page, ko: ko.page };
export const code = { en: en.code, ko: ko.code };
export const share = { en: en.share, ko: ko.share };
export const workbench = { en: en.workbench, ko: ko.workbench };

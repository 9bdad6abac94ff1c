// The puzzle of the day. The date is the seed, so everyone gets the same one.

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/** The request to generate it. @param {string} day such as 2026-12-31 @param {string} level */
export const dailyWish = (day, level) => ({ level, seed: 10 * Number(day.replaceAll("-", "")) + LEVELS.indexOf(level) });

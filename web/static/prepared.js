/** The engine's answers in English, as JSON, by command and request. `web/assemble.js` fills it in. @type {Record<string, string>} */
export const PREPARED = {};

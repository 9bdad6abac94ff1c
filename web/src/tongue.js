// The languages that the user would like, whether or not the engine is there to ask.

import { read } from "./storage.js";

export const LANGUAGE_KEY = "stepdoku.language.1";

export const wantedLanguages = () =>
  [new URLSearchParams(location.search).get("lang"), read(LANGUAGE_KEY), ...navigator.languages].map((tag) => tag?.split("-")[0]);

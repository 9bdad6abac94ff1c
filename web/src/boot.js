// Starts a page. All other words come from the engine, so these have to be here.

import { make } from "./dom.js";
import { Refusal } from "./refusal.js";
import { wantedLanguages } from "./tongue.js";

/** @type {Record<string, [string, string]>} */
const NO_ENGINE = {
  en: ["The solver could not be reached. Your games are safe. Check your connection, or that stepdoku serve is running.", "Try again"],
  de: ["Der Löser ist nicht erreichbar. Deine Spiele sind sicher. Prüfe die Verbindung, oder ob stepdoku serve läuft.", "Erneut versuchen"],
  ja: ["ソルバーに接続できません。ゲームは保存されています。通信状態か、stepdoku serve が動いているかを確認してください。", "再試行"],
  zh: ["无法连接求解器。你的对局仍在。请检查网络，或 stepdoku serve 是否在运行。", "重试"],
};

/** @param {() => Promise<unknown>} load */
export async function boot(load) {
  try {
    await load();
  } catch (error) {
    const lang = wantedLanguages().find((tag) => tag && tag in NO_ENGINE) ?? "en";
    const [text, again] = NO_ENGINE[lang];
    document.body.className = "";
    document.body.replaceChildren(make("main", { className: "unreachable", lang }, make("p", { role: "alert" }, text), make("button", { className: "primary", onclick: () => location.reload() }, again)));
    // A module that could not be fetched is a TypeError.
    if (!(error instanceof Refusal || error instanceof TypeError)) throw error;
  }
}

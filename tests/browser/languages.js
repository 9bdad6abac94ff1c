// The page in each language.

import assert from "node:assert/strict";

import { IS_STATIC, PHONE, PUZZLE, click, record, test, until } from "./harness.js";
import { cell, cutOff, digits, indexOf, open, press } from "./support/player.js";
import { wordsOnDisk } from "./support/sites.js";

const language = (page) => page.locator("html").getAttribute("lang");
const button = (page, tag, id) => page.getByRole("button", { name: wordsOnDisk(tag)[id], exact: true });

for (const locale of ["en-GB", "de-AT", "ja", "zh-CN"]) {
  const [tag] = locale.split("-");
  test(`languages: a browser in ${locale} gets its hint in ${tag}, and the page fits a small phone`, async (page, address) => {
    const { levels, steps } = record("hint", PUZZLE, "--lang", tag);
    const fetched = new Set();
    page.context().on("request", (request) => fetched.add(/(\w+)\.json$/.exec(request.url())?.[1] ?? "en"));
    await open(page, address);
    assert.equal(await language(page), tag);
    assert.deepEqual(await cutOff(page, "#grid, button, a, select"), []);

    await button(page, tag, "page-hint").tap();
    for (const words of [...levels.slice(0, 3), steps[0].text]) {
      await until(async () => (await page.locator("#answer .current").allTextContents()).join("").includes(words), true);
      assert.deepEqual(await cutOff(page, "#grid, #entry button, #corner button, .controls button"), []);
      if (words !== steps[0].text) await page.locator("[data-action=next]").tap();
    }
    await button(page, tag, "page-apply").tap();
    const [placed] = steps[0].placements;
    await until(() => cell(page, indexOf(placed)).innerText(), String(placed.digit));
    assert.deepEqual(fetched, new Set(IS_STATIC ? ["en", tag] : ["en"]));
  }, { ...PHONE, viewport: { width: 320, height: 568 }, locale });
}

test("languages: an unknown one gets English, and the switch keeps the game and holds for the course", async (page, address) => {
  await open(page, address);
  await press(page, "5");
  await click(page, "Menu");
  await page.getByLabel("Language").selectOption("de");
  await button(page, "de", "page-hint").waitFor();
  await until(() => digits(page), `5${PUZZLE.slice(1)}`);
  await button(page, "de", "page-menu").click();
  await page.getByRole("link", { name: wordsOnDisk("de")["page-to-course"] }).click();
  await page.getByRole("link", { name: wordsOnDisk("de")["page-learn-glossary"] }).waitFor();
  await until(() => language(page), "de");
}, { locale: "fr-FR" });

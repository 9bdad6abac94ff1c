// From a photograph or a screenshot to a hint.

import assert from "node:assert/strict";

import { IS_STATIC, PHONE, PUZZLE, assertAccessible, click, record, sees, tap, test, until } from "./harness.js";
import { drawn } from "./support/drawing.js";
import { host, isControlled, publish, staticTest, visitUntilUpdated } from "./support/host.js";
import { OTHER, cutOff, digits, labels, open, press } from "./support/player.js";

const BOARD = { puzzle: PUZZLE, at: [80, 80], side: 630 };
const CONTROLS = "#picture :is(button, .grid, canvas)";

const readCell = (page, index) => page.locator("#read [role=gridcell]").nth(index);
const shown = (page) => page.locator("#read [role=gridcell]:visible").evaluateAll((cells) => cells.map((cell) => cell.querySelector("span")?.textContent ?? ".").join(""));
const reads = (page, puzzle) => until(() => shown(page), puzzle);

async function choose(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, button)]);
  await chooser.setFiles(file);
}

async function photograph(page, file) {
  await click(page, "New");
  await choose(page, "Take a photo", file);
}

/** For each cell of the straightened picture, "#" if there is ink in its middle. */
const inked = (page) =>
  page.locator("#straight").evaluate((canvas) => Array.from({ length: 81 }, (_, index) => {
    const [pen, cell] = [canvas.getContext("2d"), canvas.width / 9];
    const { data } = pen.getImageData(((index % 9) + 0.25) * cell, (Math.floor(index / 9) + 0.25) * cell, cell / 2, cell / 2);
    return data.some((value) => value < 100) ? "#" : ".";
  }).join(""));

/** A paste or a drop, as the browser would send it. */
const handOver = (page, kind, { buffer, name, mimeType }) =>
  page.evaluate(([kind, bytes, name, type]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name, { type }));
    const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    return document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, init) : new DragEvent(kind, init));
  }, [kind, buffer.toString("base64"), name, mimeType]);

test("pictures: on a phone, a large photo on its side is straightened and gives a hint, and the open game is kept", async (page, address) => {
  await open(page, address, { puzzle: OTHER, name: "Mine" });
  const photo = await drawn(page, [{ ...BOARD, at: [400, 1750], side: 1500, tilt: 0.06 - Math.PI / 2 }], { width: 2400, height: 2000, type: "jpeg" });
  // An EXIF segment that says to turn it clockwise.
  const exif = Buffer.from("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  assert.equal(await page.locator("#camera").getAttribute("capture"), "environment");
  await photograph(page, { ...photo, buffer: Buffer.concat([photo.buffer.subarray(0, 2), exif, photo.buffer.subarray(2)]) });
  await reads(page, PUZZLE);
  assert.equal(await inked(page), PUZZLE.replace(/\d/g, "#"));
  assert.deepEqual(await cutOff(page, CONTROLS), []);
  await tap(page, "Get a hint");
  await until(async () => (await page.locator("#answer").textContent()).includes(record("hint", PUZZLE).levels[0]), true);
  await until(() => digits(page), PUZZLE);
  await tap(page, "Back to my grid");
  await tap(page, "Games");
  await page.getByRole("button", { name: /^Mine/ }).tap();
  assert.equal(await digits(page), OTHER);
}, { ...PHONE, viewport: { width: 320, height: 568 } });

test("pictures: cells are corrected, switched and cleared, and givens with no one solution open no game", async (page, address) => {
  await open(page, address, { puzzle: OTHER });
  await click(page, "New");
  await choose(page, "Choose a picture", await drawn(page, [BOARD], { type: "webp" }));
  await reads(page, PUZZLE);
  const key = (name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await readCell(page, 0).click();
  await key("9");
  await until(() => readCell(page, 0).getAttribute("aria-label"), "r1c1, 9, given. It clashes.");
  await click(page, "Get a hint");
  await sees(page, /No solution was found for these givens/);
  await key("5");
  await click(page, "My digit");
  for (const index of [2, 3, 4, 5, 9]) {
    await readCell(page, index).click();
    await key("Erase");
  }
  await click(page, "Just play");
  await sees(page, /These givens have more than one solution/);

  await readCell(page, 9).click();
  await press(page, "7", "ArrowUp", "ArrowRight", "1", "Space", ...[..."9748"].flatMap((digit) => ["ArrowRight", digit]));
  await click(page, "Just play");
  await until(() => digits(page), `51${PUZZLE.slice(2)}`);
  assert.deepEqual((await labels(page)).slice(0, 3), ["r1c1, 5.", "r1c2, 1.", "r1c3, 9, given."]);
});

test("pictures: the corners are moved to another board by mouse, touch and keys", async (page, address) => {
  const [width, height, left, top, side] = [1400, 800, 850, 150, 495];
  await open(page, address);
  await photograph(page, await drawn(page, [BOARD, { puzzle: OTHER, at: [left, top], side }], { width, height }));
  await reads(page, PUZZLE);
  await click(page, "Move the corners");
  const frame = await page.locator("#framed").boundingBox();
  const handle = (index) => page.getByRole("button", { name: `Corner ${index + 1}.` });
  const place = (index) => handle(index).boundingBox().then((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  const goals = [[0, 0], [1, 0], [1, 1], [0, 1]].map(([x, y]) => ({ x: frame.x + (frame.width * (left + x * side)) / width, y: frame.y + (frame.height * (top + y * side)) / height }));

  for (const index of [1, 2]) {
    await handle(index).hover();
    await page.mouse.down();
    await page.mouse.move(goals[index].x, goals[index].y);
    await page.mouse.up();
  }
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [["touchStart", await place(3)], ["touchMove", goals[3]], ["touchEnd"]]) await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await handle(0).focus();
  for (const [axis, key, size] of [["x", "ArrowRight", frame.width], ["y", "ArrowDown", frame.height]]) {
    const steps = Math.round((200 * (goals[0][axis] - (await place(0))[axis])) / size);
    await press(page, ...Array(Math.floor(steps / 10)).fill(`Shift+${key}`), ...Array(steps % 10).fill(key));
  }
  await click(page, "Read again");
  await reads(page, OTHER);
  assert.equal(await inked(page), OTHER.replace(/\d/g, "#"));
}, { hasTouch: true });

test("pictures: one with no board offers the corners, and damaged and huge ones are explained", async (page, address) => {
  await open(page, address);
  const blank = await drawn(page, []);
  await photograph(page, blank);
  await sees(page, /That did not work: \S[^]*Drag the four rings/);
  assert.deepEqual(await cutOff(page, CONTROLS), []);
  await assertAccessible(page);

  const huge = Buffer.from(blank.buffer);
  [16, 20].forEach((at) => huge.writeUInt32BE(30_000, at));
  for (const [buffer, words] of [[blank.buffer.subarray(0, 40), /or it is damaged/], [huge, /at most 100 megapixels/], [Buffer.from("text"), /not a PNG/]]) {
    await handOver(page, "drop", { ...blank, buffer });
    await sees(page, words);
  }
  await click(page, "Close");
  await until(() => digits(page), PUZZLE);
}, { ...PHONE, colorScheme: "dark" });

test("pictures: one is pasted, and another dropped", async (page, address) => {
  await open(page, address);
  assert.equal(await handOver(page, "paste", await drawn(page, [{ ...BOARD, puzzle: OTHER }])), false);
  await reads(page, OTHER);
  const file = await drawn(page, [BOARD]);
  assert.deepEqual([await handOver(page, "dragover", file), await handOver(page, "drop", file)], [false, false], "the browser does not leave the page");
  await reads(page, PUZZLE);
});

// No drawing is sure to leave the reader in doubt, so this test answers in the engine's place.
(IS_STATIC ? () => {} : test)("pictures: doubts, entries, marks and cages are shown, and reach the game", async (page, address) => {
  const rules = { size: 9, clues: [{ kind: "cage", cells: ["r1c1", "r1c2"], sum: 6 }] };
  const reading = { puzzle: PUZZLE, cells: `5${PUZZLE.slice(1)}`, candidates: Array(81).fill("").with(1, "13"), rules, notes: ["A <note>."], doubts: ["r1c3", "r2c1"] };
  await open(page, address, { puzzle: OTHER });
  await page.route("**/api/convert", (route) => route.fulfill({ json: { ...reading, corners: [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]] } }));
  await photograph(page, await drawn(page, [BOARD]));
  await sees(page, /Unsure cells \(\?\): 2\.[^]*A <note>\./);
  const said = await page.locator("#read [role=gridcell]").evaluateAll((cells) => cells.slice(0, 3).map((cell) => cell.ariaLabel));
  assert.deepEqual(said, ["r1c1, 5.", "r1c2, empty. Cell marks 1 3.", "r1c3, 9, given. Unsure."]);
  assert.equal(await readCell(page, 9).evaluate((cell) => getComputedStyle(cell, "::before").content), '"?"');
  assert.equal(await page.locator("#read .sum").textContent(), "6");
  await assertAccessible(page);
  await press(page, "9");
  await sees(page, /Unsure cells \(\?\): 1\./);
  await click(page, "Edit the rules");
  await click(page, "Play");
  await sees(page, /Hint/);
  await until(async () => (await labels(page))[1], /^r1c2, empty\. Cell marks 1 3\..* sums to 6/);
  assert.match((await labels(page))[0], /^r1c1, 5\./);
});

staticTest("pictures: the reader is fetched on first use, and then gives a hint offline, also after an update", async (page) => {
  const site = await host(page);
  const tab = await site.open();
  const file = await drawn(tab, [BOARD]);
  const kept = () => tab.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().filter(({ url }) => url.includes("/scan")).length);
  await isControlled(tab);
  await sees(tab, /Daily/);
  assert.deepEqual(site.asked.filter((route) => route.includes("/scan")), []);
  await photograph(tab, file);
  await reads(tab, PUZZLE);
  await until(kept, 1);

  await publish(site, tab);
  await visitUntilUpdated(site, tab);
  site.stop();
  await tab.reload();
  await photograph(tab, file);
  await click(tab, "Get a hint");
  await sees(tab, /Hint 1 of 4/);
  await until(() => digits(tab), PUZZLE);
});

staticTest("pictures: a first use without the network says what to do", async (page) => {
  const site = await host(page);
  const tab = await site.open();
  await isControlled(tab);
  site.stop();
  await photograph(tab, await drawn(tab, [BOARD]));
  await sees(tab, /needs a download the first time/);
});

staticTest("pictures: one that another app shares is read, and is not kept", async (page, address) => {
  await open(page, address, { puzzle: OTHER });
  await isControlled(page);
  const { action, method, enctype, params } = (await (await fetch(`${address}site.webmanifest`)).json()).share_target;
  await page.goto("about:blank");
  await page.setContent(`<form action="${address}${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
  await page.locator("input").setInputFiles(await drawn(page, [BOARD]));
  await click(page, "Share");
  await reads(page, PUZZLE);
  await click(page, "Close");
  await until(() => page.evaluate(async () => [location.href, Boolean(await caches.match("share"))]), [address, false]);
  assert.equal(await digits(page), OTHER);
});

// @ts-check

/** The room between a board and the words below it, in pixels. */
const GAP = 6;

/** Shows one slide of a walkthrough at a time, and a chain one line at a time. */
export class Walkthrough {
  #root;
  #stage;
  #slides;
  /** What the button that leads on says, unless the next slide has words of its own for it. */
  #nextWord;
  #index = 0;
  /** The line of the argument that is in view, or -1 for the whole step. */
  #line = -1;

  /**
   * @param {HTMLElement} root the walkthrough's markup
   * @param {HTMLElement} stage where to show the board
   */
  constructor(root, stage) {
    this.#root = root;
    this.#stage = stage;
    this.#slides = all(root, ".slide");
    this.#nextWord = root.querySelector("[data-action=next]")?.textContent ?? "";
    root.classList.add("live");
    root.addEventListener("click", (event) => this.#click(/** @type {Element} */ (event.target)));
    this.#show(Number(root.dataset.start));
  }

  /** Left and right move by slides, up and down by lines. @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, string>} */
    const keys = { ArrowLeft: "back", ArrowRight: "next" };
    if (this.#lines.length > 0) Object.assign(keys, { ArrowUp: "previous-line", ArrowDown: "next-line" });
    if (!this.#root.querySelector(".secret")) Object.assign(keys, { Home: "first", End: "last" });
    if (!keys[event.key]) return;
    event.preventDefault();
    this.#act(keys[event.key]);
    this.#keepInView();
  }

  next() {
    this.#show(this.#index + 1);
    this.#keepInView();
  }

  get #lines() {
    return all(this.#slides[this.#index], ".lines li");
  }

  /** @param {Element} target */
  #click(target) {
    const go = target.closest("[data-go]")?.getAttribute("data-go");
    const line = this.#lines.findIndex((line) => line.contains(target));
    const action = target.closest("[data-action]")?.getAttribute("data-action");
    if (go) this.#show(Number(go));
    else if (line >= 0) this.#follow(line);
    else if (action) this.#act(action);
    else return;
    this.#keepInView();
  }

  /** Scrolls to the words being read, and out from under a board that stays on top of them. */
  #keepInView() {
    const words = this.#lines[this.#line] ?? all(this.#slides[this.#index], ".words")[0];
    const [controls] = all(this.#root, ".controls");
    const top = this.#line < 0 && controls ? controls : words;
    words.scrollIntoView({ block: "nearest" });
    top.scrollIntoView({ block: "nearest" });
    const [board, text] = [this.#stage, top].map((element) => element.getBoundingClientRect());
    const isUnder = text.left < board.right && board.left < text.right && text.top < board.bottom;
    if (isUnder) scrollBy(0, text.top - board.bottom - GAP);
  }

  /** @param {string} action */
  #act(action) {
    switch (action) {
      case "back": return this.#show(this.#index - 1);
      case "next": return this.#show(this.#index + 1);
      case "first": return this.#show(0);
      case "last": return this.#show(this.#slides.length - 1);
      case "previous-line": return this.#follow(Math.max(this.#line - 1, -1));
      case "next-line": return this.#follow(Math.min(this.#line + 1, this.#lines.length - 1));
      case "whole": return this.#follow(-1);
    }
  }

  /** @param {number} index */
  #show(index) {
    const slide = this.#slides[index];
    if (!slide) return;
    this.#index = index;
    slide.classList.remove("secret");
    this.#slides.forEach((other) => other.classList.toggle("current", other === slide));
    this.#stage.replaceChildren(...all(slide, "figure > svg").map((board) => board.cloneNode(true)));

    all(this.#root, "[data-go]").forEach((way) => markCurrent(way, Number(way.dataset.go) === index));
    // The list is one stop for the Tab key, and the arrow keys move within it.
    all(this.#root, ".contents button").forEach((entry, place) => (entry.tabIndex = place === index ? 0 : -1));
    if (this.#root.querySelector(".contents :focus")) all(this.#root, ".contents button")[index].focus({ preventScroll: true });
    all(this.#root, ".contents [aria-current]").forEach((entry) => center(entry, entry.closest("ol")));
    const next = this.#slides[index + 1];
    setText(this.#root, ".place", slide.dataset.place ?? "");
    setText(this.#root, "[data-action=next]", next?.dataset.lead ?? this.#nextWord);
    enable(this.#root, "back", index > 0);
    enable(this.#root, "next", Boolean(next));
    this.#follow(-1);
  }

  /** @param {number} line */
  #follow(line) {
    const [slide, lines] = [this.#slides[this.#index], this.#lines];
    this.#line = line;
    this.#stage.classList.toggle("following", line >= 0);
    for (const group of all(this.#stage, "[data-line]")) {
      const [from, until] = [Number(group.dataset.line), Number(group.dataset.until)];
      group.classList.toggle("holds", from <= line && line <= until);
      group.classList.toggle("newest", from === line);
    }
    lines.forEach((item, index) => markCurrent(item, index === line));
    if (line >= 0) center(lines[line], lines[line].parentElement);
    enable(slide, "previous-line", line >= 0);
    enable(slide, "whole", line >= 0);
    enable(slide, "next-line", line < lines.length - 1);

    // A long argument has a summary, and a short one is read in full.
    const summary = all(slide, ".words > p");
    const whole = [...all(slide, "h2"), ...(summary.length > 0 ? summary : lines)];
    setText(this.#root, ".spoken", (line >= 0 ? [lines[line]] : whole).map((part) => part.textContent).join(" "));
  }
}

/** @param {Element} parent @param {string} selector */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {Element} parent @param {string} selector @param {string} text */
function setText(parent, selector, text) {
  all(parent, selector).forEach((element) => (element.textContent = text));
}

/**
 * A button that is truly disabled would drop the keyboard's focus.
 * @param {Element} parent @param {string} action @param {boolean} isEnabled
 */
function enable(parent, action, isEnabled) {
  all(parent, `[data-action=${action}]`).forEach((button) => button.setAttribute("aria-disabled", String(!isEnabled)));
}

/** @param {Element} element @param {boolean} isCurrent */
function markCurrent(element, isCurrent) {
  if (isCurrent) element.setAttribute("aria-current", "step");
  else element.removeAttribute("aria-current");
}

/** Scrolls the list alone, so that the board stays in view. @param {HTMLElement} item @param {Element | null} list */
function center(item, list) {
  list?.scrollTo({ top: item.offsetTop - (list.clientHeight - item.offsetHeight) / 2 });
}

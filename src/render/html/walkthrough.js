// @ts-check

/** Shows one slide of a walkthrough at a time, and a chain one line at a time. */
export class Walkthrough {
  #root;
  #stage;
  #slides;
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
  }

  next() {
    this.#show(this.#index + 1);
  }

  get #lines() {
    return all(this.#slides[this.#index], ".lines li");
  }

  /** @param {Element} target */
  #click(target) {
    const go = target.closest("[data-go]")?.getAttribute("data-go");
    const line = this.#lines.findIndex((line) => line.contains(target));
    if (go) this.#show(Number(go));
    else if (line >= 0) this.#follow(line);
    else this.#act(target.closest("[data-action]")?.getAttribute("data-action"));
  }

  /** @param {string | null | undefined} action */
  #act(action) {
    switch (action) {
      case "back": return this.#show(this.#index - 1);
      case "next": return this.next();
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
    all(this.#root, ".contents [aria-current]").forEach((entry) => center(entry, entry.closest("ol")));
    const next = this.#slides[index + 1];
    const steps = all(this.#root, "[data-step]").length;
    setText(this.#root, ".place", slide.dataset.step && steps > 1 ? `Step ${slide.dataset.step} of ${steps}` : "");
    setText(this.#root, "[data-action=next]", next?.dataset.lead ?? "Next");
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

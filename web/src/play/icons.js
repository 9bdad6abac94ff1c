// The buttons' icons, each as one stroked path on a square of 24.

/** @type {Record<string, string>} */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  box: "M4 4h16v16H4zM7.5 7.5h4v4h-4z",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  chart: "M5 20v-7M12 20V4M19 20V9",
  close: "M6 6l12 12M18 6L6 18",
  color: "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  first: "M4 8l3-3v11M4 16h6M14 12h7M18 9l3 3-3 3",
  line: "M6 15a3 3 0 1 0 .01 0M8 16l5-5h3l4-6",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  list: "M4 6h1M4 12h1M4 18h1M9 6h11M9 12h11M9 18h11",
  marks: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  pause: "M9 6v12M15 6v12",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  rules: "M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5v.01",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  star: "M12 3l2.8 6 6.2.7-4.6 4.3 1.2 6.3-5.6-3.2-5.6 3.2L7.6 14 3 9.7 9.2 9z",
  tick: "M4 13l5 5L20 7",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  why: "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.01",
  zoom: "M10 4a6 6 0 1 0 .01 0M14.5 14.5L21 21M7.5 10h5M10 7.5v5",
};

/** @param {string} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  path.setAttribute("d", PATHS[name]);
  Object.entries({ viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" }).forEach(([key, value]) => svg.setAttribute(key, value));
  svg.append(path);
  return svg;
}

/** Puts what `data-icon` names before each button's words. Those get an element of their own, so that they can be hidden. */
export function fillIcons() {
  for (const element of document.querySelectorAll("[data-icon]")) {
    const words = document.createElement("span");
    words.append(...element.childNodes);
    element.append(icon(element.getAttribute("data-icon") ?? ""), words);
  }
}

// Search, saving a figure, and printing with nothing folded. The report can be read without any of it.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const box = document.querySelector("[type=search]");
const found = document.querySelector("#found");
const PARTS = ".rule, .misses > li, .transcript, .strategy, .deeds tbody, .courses > div, section > table > tbody > tr, .scroll > table:not(.deeds) > tbody > tr";
const MOST_MARKED = 2000;
const plain = (text) => text.toLowerCase().replaceAll("’", "'");
let unfolded = [];
let typing;

function unfold(details) {
  const closed = details.filter((each) => !each.open);
  for (const each of closed) each.open = true;
  return closed;
}

function* matches(parts, words) {
  for (const part of parts) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode()); ) {
      const text = plain(node.data);
      for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
        yield new StaticRange({ startContainer: node, startOffset: at, endContainer: node, endOffset: at + words.length });
      }
    }
  }
}

function search() {
  const words = plain(box.value.trim().replace(/\s+/g, " "));
  for (const each of unfolded) each.open = false;
  for (const each of all(".hit, .around")) each.classList.remove("hit", "around");
  const hits = words ? all(PARTS).filter((part) => plain(part.textContent).replace(/\s+/g, " ").includes(words)) : [];
  for (const part of hits) {
    part.classList.add("hit");
    for (let outer = part.parentElement; !outer.matches("main, .around"); outer = outer.parentElement) outer.classList.add("around");
  }
  unfolded = unfold(all("details.around"));
  document.body.classList.toggle("searching", Boolean(words));
  found.hidden = !words;
  found.textContent = `“${box.value.trim()}” is in ${hits.length} ${hits.length === 1 ? "place" : "places"}. Press Escape for the whole report.`;
  const marked = new Highlight();
  for (const range of matches(hits, words)) if (marked.add(range).size >= MOST_MARKED) break;
  CSS.highlights.set("found", marked);
  if (words) scrollTo(0, 0);
}

function endSearch() {
  if (!box.value) return;
  box.value = "";
  search();
}

// On the page the legend is in the caption, so the saved figure gets it as lines below the chart.
function withLegend(figure) {
  const svg = figure.querySelector("svg").cloneNode(true);
  const add = (tag, attributes, text = "") => {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
  };
  for (const key of all(".key", figure)) {
    const y = (svg.viewBox.baseVal.height += 13) - 6;
    add("circle", { cx: 44, cy: y - 3, r: 3.5, fill: key.firstElementChild.style.backgroundColor });
    add("text", { x: 52, y, style: "font: 9px sans-serif; fill: #434b57" }, key.textContent);
  }
  svg.setAttribute("height", `${svg.viewBox.baseVal.height}pt`);
  return new XMLSerializer().serializeToString(svg);
}

for (const [at, figure] of all("figure").entries()) {
  const title = figure.querySelector("figcaption b").textContent.toLowerCase().match(/\w+/g).join("-");
  const link = Object.assign(document.createElement("a"), { className: "save", textContent: "Save as SVG", download: `${at + 1}-${title}.svg` });
  link.href = URL.createObjectURL(new Blob([withLegend(figure)], { type: "image/svg+xml" }));
  figure.querySelector("figcaption").append(" ", link);
}

box.hidden = false;
box.oninput = () => (clearTimeout(typing), (typing = setTimeout(search, 150)));
addEventListener("click", ({ target }) => void (target.closest("a[href^='#']") && endSearch()));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") endSearch();
  if (event.key === "/" && event.target !== box) event.preventDefault(), box.focus();
});
addEventListener("beforeprint", () => {
  const opened = unfold(all("details"));
  addEventListener("afterprint", () => opened.forEach((each) => (each.open = false)), { once: true });
});

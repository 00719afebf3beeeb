// Verdicts on statements, by mouse or by key.
import { edit } from "./editor.js";
import { post, refreshLiveParts, tell } from "./page.js";

const fromSelection = document.querySelector("#from-selection");
const more = document.querySelector("#more");
const itemAt = (place) => document.querySelector(`.item[data-place="${place}"]`);
const current = () => document.querySelector(".item.current");
let moves = Promise.resolve();

// Keys may come faster than answers, and each is meant for the statement after the last.
function inTurn(move) {
  moves = moves.then(move).catch((error) => tell(error.message, true));
}

function select(item, scroll = true) {
  if (!item) return;
  for (const each of document.querySelectorAll(".current")) each.classList.remove("current");
  for (const each of document.querySelectorAll(`[data-place="${item.dataset.place}"]`)) {
    each.classList.add("current");
    if (scroll) each.scrollIntoView({ block: "nearest" });
  }
}

async function redraw({ place, html }) {
  const item = itemAt(place);
  if (item) item.outerHTML = html;
  await refreshLiveParts();
  return itemAt(place);
}

async function judge(item, verdict, rules = []) {
  const { place, seen } = item.dataset;
  const drawn = await redraw(await post("/verdict", { place: place.split(",").map(Number), seen, verdict, rules }));
  select(drawn.nextElementSibling ?? drawn);
  tell("Saved");
}

function change(item, withNewRule = false, words = item.querySelector("blockquote").textContent) {
  edit(words, JSON.parse(item.dataset.rules), withNewRule, (rules) => judge(item, rules.length ? "correct" : "reject", rules));
}

function act(move, item = current()) {
  if (!item?.querySelector(`[data-move="${move}"]`)) return;
  return move === "change" ? change(item) : judge(item, move);
}

async function undo() {
  select(await redraw(await post("/undo")));
  tell("Undone");
}

function selected() {
  const selection = getSelection();
  if (selection.isCollapsed || !selection.toString().trim() || document.querySelector("dialog[open]")) return null;
  const range = selection.getRangeAt(0);
  const said = [...document.querySelectorAll(".said, .item blockquote")].find((each) => each.textContent && range.intersectsNode(each));
  return said && { item: itemAt(said.closest("[data-place]").dataset.place), words: selection.toString(), range };
}

function newRule() {
  const { item = current(), words } = selected() ?? {};
  fromSelection.hidden = true;
  if (item) change(item, true, words);
}

const KEYS = {
  j: () => (current()?.nextElementSibling ? select(current().nextElementSibling) : more?.click()),
  k: () => select(current()?.previousElementSibling),
  a: () => act("accept"),
  c: () => act("change"),
  r: () => act("reject"),
  n: newRule,
  u: undo,
  "/": () => (document.querySelector("[type=search]") ?? { focus: () => location.assign("/") }).focus(),
};

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, textarea, dialog[open]");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  if (!event.repeat || "jk".includes(event.key)) inTurn(KEYS[event.key]);
});

document.addEventListener("click", ({ target }) => {
  const place = target.closest("[data-place]")?.dataset.place;
  if (place) select(itemAt(place), !target.closest(".item"));
  if (target.dataset.move) inTurn(() => act(target.dataset.move, itemAt(place)));
});

document.addEventListener("selectionchange", () => {
  const box = selected()?.range.getBoundingClientRect();
  fromSelection.hidden = !box;
  if (box) Object.assign(fromSelection.style, { left: `${box.left}px`, top: `${box.bottom + 6}px` });
});

fromSelection.onmousedown = (event) => event.preventDefault(); // or the click would end the selection
fromSelection.firstElementChild.onclick = newRule;
fromSelection.lastElementChild.onclick = () => location.assign(`/phrases?${new URLSearchParams({ words: selected().words.trim() })}`);
document.querySelector("#undo")?.addEventListener("click", () => inTurn(undo));
for (const menu of document.querySelectorAll(".filters select")) menu.onchange = () => menu.form.requestSubmit();

// What was judged has left the queue, so its next page starts that much earlier.
if (more && "queue" in more.dataset) {
  const next = new URL(more.href);
  const start = Number(next.searchParams.get("start"));
  more.onclick = () => {
    next.searchParams.set("start", start - document.querySelectorAll(".item:is(.accept, .correct, .reject)").length);
    more.href = next;
  };
}

const linked = document.getElementById(location.hash.slice(1))?.dataset.place;
select(linked ? itemAt(linked) : document.querySelector(".item"), Boolean(linked));

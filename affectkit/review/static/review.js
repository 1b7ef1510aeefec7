// The queue and its keys.
import { $, api, bar, barRow, categoryOf, element, labelOf, patch, session } from "./common.js";
import { pick } from "./picker.js";
import { highlight, setUpTools } from "./tools.js";

const POLL_MILLISECONDS = 700;
const KEPT_ABOVE = 3;
const view = { category: new URLSearchParams(location.hash.slice(1)).get("category") ?? "", decided: false };
let items = [], cursor = 0, loads = 0, unsaved = 0, saving = Promise.resolve(), undoKey, undoStack;
const same = (a, b) => a.word === b.word && a.category === b.category;
const isQueue = () => !view.decided && !$("search").value.trim();

function showState(state) {
  const earlier = JSON.stringify(session.state?.categories);
  session.state = { ...session.state, ...state };
  const total = (key) => state.categories.reduce((sum, each) => sum + each[key], 0);
  $("name").textContent = state.name;
  $("progress").textContent = `${total("accepted")} accepted · ${total("rejected")} rejected · ${state.words.toLocaleString("en")} words`;
  $("learning").textContent = state.learning ? "Learning…" : "";
  $("notice").textContent = state.notice;
  $("notice").hidden = !state.notice;
  if (JSON.stringify(state.categories) !== earlier) showCategories();
}

function showCategories() {
  patch($("categories"), [{ id: "", label: "All categories" }, ...session.state.categories].map((each) => {
    const isStarted = each.precision != null;
    return element("button", { ariaPressed: each.id === view.category, onclick: () => openCategory(each.id) },
      element("bdi", {}, each.label),
      element("span", {}, isStarted ? `${each.accepted} / ${each.rejected}` : ""),
      element("span", {}, isStarted ? `${Math.round(100 * each.precision)}%` : ""));
  }));
}

function showItems() {
  cursor = Math.max(0, Math.min(cursor, items.length - 1));
  patch($("queue"), items.map((item, index) => element("li",
    { className: { true: "accepted", false: "rejected" }[item.decision] ?? "", ariaCurrent: index === cursor, onclick: () => moveTo(index) },
    element("span", { className: "verdict" }, item.pending ? "…" : { true: "✓", false: "✕" }[item.decision] ?? ""),
    element("bdi", { className: "word" }, item.word),
    element("bdi", { className: "muted" }, item.is_seed ? "seed" : view.category ? "" : labelOf(item.category)),
    bar(item.score), element("span", { className: "muted" }, item.score.toFixed(2)))));
  const row = $("queue").children[cursor];
  if (row) $("queue").scrollTop = row.offsetTop - $("queue").offsetTop - $("queue").clientHeight / 3;
  $("empty").hidden = items.length > 0;
  $("undo").disabled = !undoStack.length;
  for (const id of ["accept", "reject", "move"]) $(id).disabled = !items.length;
  patch($("detail"), items.length ? detail(items[cursor]) : []);
}

function detail(item) {
  const part = (title, nodes, className = "") =>
    nodes.length ? [element("h3", {}, title), element("div", { className }, ...nodes)] : [];
  const spread = item.uncertainty == null ? "" : ` ± ${item.uncertainty.toFixed(2)}`;
  return [
    element("h2", { dir: "auto", lang: session.state.language ?? "" }, item.word),
    element("p", {}, element("strong", {}, element("bdi", {}, labelOf(item.category))),
      element("span", { className: "muted" }, ` · score ${item.score.toFixed(2)}${spread}`)),
    ...part("Nearest seeds", item.nearest.map((word) => element("bdi", { className: "chip" }, word))),
    ...part("Rival categories", item.rivals.flatMap(([id, value]) => barRow(labelOf(id), value)), "bars"),
    ...part("In the corpus", item.examples.map(([before, word, after]) =>
      element("blockquote", { dir: "auto" }, before, element("mark", {}, word), after))),
  ];
}

function moveTo(index) {
  cursor = index;
  showItems();
}

// The word under the cursor never changes by itself, or a key meant for it would land on another.
async function load(keepPlace = false) {
  const ticket = ++loads;
  const query = new URLSearchParams({ category: view.category, search: $("search").value, view: view.decided ? "decided" : "" });
  if (!keepPlace) await saving;
  const fresh = await api(`/api/queue?${query}`);
  if (ticket !== loads) return;
  const update = (item) => (item.pending || item.decision != null ? item : Object.assign(item, fresh.find((each) => same(each, item))));
  if (!keepPlace) {
    [items, cursor] = [fresh, 0];
  } else if (isQueue()) {
    const kept = items.slice(Math.max(0, cursor - KEPT_ABOVE), cursor + 1).map(update);
    const taken = [...kept, ...items.filter((item) => item.pending || item.decision != null)];
    items = [...kept, ...fresh.filter((each) => !taken.some((item) => same(each, item)))];
    cursor = Math.min(cursor, KEPT_ABOVE);
  }
  showItems();
}

function reload() {
  items = [];
  showItems();
  return load();
}

function openCategory(id) {
  view.category = id;
  history.replaceState(null, "", `#${new URLSearchParams({ category: id })}`);
  showCategories();
  $("categories").querySelector("[aria-pressed=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
  return reload();
}

function stepCategory(step) {
  const ids = ["", ...session.state.categories.map((each) => each.id)];
  openCategory(ids.at((ids.indexOf(view.category) + step) % ids.length));
}

function say(message, failed = false) {
  $("saved").textContent = message;
  $("saved").className = failed ? "failed" : "";
}

// Saves go one after another, and a word shows its verdict only once the server has it on disk.
function save(makeChanges, message, onSaved = (changes) => undoStack.push(changes)) {
  unsaved += 1;
  saving = saving.then(async () => {
    let changes = [];
    try {
      changes = await makeChanges();
      if (!changes.length) return;
      const result = await api("/api/decisions", changes);
      for (const change of result.changes) for (const item of items) if (same(item, change)) item.decision = change.after;
      onSaved(result.changes);
      sessionStorage.setItem(undoKey, JSON.stringify(undoStack.slice(-500)));
      showState(result.state);
      say(`Saved: ${message(result.changes)}`);
    } catch (error) {
      say(`Not saved: ${error.message}`, true);
    } finally {
      unsaved -= 1;
      for (const item of items) if (!unsaved || changes.some((change) => same(item, change))) item.pending = false;
      showItems();
    }
    if (isQueue() && items.length - cursor < 15) load(true);
  });
}

const change = (item, after) => ({ word: item.word, category: item.category, before: item.decision ?? null, after });

async function acceptance(word, category) {
  const found = await api(`/api/queue?${new URLSearchParams({ category, search: word })}`);
  return change({ word, category, decision: found.find((each) => each.word === word)?.decision }, true);
}

function decideCurrent(makeChanges, verb) {
  const item = items[cursor];
  if (!item) return;
  item.pending = true;
  moveTo(cursor + 1);
  save(() => makeChanges(item), (changes) => `${verb} “${item.word}” in ${labelOf(changes.at(-1).category)}`);
}

function move() {
  const item = items[cursor];
  if (!item) return;
  const first = [...item.rivals.map(([id]) => id), categoryOf(item.category).opposite];
  pick({ title: `Move “${item.word}” to`, first, except: item.category }, (category) =>
    decideCurrent(async () => [change(item, false), await acceptance(item.word, category)], "moved"));
}

function add() {
  pick({ title: "Add a word", first: [view.category], withWord: true }, (category, word) =>
    save(async () => [await acceptance(word, category)], ([added]) => `added “${added.word}” to ${labelOf(category)}`));
}

function undo() {
  const reversed = () => (undoStack.pop() ?? []).map((each) => ({ ...each, before: each.after, after: each.before }));
  save(reversed, ([first]) => `undid the decision on “${first.word}”`, ([first]) => {
    const index = items.findIndex((item) => same(item, first));
    if (index >= 0) cursor = index;
    else load(true);
  });
}

function toggleDecided() {
  $("show-decided").ariaPressed = view.decided = !view.decided;
  reload();
}

function openTab(name) {
  for (const button of document.querySelectorAll("[data-tab]")) {
    button.ariaPressed = button.dataset.tab === name;
    $(button.dataset.tab).hidden = button.dataset.tab !== name;
  }
  ({ text: $("pasted"), export: $("format") })[name]?.focus();
  if (name === "text" && $("pasted").value) highlight();
}

const accept = () => decideCurrent((item) => [change(item, true)], "accepted");
const reject = () => decideCurrent((item) => [change(item, false)], "rejected");
const TAB_KEYS = { 1: () => openTab("review"), 2: () => openTab("text"), 3: () => openTab("export") };
const KEYS = {
  a: accept, r: reject, m: move, n: add, u: undo, d: toggleDecided, "/": () => $("search").select(),
  arrowdown: () => moveTo(cursor + 1), j: () => moveTo(cursor + 1), arrowup: () => moveTo(cursor - 1), k: () => moveTo(cursor - 1),
  arrowright: () => stepCategory(1), arrowleft: () => stepCategory(-1),
  escape: () => { if ($("search").value) { $("search").value = ""; reload(); } },
};

function onKey(event) {
  if ($("dialog").open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches("input, textarea, select") && !$("dialog").contains(event.target)) {
    const leavesSearch = event.target === $("search") && ["Enter", "ArrowDown"].includes(event.key);
    if (event.key === "Escape" || leavesSearch) event.target.blur();
    if (event.key !== "Escape") return;
  }
  const action = TAB_KEYS[event.key] ?? ($("review").hidden ? null : KEYS[event.key.toLowerCase()]);
  if (!action) return;
  event.preventDefault();
  // A key held down must not decide a run of words that nobody has read.
  if (!(event.repeat && [accept, reject].includes(action))) action();
}

async function poll() {
  try {
    const state = await api("/api/state"), isNewModel = state.version !== session.state.version;
    if (!unsaved) showState(state);
    if (isNewModel) await load(true);
  } catch (error) {
    showState({ ...session.state, notice: `Offline: ${error.message}` });
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

showState(await api("/api/state"));
undoKey = `undo:${session.state.file}`;
undoStack = JSON.parse(sessionStorage.getItem(undoKey) ?? "[]");
setUpTools(session.state);
for (const [id, action] of Object.entries({ accept, reject, move, undo, add, "show-decided": toggleDecided })) $(id).onclick = action;
for (const button of document.querySelectorAll("[data-tab]")) button.onclick = () => openTab(button.dataset.tab);
$("search").addEventListener("input", reload);
document.addEventListener("keydown", onKey);
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
await openCategory(categoryOf(view.category) ? view.category : "");
poll();

// The tabs beside the queue: trying a text, and exporting.
import { $, api, barRow, colourOf, element, labelOf, request } from "./common.js";

export async function highlight() {
  const text = $("pasted").value;
  const result = await api("/api/highlight", text).catch((error) => ({ parts: [{ text: error.message }], scores: [] }));
  if (text !== $("pasted").value) return;
  $("highlighted").replaceChildren(...result.parts.map((part) => {
    if (!part.note) return part.text;
    const mark = element("mark", { title: part.note }, part.text);
    mark.classList.toggle("negated", part.negated);
    if (part.category) {
      mark.classList.add(colourOf(part.category));
      mark.dataset.label = labelOf(part.category);
    }
    return mark;
  }));
  const shown = result.scores.filter(([, value]) => value).slice(0, 8);
  $("text-scores").replaceChildren(
    ...shown.flatMap(([id, value]) => barRow(labelOf(id), value, value / shown[0][1], colourOf(id))));
}

async function download(event) {
  event.preventDefault();
  const say = (...notes) => $("export-notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
  say("Writing…");
  try {
    const query = new URLSearchParams({ format: $("format").value, threshold: $("threshold").value });
    const response = await request(`/api/export?${query}`);
    const { name, notes } = JSON.parse(decodeURIComponent(response.headers.get("X-Export")));
    element("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
    say(`Downloaded ${name}.`, ...notes);
  } catch (error) {
    say(`Not exported: ${error.message}`);
  }
}

export function setUpTools(state) {
  $("file").textContent = state.file;
  $("format").append(...[...state.formats, "queue"].map((name) => element("option", {}, name)));
  $("pasted").addEventListener("input", highlight);
  $("export-form").addEventListener("submit", download);
}

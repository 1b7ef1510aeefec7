// The dialog that asks for a category, and for a word when one is being added.
import { $, element, session } from "./common.js";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function pick({ title, first, except, withWord }, chosen) {
  const rank = (category) => (first.includes(category.id) ? first.indexOf(category.id) : first.length);
  const choices = session.state.categories.filter((each) => each.id !== except).sort((a, b) => rank(a) - rank(b));
  const list = $("dialog-category");
  const filter = () => {
    const typed = plain($("dialog-filter").value);
    const found = choices.filter((each) => plain(`${each.label} ${each.id}`).includes(typed));
    found.sort((a, b) => plain(b.label).startsWith(typed) - plain(a.label).startsWith(typed));
    list.replaceChildren(...found.map((each) => element("option", { value: each.id }, each.label)));
    list.selectedIndex = 0;
  };
  $("dialog-title").textContent = title;
  $("dialog-word").hidden = !withWord;
  $("dialog-word").value = $("dialog-filter").value = "";
  $("dialog-filter").oninput = filter;
  $("dialog").onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && event.target !== list) {
      event.preventDefault();
      list.selectedIndex = Math.max(0, Math.min(list.length - 1, list.selectedIndex + step));
    }
  };
  $("dialog").querySelector("form").onsubmit = (event) => {
    const word = $("dialog-word").value.trim();
    document.activeElement.blur();
    if (event.submitter.value && list.value && (word || !withWord)) chosen(list.value, word);
  };
  filter();
  $("dialog").showModal();
  $(withWord ? "dialog-word" : "dialog-filter").focus();
}

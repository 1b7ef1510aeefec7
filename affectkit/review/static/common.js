// Users' words reach the page only as text nodes, never as markup.
export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function bar(value, className = "") {
  const fill = element("i");
  fill.style.width = `${100 * Math.min(1, Math.abs(value))}%`;
  return element("span", { className: `bar ${className}` }, fill);
}

export const barRow = (label, value, share = value, className = "") => [
  element("bdi", {}, label), bar(share, className), element("span", {}, value.toFixed(2)),
];

export async function request(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, body === undefined ? {} : post).catch(() => {
    throw new Error("the server does not answer. Start `affectkit review` again.");
  });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  return response;
}

export const api = async (path, body) => (await request(path, body)).json();

export const session = { state: null };
export const categoryOf = (id) => session.state.categories.find((each) => each.id === id);
export const labelOf = (id) => categoryOf(id)?.label ?? id;
export const colourOf = (id) => `c${session.state.categories.indexOf(categoryOf(id)) % 10}`;

// Laying out whole lists again is most of what a decision would cost, so unchanged children stay.
export function patch(parent, nodes) {
  const earlier = [...parent.children];
  nodes.forEach((node, index) => {
    if (!earlier[index]) parent.append(node);
    else if (!earlier[index].isEqualNode(node)) earlier[index].replaceWith(node);
  });
  for (const node of earlier.slice(nodes.length)) node.remove();
}

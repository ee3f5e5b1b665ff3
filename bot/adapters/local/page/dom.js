export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** `text` as children, with what `pattern` captures in spans of this class. */
export function marked(text, pattern, className) {
  return text.split(pattern).map((part, at) => (at % 2 ? element("span", { className }, part) : part));
}

export function fromTemplate(id) {
  return document.importNode(document.getElementById(id).content, true);
}

/** Give `parent` exactly `count` children, keeping those it has, and return them. */
export function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  while (parent.children.length < count) parent.append(make());
  return [...parent.children];
}

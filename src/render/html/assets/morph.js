// @ts-check
// Changes a part of the page in place, so that its scrolling, its focus and its open folds survive.

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/**
 * Makes `target` like `source`, whose nodes it may take.
 * @param {Node} target
 * @param {Node} source
 */
export function morph(target, source) {
  if (target.isEqualNode(source)) {
    return;
  }
  if (target instanceof Element && source instanceof Element) {
    for (const name of target.getAttributeNames()) {
      if (name !== "open" && !source.hasAttribute(name)) {
        target.removeAttribute(name);
      }
    }
    for (const { name, value } of source.attributes) {
      target.setAttribute(name, value);
    }
  }
  target.nodeValue = source.nodeValue;
  morphChildren(target, source);
}

/**
 * Morphs the children. A child with an id is matched by its id, and any other by its position.
 * @param {Node} target
 * @param {Node} source
 */
export function morphChildren(target, source) {
  const old = Array.from(target.childNodes);
  let next = 0;
  for (const fresh of Array.from(source.childNodes)) {
    const id = idOf(fresh);
    const at = id === "" ? next : old.findIndex((node) => idOf(node) === id);
    const match = at >= next ? old[at] : undefined;
    if (match && match.nodeName === fresh.nodeName && idOf(match) === id) {
      old.slice(next, at).forEach((node) => node.remove());
      next = at + 1;
      morph(match, fresh);
    } else {
      target.insertBefore(fresh, old[next] || null);
    }
  }
  old.slice(next).forEach((node) => node.remove());
}

// Describes elements, and brings the document in line with a description.
// Strings only ever become text nodes, and elements are kept, so focus and scrolling survive.

const SVG = 'http://www.w3.org/2000/svg';
const LIVE_PROPERTIES = new Set(['value', 'checked']);

/** @type {WeakMap<Node, VNode>} */
const described = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in `button.primary`.
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  if (props.class) classes.push(props.class);
  return {
    tag,
    identity: `${tag} ${props.key ?? classes[0]}`,
    props: { ...props, class: classes.join(' ') || undefined },
    children: flatten(children),
  };
}

/**
 * @param {Element} parent
 * @param {Child} content
 * @param {() => void} afterEvent Runs after every handler.
 */
export function patch(parent, content, afterEvent) {
  const wanted = flatten(content);
  const present = [...parent.childNodes];
  const isInOrder =
    present.length === wanted.length &&
    present.every((node, place) => identity(described.get(node)) === identity(wanted[place]));
  const nodes = isInOrder ? present : rearrange(parent, present, wanted);
  nodes.forEach((node, place) => {
    const child = wanted[place];
    if (typeof child !== 'string') update(/** @type {Element} */ (node), child, afterEvent);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** The open dialog, or else the page. All outside a dialog is inert, and is not read aloud. */
export function foreground() {
  return document.querySelector('dialog[open]') ?? document.body;
}

/**
 * @param {Child} content
 * @param {(VNode | string)[]} [flat]
 */
function flatten(content, flat = []) {
  if (Array.isArray(content)) for (const part of content) flatten(part, flat);
  else if (typeof content === 'number') flat.push(String(content));
  else if (content) flat.push(content);
  return flat;
}

/** @param {VNode | string | undefined} child */
function identity(child) {
  return typeof child === 'object' ? child.identity : 'text';
}

/**
 * Gives `parent` one node for each wanted child, in order.
 * @param {Element} parent
 * @param {ChildNode[]} present
 * @param {(VNode | string)[]} wanted
 */
function rearrange(parent, present, wanted) {
  const spare = byIdentity(present);
  const nodes = wanted.map((child) => spare.get(identity(child))?.shift() ?? create(parent, child));
  for (const node of [...spare.values()].flat()) node.remove();

  // A node that moves is styled and laid out afresh, and loses the focus.
  const staying = longestInOrder(nodes, present);
  /** @type {ChildNode | null} */
  let next = null;
  for (const node of [...nodes].reverse()) {
    if (!staying.has(node)) parent.insertBefore(node, next);
    next = node;
  }
  return nodes;
}

/** @param {ChildNode[]} nodes */
function byIdentity(nodes) {
  /** @type {Map<string, ChildNode[]>} */
  const groups = new Map();
  for (const node of nodes) {
    const name = identity(described.get(node));
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(node);
  }
  return groups;
}

/**
 * As many of `nodes` as can be found in the same order in `present`.
 * @param {ChildNode[]} nodes
 * @param {ChildNode[]} present
 */
function longestInOrder(nodes, present) {
  /** @typedef {{ node: ChildNode, place: number, before?: Run }} Run */
  /** @type {Run[]} For each length, the run of that length that ends soonest. */
  const runs = [];
  const places = new Map(present.map((node, place) => [node, place]));
  for (const node of nodes) {
    const place = places.get(node);
    if (place === undefined) continue;
    let length = runs.length;
    while (length > 0 && runs[length - 1].place > place) length -= 1;
    runs[length] = { node, place, before: runs[length - 1] };
  }
  const found = new Set();
  for (let run = runs.at(-1); run; run = run.before) found.add(run.node);
  return found;
}

/**
 * @param {Element} parent
 * @param {VNode | string} child
 */
function create(parent, child) {
  if (typeof child === 'string') return document.createTextNode(child);
  const drawn = child.tag === 'svg' || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {Element & Record<string, any>} element
 * @param {VNode} node
 * @param {() => void} afterEvent
 */
function update(element, node, afterEvent) {
  if (described.get(element) === node) return;
  const before = described.get(element)?.props ?? {};
  described.set(element, node);
  // Children first: a select can only take a value that one of its options has.
  patch(element, node.children, afterEvent);

  for (const name of Object.keys({ ...before, ...node.props })) {
    const value = node.props[name];
    if (name.startsWith('on')) {
      element[name] = (/** @type {Event} */ event) => {
        value?.(event);
        afterEvent();
      };
    } else if (LIVE_PROPERTIES.has(name)) {
      if (element[name] !== value || node.tag === 'option') element[name] = value ?? '';
    } else if (name !== 'key' && value !== before[name]) {
      // The content security policy allows no `style` attribute.
      if (name.startsWith('--')) element.style.setProperty(name, value ?? '');
      else setAttribute(element, name, value);
    }
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const spelledOut = name.startsWith('aria-');
  if (value === undefined || (value === false && !spelledOut)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelledOut ? '' : String(value));
}

/** Strings become text nodes, never markup, so a name from a file or a link is safe to show. */
export type Child = Node | string | false | undefined;

type Tag = keyof HTMLElementTagNameMap;

/** An element's properties, less those that parse markup. */
type Properties<Name extends Tag> = Partial<Omit<HTMLElementTagNameMap[Name], 'innerHTML' | 'outerHTML' | 'srcdoc'>>;

/** Builds an element: `element('p', { className: 'note' }, 'Hello')`. */
export function element<Name extends Tag>(
  name: Name,
  properties: Properties<Name> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function button(label: Child, onClick: () => void, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick: onClick }, label);
}

/** Cheap enough for every frame: it leaves the page alone unless the text differs. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

// What the adapter runs in a page. Each function is sent as text, so it may use nothing else from this file.

/** Notes errors and downloads, of which WebDriver tells nothing. */
export function listen() {
  if (window.heard) return;
  const heard = (window.heard = { errors: [], downloads: [] });
  addEventListener("error", ({ error }) => error && heard.errors.push(`${error}`));
  addEventListener("unhandledrejection", ({ reason }) => heard.errors.push(`${reason}`));
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) heard.downloads.push({ href: this.href });
    else HTMLElement.prototype.click.call(this);
  };
}

/**
 * The elements at the end of a locator's steps. As in Playwright, each step sees into shadow roots, a role skips what
 * is hidden, and a name matches in part unless it is `exact`.
 */
export function find(steps) {
  const TAGS = { button: "button", dialog: "dialog", section: "region" };
  const below = (root) => [
    ...(root.shadowRoot ? below(root.shadowRoot) : []),
    ...[...root.children].flatMap((child) => [child, ...below(child)]),
  ];
  const labelOf = (element) => element.getAttribute("aria-label") ?? element.labels?.[0]?.textContent;
  const isNamed = (text, { name, exact }) =>
    exact ? text.trim() === name : text.replace(/\s+/g, " ").toLowerCase().includes(name.toLowerCase());
  const fits = (element, step) => {
    if (step.css) return element.matches(step.css);
    if (!step.role) return isNamed(labelOf(element) ?? "", step);
    if ((element.getAttribute("role") ?? TAGS[element.localName]) !== step.role) return false;
    const isShown = element.checkVisibility({ visibilityProperty: true });
    return isShown && (!step.name || isNamed(labelOf(element) ?? element.textContent, step));
  };
  const follow = (roots, step) =>
    step.isFirst ? roots.slice(0, 1) : [...new Set(roots.flatMap(below))].filter((element) => fits(element, step));
  return steps.reduce(follow, [document]);
}

/** Scrolls to an element, and gives its middle if it lies still there and would take a click. */
export async function aimAt(element) {
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const isHit = ({ x, y }) => element.contains(element.getRootNode().elementFromPoint(x, y));
  if (!isHit(middle())) element.scrollIntoView({ block: "center", behavior: "instant" });
  const before = middle();
  // A window that another covers may get no frames.
  await new Promise((done) => setTimeout(done, 50));
  const { x, y } = middle();
  return x === before.x && y === before.y && isHit(before) && !element.disabled && before;
}

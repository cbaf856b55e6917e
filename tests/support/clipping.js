// What a reader could not read on the screen as it stands. A board that is meant to be
// panned says so with `data-pans`. Only what users typed, in <bdi>, may end in an ellipsis.
() => {
  const SLACK = 1.5;
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const problems = new Set();
  const name = (element) =>
    `<${[element.localName, ...element.classList].join(".")}> ` +
    JSON.stringify((element.ariaLabel ?? element.textContent).trim().slice(0, 30));
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".spoken, svg, option");
  const overhangsX = (box, frame) =>
    box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const overhangsY = (box, frame) =>
    box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  /** Reports what cuts the box off. Returns what it scrolls or floats with. */
  function follow(element, box, from) {
    let [movesX, movesY, pane] = [false, false, undefined];
    for (let each = from; each && each !== document.body; each = each.parentElement) {
      const style = getComputedStyle(each);
      const frame = each.getBoundingClientRect();
      if (style.textOverflow === "ellipsis" && element.closest("bdi")) return undefined;
      const hides = (overflow) => overflow === "hidden" || overflow === "clip";
      if (each.matches("[data-pans]")) return each;
      if (
        (!movesX && hides(style.overflowX) && overhangsX(box, frame)) ||
        (!movesY && hides(style.overflowY) && overhangsY(box, frame))
      ) {
        problems.add(`${name(element)} is cut off by ${name(each)}`);
        return undefined;
      }
      movesX ||= /auto|scroll/.test(style.overflowX);
      movesY ||= /auto|scroll/.test(style.overflowY);
      if (movesY || /fixed|sticky/.test(style.position)) pane ??= each;
      if (style.position === "fixed") break;
    }
    if (!movesX && overhangsX(box, { left: 0, right: document.documentElement.clientWidth }))
      problems.add(`${name(element)} is off the screen`);
    return pane ?? layer;
  }

  const pen = document.createElement("canvas").getContext("2d");
  function checkLabel(field, text, arrow) {
    const style = getComputedStyle(field);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (pen.measureText(text).width > room - arrow + SLACK)
      problems.add(`${JSON.stringify(text)} does not fit in its <${field.localName}>`);
  }

  for (const element of [document.documentElement, layer, ...layer.querySelectorAll("*")]) {
    if (!isShown(element)) continue;
    const style = getComputedStyle(element);
    const scrolls = /auto|scroll/.test(style.overflowY) || element === document.documentElement;
    if (scrolls && !element.matches("[data-pans]")) {
      if (element.scrollWidth > element.clientWidth + SLACK)
        problems.add(`${name(element)} scrolls sideways`);
      if (element.clientHeight < 44 && element.scrollHeight > element.clientHeight + SLACK)
        problems.add(`${name(element)} is too low to scroll in`);
    }
    if (element.matches("button, a, input, select"))
      follow(element, element.getBoundingClientRect(), element.parentElement);
    if (element.matches("select"))
      checkLabel(element, element.selectedOptions[0]?.text ?? "", style.appearance === "none" ? 0 : 16);
    if (element.matches(":placeholder-shown")) checkLabel(element, element.placeholder, 0);
  }

  const lines = [];
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !isShown(element)) continue;
    range.selectNode(texts.currentNode);
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const middle = (top + bottom) / 2;
      const box = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      const pane = follow(element, box, element);
      if (!pane) continue;
      const frame = element.closest("button, .button")?.getBoundingClientRect();
      if (frame && (overhangsX(box, frame) || overhangsY(box, frame)))
        problems.add(`${name(element)} spills out of its button`);
      lines.push({ element, box, pane });
    }
  }
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const [a, b] = [one.box, other.box];
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (one.pane === other.pane && width > SLACK && height > SLACK)
        problems.add(`${name(one.element)} overlaps ${name(other.element)}`);
    }
  });
  return [...problems];
}

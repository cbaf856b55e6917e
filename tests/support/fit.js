// What keeps a screen from fitting: small text, and any of the `wanted` parts that is out of view.
(wanted) => {
  const problems = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    const text = texts.currentNode.data.trim();
    if (!text || !element.checkVisibility() || element.closest(".spoken, svg")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) problems.add(`"${text}" is ${size} px`);
  }
  for (const selector of wanted) {
    const element = document.querySelector(selector);
    const { left, right, top, bottom, height } = element?.getBoundingClientRect() ?? {};
    const middle = (left + right) / 2;
    // Whatever scrolls, clips or covers it would be hit in its place.
    const isSeen = (y) => element.contains(document.elementFromPoint(middle, y));
    if (!height || left < 0 || right > innerWidth || !isSeen(top + 2) || !isSeen(bottom - 2))
      problems.add(`${selector} is not all in view`);
  }
  return [...problems];
}

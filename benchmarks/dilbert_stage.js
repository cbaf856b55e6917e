// Runs in the page. It plays by the screen's own controls, hurries nothing, and notes what it could see.
(thinkingMs) => {
  const SAMPLE_MS = 50;
  const find = (selector) => [...document.querySelectorAll(selector)];
  const notes = { longestSeen: {}, waits: [], waitsFromTap: [], questions: 0, needless: 0, rolls: 0 };
  let seenSince = new Map();

  function isFullyVisible(element) {
    const box = element.getBoundingClientRect();
    if (!box.height || box.top < 0 || box.bottom > innerHeight) return false;
    for (let each = element; each; each = each.parentElement) {
      const [style, frame] = [getComputedStyle(each), each.getBoundingClientRect()];
      const isCut = box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
      if (style.opacity < 0.9 || (style.overflowY !== "visible" && isCut)) return false;
    }
    const middle = box.left + box.width / 2;
    const heights = [box.top + 2, box.top + box.height / 2, box.bottom - 2];
    return heights.every((y) => element.contains(document.elementFromPoint(middle, y)));
  }

  setInterval(() => {
    const now = performance.now();
    const numbers = find("[data-events]")
      .filter(isFullyVisible)
      .flatMap((element) => element.dataset.events.split(" "));
    seenSince = new Map(numbers.map((number) => [number, seenSince.get(number) ?? now]));
    for (const [number, since] of seenSince)
      notes.longestSeen[number] = Math.max(notes.longestSeen[number] ?? 0, now - since);
  }, SAMPLE_MS);

  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const tap = async (element) => (element.click(), await sleep(SAMPLE_MS));

  async function move(hasPlayed) {
    const [memo] = find(".page-memos [data-memo]:enabled");
    if (memo && !hasPlayed) {
      await tap(memo);
      while (find("dialog").length) await tap(find("dialog .options button")[0]);
      return;
    }
    const lit = find(".spot.is-lit");
    const wanted = (kind) =>
      lit.find(({ dataset }) => find(`[data-room="${dataset.place}"][data-wanted=${kind}]`).length);
    await tap(wanted("frees") ?? wanted("mine") ?? wanted("theirs") ?? lit[0]);
    await tap(find(".page-now .buttons .primary")[0]);
  }

  async function play() {
    let [lastTap, turnOver, deciding, hasPlayed] = [undefined, undefined, 0, false];
    while (!find(".is-ending").length) {
      const [task, now] = [find(".desk")[0]?.dataset.task, performance.now()];
      const isMyTurn = find(".scores .is-me.is-moving").length > 0;
      if (!isMyTurn && lastTap) turnOver ??= now;
      if (isMyTurn && turnOver && (task === "move" || task === "discard")) {
        notes.waits.push(now - turnOver - deciding);
        notes.waitsFromTap.push(now - lastTap - deciding);
        [turnOver, deciding, hasPlayed] = [undefined, 0, false];
      }
      if (task) {
        const controls = ".page-now button:enabled:not([aria-haspopup], .to-hand *), .spot.is-lit, .page-memos [data-memo]:enabled";
        notes.questions++;
        notes.needless += find(controls).length < 2;
        await sleep(thinkingMs);
        if (task === "move") await move(hasPlayed);
        else if (task === "discard") await tap(find(".page-memos [data-memo]:enabled")[0]);
        else await tap(find(".page-now button:enabled")[0]);
        if (task === "discard") await tap(find("dialog .options button")[0]);
        hasPlayed ||= task === "move";
      } else if (find(".roll").length) {
        notes.rolls++;
        await sleep(thinkingMs / 2);
        await tap(find(".roll")[0]);
      } else {
        await sleep(SAMPLE_MS);
        continue;
      }
      if (turnOver) deciding += performance.now() - now;
      else lastTap = performance.now();
    }
    window.notes = notes;
  }
  play();
}

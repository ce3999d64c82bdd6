// Each .reel lists its frames, with the board of each in data-rows. The controls choose one to draw.
function draw(svg, rows) {
  svg.setAttribute("aria-label", `Rows from the top: ${rows.join(" ")}`);
  svg.querySelectorAll("g").forEach((group, y) => {
    for (const old of group.querySelectorAll("rect")) old.remove();
    const settled = rows[y].includes(".") ? "filled" : "going";
    const cell = (mark, x) =>
      mark === "." ? "" : `<rect class="${mark === "@" ? "moving" : settled}" x="${x}.05" y=".05" width=".9" height=".9" rx=".12"/>`;
    group.insertAdjacentHTML("beforeend", [...rows[y]].map(cell).join(""));
  });
}

// Marks one child of a list, and scrolls the list to it without moving the page.
function mark(list, child) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!child) return;
  child.setAttribute("aria-current", "step");
  list.scrollTop = child.offsetTop - (list.clientHeight - child.offsetHeight) / 2;
}

for (const reel of document.querySelectorAll(".reel")) {
  const find = (selector) => reel.querySelector(selector);
  const [list, pieces, slider, play] = [".frames", ".pieces", "input", "[name=play]"].map(find);
  const frames = [...list.children];
  const last = frames.length - 1;
  let at = 0;
  let timer = null;

  function show(index) {
    at = Math.min(Math.max(index, 0), last);
    const { rows, points, placed } = frames[at].dataset;
    draw(find("svg"), rows.split(","));
    find("figcaption").textContent = frames[at].firstChild.textContent;
    find(".score b").textContent = points;
    slider.value = at;
    mark(list, frames[at]);
    mark(pieces, at < last && pieces.children[placed - 1]);
  }

  function stop() {
    clearTimeout(timer);
    timer = null;
    play.textContent = "Play";
  }

  function advance() {
    show(at === last ? 0 : at + 1);
    if (at === last) return stop();
    timer = setTimeout(advance, find("select").value);
    play.textContent = "Pause";
  }

  function go(index) {
    stop();
    show(index);
  }

  play.onclick = () => (timer ? stop() : advance());
  find("[name=back]").onclick = () => go(at - 1);
  find("[name=step]").onclick = () => go(at + 1);
  slider.oninput = () => go(slider.valueAsNumber);
  frames.forEach((frame, index) => (frame.onclick = () => go(index)));
  show(0);
}

// Turns the headings of each table.sortable into buttons. A cell sorts by its data-value, or else by its text.
const collator = new Intl.Collator(undefined, { numeric: true });

function compare(one, other) {
  if ("value" in one.dataset) return one.dataset.value - other.dataset.value;
  return collator.compare(one.textContent, other.textContent);
}

function sortBy(table, heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of heading.parentNode.cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const body = table.tBodies[0];
  const cell = (row) => row.cells[heading.cellIndex];
  body.append(...[...body.rows].sort((one, other) => sign * compare(cell(one), cell(other))));
}

for (const table of document.querySelectorAll("table.sortable")) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}

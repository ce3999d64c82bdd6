// Sends each form as a change, and keeps this tab's changes so that they can be undone.
const done = JSON.parse(sessionStorage.getItem(location.host) ?? "[]");
const notice = document.querySelector("#status");
let isBusy = false;

function say(text, isBad) {
  notice.textContent = text;
  notice.className = isBad ? "bad" : "quiet";
}

async function send(change) {
  if (isBusy) return false;
  isBusy = true;
  say([...change.add, ...change.remove].some((it) => it.choose) ? "Grading…" : "Saving…");
  const reply = await fetch("change", { method: "POST", body: JSON.stringify(change) }).catch(() => null);
  if (reply?.ok) return true;
  say(reply ? await reply.text() : "Not saved: gabarito review has stopped.", true);
  isBusy = false;
  return false;
}

function go(page, words) {
  sessionStorage.setItem(location.host, JSON.stringify(done));
  sessionStorage.setItem("said", words);
  if (page && page !== location.pathname) location.assign(page);
  else location.reload();
}

async function make(change, then) {
  if (!(await send(change))) return;
  done.push({ change, page: location.pathname });
  go(then, "Saved.");
}

async function undo() {
  const { change, page } = done.at(-1);
  if (await send({ add: change.remove, remove: change.add })) {
    done.pop();
    go(page, "Undone.");
  } else if (!isBusy) {
    // An entry that was edited by hand must not bar the way to the earlier ones.
    done.unshift(done.pop());
  }
}

function entries(form) {
  const data = new FormData(form);
  const { how, mark, ...fields } = Object.fromEntries([...data].filter(([, value]) => value !== ""));
  if (how) fields[how] = mark;
  if (form.dataset.kind === "choose") fields.files = data.getAll("files");
  const all = form.dataset.kind === "waive" ? [fields] : data.getAll("who").map((who) => ({ ...fields, who }));
  return all.map((it) => ({ [form.dataset.kind]: it }));
}

addEventListener("submit", (event) => {
  event.preventDefault();
  const add = entries(event.target);
  if (add.length) make({ add, remove: [] }, event.target.dataset.then);
  else say("Tick at least one submission.", true);
});

addEventListener("click", ({ target }) => {
  if (target.closest("#undo") && done.length) undo();
  if (target.dataset.remove) make({ add: [], remove: [JSON.parse(target.dataset.remove)] });
  if (target.dataset.function) {
    document.querySelector("select[name=function]").value = target.dataset.function;
    document.querySelector("[name=mark]").focus();
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  const isTyping = event.target.matches("input:not([type=checkbox]), select");
  const control = [...document.querySelectorAll("[data-key]")].find((it) => it.dataset.key === event.key);
  if (!control || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});

document.querySelector("#undo").disabled = !done.length;
say(sessionStorage.getItem("said") ?? "");
sessionStorage.removeItem("said");

// Elements, plain tables, and the reader's choices, which live in the address.
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children.filter((child) => child !== null && child !== undefined));
  return made;
}
const styled = (tag, className, ...children) => Object.assign(element(tag, ...children), { className });

function fillTable(table, rows) {
  const cells = (row) => row.map((cell) => element("td", ...[cell].flat()));
  table.tBodies[0].replaceChildren(...rows.map((row) => element("tr", ...cells(row))));
}

// The choices follow the # so that they survive a reload, Back, and being sent as a link.
const choices = () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
const followers = [];

// Calls `show` with some choices now, and whenever one of them changes.
function follow(names, show) {
  let seen;
  const update = () => {
    const now = names.map((name) => choices().get(name));
    if (JSON.stringify(now) !== seen) show(...now);
    seen = JSON.stringify(now);
  };
  followers.push(update);
  update();
}

// `at` is where a reload lands: the place linked to, or else the panel of the control that was used.
function choose(changes, control) {
  const at = control?.closest(".panel[id], section").id ?? changes.at;
  const address = `#${new URLSearchParams({ ...Object.fromEntries(choices()), ...changes, at })}`;
  if (address !== location.hash) history.pushState(null, "", address);
  for (const update of followers) update();
  if (changes.at) byId(changes.at)?.scrollIntoView();
}
addEventListener("hashchange", () => followers.forEach((update) => update()));

function link(text, changes) {
  return Object.assign(element("a", text), { href: `#${new URLSearchParams(changes)}` });
}
const productLink = (skc, text = skc) => link(text, { skc, at: "skcs" });

// A link within the page adds to the choices already made.
addEventListener("click", (event) => {
  const target = event.target.closest?.("a[href^='#']")?.getAttribute("href").slice(1);
  if (!target || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  choose(target.includes("=") ? Object.fromEntries(new URLSearchParams(target)) : { at: target });
});

// Fills a select with [value, text] pairs, and makes it the choice of its id.
function offer(select, options) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select.onchange = () => choose({ [select.id]: select.value }, select);
}

// The select's value once it shows the choice, or its first if it has no such option.
function chosen(select) {
  select.value = choices().get(select.id);
  if (select.selectedIndex < 0) select.selectedIndex = 0;
  return select.value;
}

// A table that is wider than the screen says so, at the edge where more is hidden.
const overflows = new ResizeObserver((changes) => changes.forEach(({ target }) => markOverflow(target.closest(".scroll"))));

function markOverflow(box) {
  if (!box) return;
  const hidden = box.scrollWidth - box.clientWidth;
  box.classList.toggle("more", hidden - box.scrollLeft > 2);
  box.previousElementSibling.hidden = hidden <= 2;
}

function watchOverflow(box) {
  box.before(styled("p", "swipe", words.swipe));
  box.onscroll = () => markOverflow(box);
  overflows.observe(box);
  overflows.observe(box.firstElementChild);
}
document.querySelectorAll(".scroll").forEach(watchOverflow);

byId("print-letter")?.addEventListener("click", () => {
  document.body.classList.add("letter-only");
  print();
});
addEventListener("afterprint", () => document.body.classList.remove("letter-only"));

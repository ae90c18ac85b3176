// The page's data, and how its figures are written. The scripts are joined into one module, this one first.
const byId = (id) => document.getElementById(id);
const packed = Uint8Array.from(atob(byId("data").textContent), (letter) => letter.charCodeAt(0));
const data = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();

const lists = Object.fromEntries(
  Object.entries(data.lists).map(([name, { columns, shown }]) => {
    const fields = Object.keys(columns);
    const record = (_, row) => Object.fromEntries(fields.map((field) => [field, columns[field][row]]));
    return [name, Array.from({ length: shown }, record)];
  }),
);
const indexBy = (rows, key) => new Map(rows.map((row) => [key(row), row]));
const products = indexBy(lists.products, (product) => product.skc);

const words = data.words;
const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
const term = (code) => own(words.terms, code) ?? code;
const label = (name, kind) => own(words.stand_ins[kind], name) ?? name;

// A sentence. One written as a [singular, plural] pair is chosen by the value `count`.
function say(key, values) {
  const sentence = Array.isArray(words[key]) ? words[key][values.count === 1 ? 0 : 1] : words[key];
  return sentence.replace(/{(\w+)}/g, (_, name) => values[name]);
}

function formatter(options) {
  const format = new Intl.NumberFormat(words.locale, { signDisplay: "negative", ...options }).format;
  // As text, 0.285 is a half and not just under one.
  return (value) => (value === null || value === undefined ? "–" : format(String(value)));
}
const whole = formatter({ maximumFractionDigits: 0 });
const tenths = formatter({ maximumFractionDigits: 1 });
const hundredths = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
const inFull = formatter({ maximumFractionDigits: 6 });
const quantity = (value) => (Math.abs(value) < 10 ? tenths : whole)(value);
const percent = formatter({ style: "percent", minimumFractionDigits: 1 });
const wholePercent = formatter({ style: "percent" });
const signed = (value, show) => (value > 0 && show(value) !== show(0) ? "+" : "") + show(value);

const dateFormats = Object.fromEntries(
  [["day", "numeric"], ["week", "numeric"], ["month", undefined]].map(([grain, day]) => [
    grain,
    new Intl.DateTimeFormat(words.locale, { year: "numeric", month: "short", day, timeZone: "UTC" }),
  ]),
);
const dateText = (day, grain = "day") => (day ? dateFormats[grain].format(new Date(day)) : "–");
const daysAfter = (start, days) => new Date(Date.parse(start) + days * 864e5).toISOString().slice(0, 10);
const spanText = ({ start_date: start, end_date: end }) =>
  start === end ? dateText(start) : `${dateText(start)} – ${dateText(end)}`;

// Text as it is searched: without case, accents or full-width forms.
const plainLetters = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", ı: "i" };
const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[ßæœøđłı]/g, (letter) => plainLetters[letter]).trim();

function matcher(query) {
  const wanted = fold(query).split(/\s+/);
  return (foldedText) => wanted.every((word) => foldedText.includes(word));
}

function scoreText({ wape, naive_wape: naive, beats_naive: beats }) {
  return say(beats ? "score_won" : "score_lost", { error: percent(wape), naive: percent(naive) });
}

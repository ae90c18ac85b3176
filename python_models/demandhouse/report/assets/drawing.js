// What every chart and table shares. The scripts are joined into one module, this one first.
const data = JSON.parse(document.getElementById("data").textContent);
const words = data.words;
const byId = (id) => document.getElementById(id);
const term = (code) => words.terms[code] ?? code;
const say = (key, values) => words[key].replace(/{(\w+)}/g, (_, name) => values[name]);

const colour = { ink: "#37475a", accent: "#14708a", band: "#14708a24", amber: "#d08a16", grey: "#b4bdc6" };

function formatter(options) {
  const format = new Intl.NumberFormat(words.locale, options).format;
  return (value) => (value === null ? "–" : format(value));
}
const whole = formatter({ maximumFractionDigits: 0, signDisplay: "negative" });
const tenths = formatter({ maximumFractionDigits: 1, signDisplay: "negative" });
const hundredths = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "negative" });
const quantity = (value) => (Math.abs(value) < 10 ? tenths : whole)(value);
const signed = (value, show) => (value > 0 && show(value) !== show(0) ? "+" : "") + show(value);
const percent = formatter({ style: "percent", minimumFractionDigits: 1, signDisplay: "negative" });

function dateText(day, grain) {
  const parts = { year: "numeric", month: "short", day: grain === "month" ? undefined : "numeric" };
  return new Date(day).toLocaleDateString(words.locale, { ...parts, timeZone: "UTC" });
}

// Plotly reads tags and entities in labels, so a user's text is escaped on its way there.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function fillTable(table, rows) {
  const cells = (row) => row.map((cell) => element("td", ...[cell].flat()));
  table.tBodies[0].replaceChildren(...rows.map((row) => element("tr", ...cells(row))));
}

// Shows the chosen item now, and whenever the choice changes.
function choose(select, items, label, show) {
  select.replaceChildren(...items.map((item) => new Option(label(item))));
  select.onchange = () => show(items[select.selectedIndex]);
  select.onchange();
}

function draw(chart, traces, { xaxis, yaxis, ...layout } = {}) {
  const axis = { automargin: true, fixedrange: true, zeroline: false, gridcolor: "#edf0f2", ticks: "", ticklabelstandoff: 6 };
  const font = { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#5d6b79" };
  Plotly.react(
    chart,
    traces,
    {
      font,
      margin: { l: 8, r: 8, t: 8, b: 8 },
      legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
      hoverlabel: { bgcolor: "white", font: { color: colour.ink }, namelength: -1 },
      xaxis: { ...axis, showgrid: false, ...xaxis },
      yaxis: { ...axis, rangemode: "tozero", ...yaxis },
      ...layout,
    },
    { displayModeBar: false, responsive: true },
  );
}

function line(name, x, y, style, more) {
  const mode = x.length > 1 ? "lines" : "markers";
  return { name, x, y, mode, line: { width: 2, ...style }, marker: { color: style.color }, ...more };
}

function band(x, low, high) {
  return line(words.range, [...x, ...x.toReversed()], [...high, ...low.toReversed()], { width: 0 }, {
    fill: "toself",
    fillcolor: colour.band,
    hoverinfo: "skip",
  });
}

// Paper is narrower than the screen, and Plotly redraws on a resize too late for the printer.
matchMedia("print").addEventListener("change", () => {
  for (const chart of document.querySelectorAll(".js-plotly-plot")) {
    Plotly.relayout(chart, { autosize: true });
  }
});

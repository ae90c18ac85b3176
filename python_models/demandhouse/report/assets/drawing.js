// What every chart shares.
const colour = { ink: "#37475a", accent: "#14708a", band: "#14708a24", amber: "#d08a16", red: "#b23a2e", grey: "#b4bdc6" };

// Plotly reads tags and entities in labels, so a user's text is escaped on its way there.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

// Text in lines of about this many letters, a Chinese character counting as two.
function wrapped(text, width) {
  const lines = [""];
  const size = (piece) => piece.length + (piece.match(/[\u2e80-\uffef]/g)?.length ?? 0);
  for (const piece of text.match(/[\u2e80-\uffef]|[^\s\u2e80-\uffef]{1,18}\s*|\s+/gu) ?? []) {
    if (size((lines.at(-1) + piece).trimEnd()) > width) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((each) => plain(each.trim()));
}

function draw(chart, traces, { xaxis, yaxis, ...layout } = {}) {
  const axis = { automargin: true, fixedrange: true, zeroline: false, gridcolor: "#edf0f2", ticks: "", ticklabelstandoff: 6 };
  const font = { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#5d6b79" };
  hideTooltip(chart);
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

// A tap leaves no pointer to move away, so its tooltip would outlast the figures that it shows.
function hideTooltip(chart) {
  if (chart.classList.contains("js-plotly-plot")) Plotly.Fx.unhover(chart);
}
addEventListener("pointerdown", (event) => {
  for (const chart of document.querySelectorAll(".chart")) if (!chart.contains(event.target)) hideTooltip(chart);
});

// Draws lines over periods or years. One unseen trace carries each one's tooltip, since Plotly's own
// would add the nearest point of every line, however far off. `describe` gives a tooltip's lines.
function drawWithTooltips(chart, x, traces, describe, { xaxis, yaxis, ...layout } = {}) {
  const top = traces.flatMap((trace) => trace.y).reduce((most, y) => Math.max(most, y), 1e-9);
  const tooltips = {
    name: "tooltips",
    x,
    y: x.map(() => top / 2),
    text: x.map((each) => describe(each).filter(Boolean).flatMap((text) => wrapped(text, 34)).join("<br>")),
    mode: "markers",
    marker: { opacity: 0 },
    hoverinfo: "text",
    showlegend: false,
  };
  draw(chart, [...traces.map((trace) => ({ ...trace, hoverinfo: "skip" })), tooltips], {
    hovermode: "x",
    hoverdistance: -1,
    xaxis: { showspikes: true, spikemode: "across", spikethickness: 1, spikedash: "dot", spikecolor: colour.grey, ...xaxis },
    yaxis: { range: [0, top * 1.06], tickformat: ",~f", ...yaxis },
    ...layout,
  });
}

// A tooltip's line for each trace that has a figure at this x.
function figuresAt(traces, x, show = (units) => `${quantity(units)} ${words.unit}`) {
  return traces.map(({ name, x: xs, y }) => {
    const value = y[xs.indexOf(x)] ?? null;
    return value !== null && say("named_figure", { name, figure: show(value) });
  });
}

const modelStyles = {
  published: { color: colour.accent, width: 3 },
  naive: { color: colour.amber, dash: "dash" },
  gmm: { color: colour.amber },
};

// The published model and its yardstick stand out. The others share one grey legend entry.
function modelLines(rows, x, y) {
  const others = rows.filter((row) => !(row.model in modelStyles));
  return [
    ...others.map((row, index) => line(words.other_models, row[x], row[y], { color: colour.grey, width: 1 }, {
      legendgroup: "others",
      legendrank: 2000,
      showlegend: index === 0,
      hovertemplate: `${term(row.model)}: %{y}<extra></extra>`,
    })),
    ...rows
      .filter((row) => row.model in modelStyles)
      .map((row) => line(term(row.model), row[x], row[y], modelStyles[row.model])),
  ];
}

// Paper is narrower than the screen, and Plotly redraws on a resize too late for the printer.
matchMedia("print").addEventListener("change", () => {
  for (const chart of document.querySelectorAll(".js-plotly-plot")) {
    Plotly.relayout(chart, { autosize: true });
  }
});

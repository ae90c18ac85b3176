// The accuracy, holiday, quote and regional charts.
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

function showErrors() {
  const level = byId("error-level").value;
  const rows = data.errors.filter((row) => row.level === level);
  // One wild model must not flatten the lines that matter.
  const top = Math.max(...rows.filter((row) => row.model in modelStyles).flatMap((row) => row.wapes));
  draw(byId("error-chart"), modelLines(rows, "horizons", "wapes"), {
    xaxis: { title: { text: words[`${level.split("_").at(-1)}_ahead`] }, tickformat: "d", dtick: Math.ceil(rows[0].horizons.length / 14) },
    yaxis: { tickformat: ".0%", range: [0, top * 1.3] },
  });
  const table = byId("models");
  fillTable(table, rows.map((row) => [term(row.model), percent(row.wape), signed(row.bias, percent)]));
  table.tBodies[0].rows[rows.findIndex((row) => row.model === "published")].className = "published";
}

// Rows are numbered, as two holidays may share a label.
function drawByHoliday(chart, trace, xaxis) {
  const labels = data.holidays.map((row) => `${plain(row.holiday.slice(0, 22))} · ${dateText(row.start, "month")}`);
  const y = labels.map((_, index) => index);
  chart.style.height = `${60 + 24 * y.length}px`;
  draw(chart, [{ ...trace, y }], {
    margin: { l: 8, r: 8, t: 44, b: 8 },
    xaxis: { side: "top", tickangle: 0, ...xaxis },
    yaxis: { tickvals: y, ticktext: labels, range: [y.length - 0.5, -0.5], showgrid: false },
  });
}

function drawUplift() {
  const x = data.holidays.map((row) => row.uplift);
  const [low, high] = [Math.min(0, ...x), Math.max(0, ...x)];
  const room = 0.3 * (high - low); // for the labels beside the bars
  drawByHoliday(byId("uplift-chart"), {
    type: "bar",
    orientation: "h",
    x,
    marker: { color: x.map((uplift) => (uplift < 0 ? colour.amber : colour.accent)) },
    texttemplate: "%{x:+.0%}",
    textposition: "outside",
    cliponaxis: false,
    hoverinfo: "skip",
  }, {
    range: [low - (low < 0 ? room : 0), high + room],
    showticklabels: false,
    zeroline: true,
    zerolinecolor: colour.grey,
  });
}

function drawCorrelations() {
  const method = byId("method").value;
  const factors = ["tag_price", "selling_price", "discount", "inventory", "age_days", "prior_units"].filter(
    (factor) => data.holidays.some((row) => row.correlations?.some((cell) => cell.factor === factor)),
  );
  byId("correlation-chart").style.minWidth = `${170 + 52 * factors.length}px`;
  const cells = data.holidays.map((row) =>
    factors.map((factor) => row.correlations?.find((cell) => cell.factor === factor && cell.method === method)),
  );
  const each = (read) => cells.map((row) => row.map(read));
  drawByHoliday(byId("correlation-chart"), {
    type: "heatmap",
    x: factors.map((factor) => term(factor).replace(" ", "<br>")),
    z: each((cell) => cell?.coefficient ?? null),
    text: each((cell) => (cell ? hundredths(cell.coefficient) + (cell.is_significant ? "*" : "") : "")),
    customdata: each((cell) => cell?.n),
    texttemplate: "%{text}",
    textfont: { size: 11, color: colour.ink },
    hovertemplate: "%{text}, n = %{customdata}<extra></extra>",
    hoverongaps: false,
    zmin: -1,
    zmax: 1,
    colorscale: [[0, "#e3a747"], [0.5, "#f7f7f5"], [1, "#5fb0c4"]],
    showscale: false,
    xgap: 2,
    ygap: 2,
  }, { type: "category" });
}

function drawAgainstDiagonal(id, xTitle, yTitle) {
  const axis = (text) => ({ title: { text, standoff: 12 }, range: [-0.01, 1.01], tickformat: ".0%" });
  const diagonal = line("", [0, 1], [0, 1], { color: colour.grey, dash: "dot", width: 1 }, {
    showlegend: false,
    hoverinfo: "skip",
  });
  draw(byId(`${id}-chart`), [diagonal, ...modelLines(data[id], "x", "y")], {
    xaxis: axis(xTitle),
    yaxis: axis(yTitle),
  });
}

function drawPriceCurve(quote) {
  const top = Math.max(...quote.expected_values);
  const mark = (name, price, style) => line(name, [price, price], [0, 1], { width: 1.5, ...style }, { hoverinfo: "name+x" });
  draw(byId("price-chart"), [
    line(words.win_probability, quote.prices, quote.probabilities, { color: colour.accent }),
    line(words[`expected_${quote.objective}`], quote.prices, quote.expected_values, { color: colour.amber }, { yaxis: "y2" }),
    mark(words.quoted_price, quote.quoted_price, { color: colour.grey, dash: "dot" }),
    mark(words.recommended_price, quote.recommended_price, { color: colour.ink, dash: "dash" }),
  ], {
    xaxis: { title: { text: words.price } },
    yaxis: { tickformat: ".0%", range: [0, 1] },
    yaxis2: {
      overlaying: "y",
      side: "right",
      range: [Math.min(0, ...quote.expected_values), top * 1.1],
      tickmode: "auto",
      tickformat: ",~f",
      ticklabelstandoff: 6,
      tickfont: { color: colour.amber },
      automargin: true,
      fixedrange: true,
      showgrid: false,
      zeroline: false,
    },
  });
}

function showRegion(region) {
  const column = (name) => region.forecast.map((row) => row[name]);
  draw(byId("region-chart"), [
    line(words.reported, region.years, region.demand, { color: colour.ink }),
    line(words.forecast, column("year"), column("demand"), { color: colour.accent, width: 2.6 }),
    band(column("year"), column("p10"), column("p90")),
  ], { hovermode: "x unified", xaxis: { tickformat: "d" }, yaxis: { tickformat: ",~f", hoverformat: ",.1~f" } });
  fillTable(byId("region-years"), region.forecast.map((row) => [
    row.year,
    quantity(row.demand),
    `${quantity(row.p10)} – ${quantity(row.p90)}`,
  ]));
}

for (const [id, show] of [["error-level", showErrors], ["method", drawCorrelations]]) {
  if (!byId(id)) continue;
  byId(id).onchange = show;
  show();
}
if (data.holidays.length) drawUplift();
if (byId("roc-chart")) drawAgainstDiagonal("roc", words.false_positives, words.true_positives);
if (byId("calibration-chart")) drawAgainstDiagonal("calibration", words.win_probability, words.share_won);
if (byId("quote")) choose(byId("quote"), data.price_curves, (quote) => quote.quote_id, drawPriceCurve);
if (byId("region")) choose(byId("region"), data.regions, (row) => row.region, showRegion);

// Holiday uplift, and the heat map of what goes with it.

// Rows are numbered, as two holidays may share a label.
function drawByHoliday(chart, traces, xaxis) {
  const names = data.holidays.map((row) => wrapped(`${row.holiday} · ${dateText(row.start, "month")}`, 28));
  const labels = names.map((lines) => lines.join("<br>"));
  const rowHeight = 10 + 14 * Math.max(...names.map((lines) => lines.length));
  const y = labels.map((_, index) => index);
  chart.style.height = `${60 + rowHeight * y.length}px`;
  draw(chart, traces.map((trace) => ({ ...trace, y })), {
    showlegend: false,
    margin: { l: 8, r: 8, t: 44, b: 8 },
    xaxis: { side: "top", tickangle: 0, ...xaxis },
    yaxis: { tickvals: y, ticktext: labels, range: [y.length - 0.5, -0.5], showgrid: false },
  });
}

function drawUplift() {
  const x = data.holidays.map((row) => row.uplift);
  const [low, high] = [Math.min(0, ...x), Math.max(0, ...x)];
  const room = (byId("uplift-chart").clientWidth < 450 ? 0.6 : 0.3) * (high - low); // for the labels beside the bars
  const common = { cliponaxis: false, hoverinfo: "skip" };
  drawByHoliday(byId("uplift-chart"), [
    { ...common, type: "bar", orientation: "h", x, marker: { color: x.map((uplift) => (uplift < 0 ? colour.amber : colour.accent)) } },
    // To the right of falls too, where the names leave them no room on the left.
    { ...common, mode: "text", textposition: "middle right", x: x.map((uplift) => Math.max(uplift, 0)), text: x.map((uplift) => ` ${signed(uplift, wholePercent)}`) },
  ], {
    range: [low, high + room],
    showticklabels: false,
    zeroline: true,
    zerolinecolor: colour.grey,
  });
}

function drawCorrelations(method) {
  const factors = ["tag_price", "selling_price", "discount", "inventory", "age_days", "prior_units"].filter(
    (factor) => data.holidays.some((row) => row.correlations?.some((cell) => cell.factor === factor)),
  );
  byId("correlation-chart").style.minWidth = `${200 + 56 * factors.length}px`;
  const cells = data.holidays.map((row) =>
    factors.map((factor) => row.correlations?.find((cell) => cell.factor === factor && cell.method === method)),
  );
  const each = (read) => cells.map((row) => row.map(read));
  drawByHoliday(byId("correlation-chart"), [{
    type: "heatmap",
    x: factors.map((factor) => term(factor).replace(" ", "<br>")),
    z: each((cell) => cell?.coefficient ?? null),
    text: each((cell) => (cell ? hundredths(cell.coefficient) + (cell.is_significant ? "*" : "") : "")),
    customdata: each((cell) => cell?.n),
    texttemplate: "%{text}",
    textfont: { size: 11, color: colour.ink },
    hovertemplate: `${say("over_skcs", { figure: "%{text}", n: "%{customdata}" })}<extra></extra>`,
    hoverongaps: false,
    zmin: -1,
    zmax: 1,
    colorscale: [[0, "#e3a747"], [0.5, "#f7f7f5"], [1, "#5fb0c4"]],
    showscale: false,
    xgap: 2,
    ygap: 2,
  }], { type: "category" });
}

if (data.holidays.length) drawUplift();
if (byId("method")) {
  offer(byId("method"), ["pearson", "spearman", "kendall", "partial"].map((method) => [method, term(method)]));
  follow(["method"], () => drawCorrelations(chosen(byId("method"))));
}

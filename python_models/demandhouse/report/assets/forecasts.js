// The charts of the total and of one series, and the choice of subcategory.
const grainOf = (level) => (level.endsWith("monthly") ? "month" : "week");
const seriesOf = (level) => data.series.filter((series) => series.level === level);
const histories = indexBy(data.history, (history) => `${history.level} ${history.series}`);
const periodIndex = indexBy(data.periods, (period) => `${period.grain} ${period.start}`);
const holidaysOf = (grain, start) => periodIndex.get(`${grain} ${start}`).holidays.join(words.comma);

function startsFrom(grain, start, count) {
  const later = data.periods.filter((period) => period.grain === grain && period.start >= start);
  return later.slice(0, count).map((period) => period.start);
}

// `marks` are signs on the axis: each has a name, a style, and a note for the periods that it marks.
function drawOverTime(chart, grain, lines, { shapes = [], marks = [], notes = () => [] } = {}) {
  const days = lines.flatMap((trace) => trace.x).sort();
  const starts = startsFrom(grain, days[0]).filter((start) => start <= days.at(-1));
  const missing = (start) => periodIndex.get(`${grain} ${start}`).has_missing_export && words.sales_missing;
  const allMarks = [
    { name: words.holiday, symbol: "diamond", color: colour.amber, note: (start) => holidaysOf(grain, start) },
    { name: words.sales_missing, symbol: "circle-open", color: colour.red, note: missing },
    ...marks,
  ];
  const markTraces = allMarks.map(({ name, note, ...marker }) => {
    const x = starts.filter(note);
    return { name, x, y: x.map(() => 0), mode: "markers", marker: { size: 7, ...marker }, cliponaxis: false };
  });
  const describe = (start) => [
    grain === "week" ? say("week_of", { day: dateText(start) }) : dateText(start, grain),
    ...figuresAt(lines, start),
    ...notes(start),
    ...allMarks.map(({ note }) => note(start)),
  ];
  drawWithTooltips(chart, starts, [...lines, ...shapes, ...markTraces], describe, {
    xaxis: {
      type: "date",
      range: starts.length > 1 ? [starts[0], starts.at(-1)] : undefined,
      tickformat: starts.length < 40 && grain === "week" ? words.day_ticks : words.month_ticks,
      tickangle: 0,
      nticks: chart.clientWidth < 500 ? 4 : Math.min(10, starts.length + 1),
    },
    yaxis: { ticksuffix: words.tick_unit },
  });
}

function drawTotal({ grain, last_day: lastDay }) {
  const rows = data.totals.filter((row) => row.grain === grain && row.start <= lastDay);
  const future = rows.filter((row) => row.forecast !== null);
  const sold = new Map(rows.map((row) => [row.start, row.sold]));
  const starts = startsFrom(grain, rows[0].start).filter((start) => start <= lastDay).slice(grain === "week" ? -118 : -40);
  drawOverTime(byId("total-chart"), grain, [
    line(words.sold, starts, starts.map((start) => sold.get(start) ?? null), { color: colour.ink, width: 1.6 }),
    line(words.forecast, future.map((row) => row.start), future.map((row) => row.forecast), {
      color: colour.accent,
      width: 2.6,
    }, { mode: "lines+markers", fill: "tozeroy", fillcolor: "#14708a10" }),
  ]);
}

function drawSeries(chart, series, history, marks) {
  const grain = grainOf(series.level);
  const future = startsFrom(grain, series.forecast_from, series.forecast.length);
  const [units, low, high] = [0, 1, 2].map((column) => series.forecast.map((row) => row[column]));
  const known = history ? (history.starts ?? startsFrom(grain, history.sold_from, history.sold.length)) : [];
  const past = history ? startsFrom(grain, known[0]).filter((start) => start <= known.at(-1)) : [];
  const at = (name, start) => history?.[name][known.indexOf(start)] ?? null;
  const lost = (start) => at("lost", start) >= 0.05 && say("lost_in_period", { units: quantity(at("lost", start)) });
  const range = (index) => index >= 0 && say("named_figure", { name: words.range, figure: rangeText(low[index], high[index]) });

  drawOverTime(chart, grain, [
    line(words.sold, past, past.map((start) => at("sold", start)), { color: colour.ink, width: 1.6 }),
    line(words.backtest, past, past.map((start) => at("backtest", start)), { color: colour.accent, dash: "dot" }),
    line(words.forecast, future, units, { color: colour.accent, width: 2.6 }),
  ].filter((trace) => trace.y.some((y) => y !== null)), {
    shapes: [band(future, low, high)],
    notes: (start) => [range(future.indexOf(start))],
    marks: series.level.startsWith("skc") ? [...marks, { name: words.out_of_stock, symbol: "x", color: colour.red, note: lost }] : marks,
  });
}

const rangeText = (low, high) => `${quantity(low)} – ${quantity(high)}`;

function evidenceFor(series, history) {
  const level = data.scores.find((score) => score.level === series.level);
  const band = level ? say("band_held", { level: term(level.level), coverage: wholePercent(level.coverage) }) : words.band_untested;
  if (!history?.origins) return [words.series_untested, " ", band];
  const basis = say(`series_basis_${grainOf(series.level)}`, { count: history.origins, horizon: history.last_horizon });
  return [styled("span", history.beats_naive ? "good" : "bad", basis, scoreText(history)), " ", band];
}

// The base level is what the other parts leave of the total, so that they add up as shown.
function partsOf({ effects, total, forecast }, grain) {
  const [scale, show] = total < 10 ? [10, tenths] : [1, whole];
  const rounded = (units) => Math.sign(units) * Math.round(Math.abs(units) * scale);
  const parts = Object.entries(effects).map(([name, units]) => [words[name], rounded(units)]).filter(([, units]) => units);
  const base = parts.reduce((left, [, units]) => left - units, rounded(total));
  return [
    [words.base_level, show(base / scale)],
    ...parts.map(([name, units]) => [name, signed(units / scale, show)]),
    [say(`total_of_${grain}s`, { n: forecast.length }), show(total)],
  ];
}

function showSeries(panel, series, marks = []) {
  const [grain, history] = [grainOf(series.level), histories.get(`${series.level} ${series.series}`)];
  const part = (selector) => panel.querySelector(selector);
  drawSeries(part(".series.chart"), series, history, marks);
  part(".evidence").replaceChildren(...evidenceFor(series, history));

  fillTable(part(".why table"), partsOf(series, grain));
  part(".why > .note").textContent = series.periods ? say(`rests_on_${grain}s`, { n: series.periods }) : words.rests_on_others;

  const starts = startsFrom(grain, series.forecast_from, series.forecast.length);
  fillTable(part(".periods table"), series.forecast.map(([units, low, high], index) => [
    [dateText(starts[index], grain), " ", element("small", holidaysOf(grain, starts[index]))],
    quantity(units),
    rangeText(low, high),
  ]));
}

function setUpSubcategories() {
  const [names, levels] = [byId("subcategory"), byId("subcategory-level")];
  offer(levels, [...levels.options].map((option) => [option.value, option.text]));
  follow([names.id, levels.id], () => {
    const all = seriesOf(chosen(levels));
    offer(names, all.map(({ series }) => [series, label(series, "subcategory")]));
    const name = chosen(names);
    byId("subcategories").querySelector("h3").textContent = label(name, "subcategory");
    showSeries(byId("subcategories"), all.find(({ series }) => series === name));
  });
}

data.outlook.slice(0, 1).forEach(drawTotal);
if (byId("subcategories")) setUpSubcategories();

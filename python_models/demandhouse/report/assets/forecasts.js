// The total, subcategory and SKC charts, and the SKC search.
const grainOf = (level) => (level.endsWith("monthly") ? "month" : "week");
const seriesOf = (level) => data.series.filter((series) => series.level === level);

function periodsFrom(grain, start, count) {
  return data.periods.filter((period) => period.grain === grain && period.start >= start).slice(0, count);
}

function holidayMarks(grain, first, last) {
  const marked = data.periods.filter(
    (period) => period.grain === grain && period.holidays.length && first <= period.start && period.start <= last,
  );
  return {
    name: words.holiday,
    x: marked.map((period) => period.start),
    y: marked.map(() => 0),
    text: marked.map((period) => plain(period.holidays.join(", "))),
    mode: "markers",
    marker: { symbol: "diamond", size: 7, color: colour.amber },
    cliponaxis: false,
    hovertemplate: "%{text}<extra></extra>",
  };
}

function drawOverTime(chart, grain, traces) {
  const days = traces.flatMap((trace) => trace.x).sort();
  const top = Math.max(1, ...traces.flatMap((trace) => trace.y));
  draw(chart, [...traces, holidayMarks(grain, days[0], days.at(-1))], {
    hovermode: "x unified",
    xaxis: {
      type: "date",
      range: [days[0], days.at(-1)],
      tickformat: days.length < 60 && grain === "week" ? words.day_ticks : words.month_ticks,
      hoverformat: grain === "week" ? words.day_ticks : words.month_ticks,
      tickangle: 0,
      nticks: chart.clientWidth < 500 ? 4 : 10,
    },
    yaxis: { range: [0, top * 1.06], tickformat: ",~f", hoverformat: ",.1~f" },
  });
}

function drawTotal({ grain, last_day: lastDay }) {
  const rows = data.totals.filter((row) => row.grain === grain && row.start <= lastDay);
  const future = rows.filter((row) => row.forecast !== null);
  const past = periodsFrom(grain, rows[0].start).filter((period) => period.start <= lastDay);
  const sold = new Map(rows.map((row) => [row.start, row.sold]));
  const starts = past.slice(grain === "week" ? -118 : -40).map((period) => period.start);
  drawOverTime(byId("total-chart"), grain, [
    line(words.sold, starts, starts.map((start) => sold.get(start) ?? null), { color: colour.ink, width: 1.6 }),
    line(words.forecast, future.map((row) => row.start), future.map((row) => row.forecast), {
      color: colour.accent,
      width: 2.6,
    }, { mode: "lines+markers", fill: "tozeroy", fillcolor: "#14708a10" }),
  ]);
}

function drawSeries(chart, series, grain) {
  const starts = (from, values) => periodsFrom(grain, from, values.length).map((period) => period.start);
  const future = starts(series.forecast_from, series.forecast);
  const [units, low, high] = [0, 1, 2].map((column) => series.forecast.map((row) => row[column]));
  const past = [
    [words.sold, series.sold_from, series.sold, { color: colour.ink, width: 1.6 }],
    [words.backtest, series.backtest_from, series.backtest, { color: colour.accent, dash: "dot" }],
  ];
  drawOverTime(chart, grain, [
    ...past.filter(([, from]) => from).map(([name, from, y, style]) => line(name, starts(from, y), y, style)),
    line(words.forecast, future, units, { color: colour.accent, width: 2.6 }),
    band(future, low, high),
  ]);
}

function showSeries(panel, series) {
  const grain = grainOf(series.level);
  const part = (selector) => panel.querySelector(selector);
  part("h3").textContent = [series.series, series.name, series.subcategory].filter(Boolean).join(" · ");
  const [onHand, onOrder, order] = (series.stock ?? []).map(quantity);
  const outcome = series.status === "order" ? say("order_now", { order }) : term(series.status);
  part(".stock").textContent = series.stock ? say("stock_line", { onHand, onOrder, outcome }) : "";
  drawSeries(part(".chart"), series, grain);

  const [base, season, holidays, events, prices, promotions, adjustments, newcomers, total] = series.drivers;
  fillTable(part(".why table"), [
    [words.base_level, quantity(base)],
    [words.season_effect, signed(season, quantity)],
    [words.holiday_effect, signed(holidays, quantity)],
    ...(events ? [[words.event_effect, signed(events, quantity)]] : []),
    ...(prices ? [[words.price_effect, signed(prices, quantity)]] : []),
    [words.promotion_effect, signed(promotions, quantity)],
    ...(adjustments ? [[words.adjustment_effect, signed(adjustments, quantity)]] : []),
    ...(newcomers ? [[words.new_skc_effect, signed(newcomers, quantity)]] : []),
    [say(`total_of_${grain}s`, { n: series.forecast.length }), quantity(total)],
  ]);
  part(".why .note").textContent = series.periods ? say(`rests_on_${grain}s`, { n: series.periods }) : words.rests_on_others;

  const periods = periodsFrom(grain, series.forecast_from, series.forecast.length);
  fillTable(part(".periods table"), series.forecast.map(([units, low, high], index) => [
    [dateText(periods[index].start, grain), " ", element("small", periods[index].holidays.join(", "))],
    quantity(units),
    `${quantity(low)} – ${quantity(high)}`,
  ]));
}

function setUpSubcategories() {
  const [names, level] = [byId("subcategory"), byId("subcategory-level")];
  level.onchange = () => {
    const [before, all] = [names.value, seriesOf(level.value)];
    choose(names, all, (series) => series.series, (series) => showSeries(byId("subcategories"), series));
    const kept = all.findIndex((series) => series.series === before);
    if (kept > 0) {
      names.selectedIndex = kept;
      names.onchange();
    }
  };
  level.onchange();
}

function setUpSearch() {
  const [search, matches, skcs] = [byId("search"), byId("matches"), seriesOf("skc_weekly")];
  const fold = (text) => text.normalize("NFKC").toLowerCase().trim();
  const texts = new Map(skcs.map((skc) => [skc, fold([skc.series, skc.name, skc.subcategory].join(" "))]));

  function button(skc) {
    const made = element("button", skc.name ?? skc.series);
    made.title = skc.series;
    made.onclick = () => {
      for (const other of matches.children) other.ariaPressed = other === made;
      showSeries(byId("skcs"), skc);
    };
    return made;
  }

  search.oninput = () => {
    const wanted = fold(search.value);
    const isExact = (skc) => fold(skc.series) === wanted;
    const found = skcs
      .filter((skc) => wanted.split(/\s+/).every((word) => texts.get(skc).includes(word)))
      .sort((one, other) => isExact(other) - isExact(one));
    matches.replaceChildren(...found.slice(0, 5).map(button));
    matches.firstChild?.click();
    if (!found.length) matches.append(words.no_match);
    if (wanted && found.length > 5) matches.append(say("more_matches", { n: whole(found.length - 5) }));
    byId("skcs").classList.toggle("unmatched", !found.length);
  };
  search.oninput();

  for (const link of document.querySelectorAll("[data-skc]")) {
    link.onclick = () => {
      search.value = link.dataset.skc;
      search.oninput();
    };
  }
}

data.outlook.forEach(drawTotal);
if (byId("subcategories")) setUpSubcategories();
if (byId("skcs")) setUpSearch();

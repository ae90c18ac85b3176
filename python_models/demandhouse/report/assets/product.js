// One SKC's panel: its forecast, its stock by store and size, and what is planned for it.
const skcSeries = indexBy(data.series.filter(({ level }) => level.startsWith("skc")), ({ series }) => series);
const projections = indexBy(data.projections, ({ skc }) => skc);
const stockouts = indexBy(data.stockouts, ({ skc }) => skc);

function appliesTo({ skc, subcategory }) {
  return (row) => (row.skc === null ? row.subcategory === null || row.subcategory === subcategory : row.skc === skc);
}

function outcomeOf(row) {
  const decided = row.order_units ? say("order_now", { units: inFull(row.order_units) })
    : row.transfer_units > 0 ? say("top_up_now", { units: inFull(row.transfer_units) })
    : row.status === "enough_stock" && (row.short || row.excess) ? null
    : term(statusOf(row));
  const risks = [["short_by", row.short], ["over_by", row.excess]].filter(([, units]) => units);
  return [element("span", decided), ...risks.map(([key, units]) => styled("span", "bad", say(key, { units: quantity(units) })))];
}

function showStock(skc) {
  const rows = lists.lines.filter((row) => row.skc === skc);
  rows.sort((one, other) => byWords(one.store, other.store) || one.size_order - other.size_order);
  byId("skc-stock").hidden = !rows.length;
  const isCut = data.lists.lines.shown < data.lists.lines.total;
  byId("skc-stock").querySelector(".note").hidden = !isCut;
  fillTable(byId("stock-lines"), rows.map((row) => [
    [label(row.store, "store"), " ", element("b", row.size ?? row.sku)],
    styled("div", "outcome", ...outcomeOf(row)),
    quantity(row.on_hand),
    quantity(row.on_order),
    dateText(row.stockout_date),
  ]));
}

function showProjection(projection) {
  byId("skc-projection").hidden = !projection;
  if (!projection) return;
  const weeks = projection.closing.map((_, week) => daysAfter(projection.first_week, 7 * week));
  const bars = (name, y, color) => ({ name, x: weeks, y, type: "bar", marker: { color } });
  const traces = [
    line(words.closing_stock, weeks, projection.closing, { color: colour.ink }),
    bars(words.arriving, projection.received, "#14708a66"),
    bars(words.lost_sales, projection.lost, colour.red),
  ];
  drawWithTooltips(byId("projection-chart"), weeks, traces, (week) => [say("week_of", { day: dateText(week) }), ...figuresAt(traces, week)], {
    xaxis: { type: "date", tickformat: words.day_ticks, tickangle: 0, nticks: 4 },
    yaxis: { ticksuffix: words.tick_unit },
  });
}

// The latest five of something, or nothing at all if there are none.
function showLatest(id, rows, count, describe) {
  byId(id).hidden = !count;
  const more = count > 5 ? [element("li", say("and_earlier", { n: whole(count - 5) }))] : [];
  const item = (row) => element("li", [spanText(row), row.store && label(row.store, "store"), ...describe(row)].filter(Boolean).join(" · "));
  byId(id).querySelector("ul").replaceChildren(...rows.slice(0, 5).map(item), ...more);
}

function marksFor(rows, grain, name, symbol, color, describe) {
  const lastDay = (start) => (grain === "week" ? daysAfter(start, 6) : `${start.slice(0, 8)}31`);
  function note(start) {
    const row = rows.find((each) => each.start_date <= lastDay(start) && each.end_date >= start);
    return row && [name, ...describe(row)].filter(Boolean).join(" · ");
  }
  return { name, symbol, color, note };
}

function showProduct(code, product) {
  const panel = byId("skcs");
  const series = skcSeries.get(product?.skc);
  const isCut = data.lists.products.shown < data.lists.products.total;
  panel.querySelector("h3").textContent = product
    ? [product.skc, product.name, label(product.subcategory, "subcategory")].filter(Boolean).join(" · ")
    : code;
  byId("why-not").textContent = product ? (series ? "" : words[product.why_not_drawn]) : words[isCut ? "not_in_report" : "no_such_code"];
  panel.querySelector(".drawn").hidden = !series;

  const [promotions, adjustments] = [lists.promotions, lists.adjustments].map((rows) => (product ? rows.filter(appliesTo(product)) : []));
  const depth = (row) => [row.discount !== null && say("percent_off", { share: wholePercent(row.discount) }), row.kind];
  const change = (row) => [row.sku, adjustmentText(row), row.reason];
  if (series) {
    const grain = grainOf(series.level);
    showSeries(panel, series, [
      marksFor(promotions, grain, words.promotion, "triangle-down", "#7a4fa3", depth),
      marksFor(adjustments, grain, words.adjustment, "square-open", colour.ink, change),
    ]);
  }
  const out = stockouts.get(product?.skc);
  showStock(product?.skc);
  showProjection(projections.get(product?.skc));
  showLatest("skc-stockouts", out?.latest ?? [], out?.intervals, () => []);
  showLatest("skc-promotions", promotions, promotions.length, depth);
  showLatest("skc-adjustments", adjustments, adjustments.length, (row) => [...change(row), row.author, term(row.status)]);
}

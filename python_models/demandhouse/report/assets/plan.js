// The plan against the budget, promotions, and whether adjustments helped.
const adjustmentText = ({ action, value }) => say(`action_${action}`, { value: inFull(value) });
const starred = (shown, isPartial) => (isPartial && shown !== "–" ? `${shown}*` : shown);

function showPlan(rows) {
  const months = rows.map((row) => dateText(row.month_start, "month"));
  const bars = (name, y, color, base) => ({ name, x: months, y, base, type: "bar", marker: { color }, offsetgroup: 0 });
  const taken = rows.map((row) => row.actual_revenue);
  const lines = [
    line(words.budget, months, rows.map((row) => (row.is_shared ? null : row.budget)), { color: colour.amber }, { mode: "lines+markers" }),
    line(words.last_year, months, rows.map((row) => row.last_year), { color: colour.ink, dash: "dot", width: 1.5 }),
  ].filter((trace) => trace.y.some((y) => y !== null));
  const traces = [
    bars(words.planned_revenue, rows.map((row) => (row.is_planned ? row.revenue : null)), "#14708a66"),
    bars(words.actual_revenue, taken.map((revenue) => revenue || null), colour.accent),
    ...lines,
  ];
  drawWithTooltips(byId("plan-chart"), months, traces, (month) => [month, ...figuresAt(traces, month, whole)], {
    barmode: "overlay",
    xaxis: { type: "category" },
  });
  fillTable(byId("plan-months"), rows.map((row, index) => [
    [months[index], " ", element("small", row.is_planned ? words.planned_month : null)],
    element("b", whole(row.revenue)),
    row.is_shared ? `${whole(row.budget)}†` : whole(row.budget),
    row.is_shared ? "–" : styled("span", row.on_budget < 0 ? "bad" : "", starred(signed(row.on_budget, percent), row.is_budget_partial)),
    whole(row.last_year),
    quantity(row.units),
    starred(whole(row.margin), row.is_margin_partial),
    starred(whole(row.purchases), row.is_purchase_cost_partial),
  ]));
  byId("plan-partial").hidden = !byId("plan-months").textContent.includes("*");
  byId("plan-shared").hidden = !rows.some((row) => row.is_shared);
}

if (byId("plan-chart")) {
  const select = byId("plan-subcategory");
  const names = [...new Set(data.plan.map((row) => row.subcategory))];
  offer(select, names.map((name) => [name ?? "", name === null ? words.any : label(name, "subcategory")]));
  follow([select.id], () => {
    const name = chosen(select) || null;
    showPlan(data.plan.filter((row) => row.subcategory === name));
    for (const score of document.querySelectorAll("[data-revenue-level]")) {
      score.hidden = (score.dataset.revenueLevel === "total") !== (name === null);
    }
  });
}

const scopeColumns = [
  text("applies_to", (row) => row.sku ?? row.skc ?? row.subcategory ?? words.everything, {
    cell: (row) => [row.skc ? productLink(row.skc, row.sku ?? row.skc) : (row.subcategory ?? words.everything)],
  }),
  filtered("subcategory", (row) => row.subcategory ?? label(productOf(row).subcategory, "subcategory"), { isHidden: true }),
  filtered("store", (row) => label(row.store ?? "all", "store")),
  day("first_day", (row) => row.start_date),
  day("last_day", (row) => row.end_date),
];
const helped = (row) => (row.has_helped === null ? words.not_scored_yet : words[row.has_helped ? "helped" : "did_not_help"]);
const helpedColumn = filtered("did_it_help", helped, {
  cell: (row) => [styled("span", row.has_helped === null ? "" : row.has_helped ? "good" : "bad", helped(row))],
});

workList("promotions", [
  ...scopeColumns,
  figure("discount", (row) => row.discount, wholePercent),
  figure("lift", (row) => row.lift, (lift) => signed(lift, wholePercent)),
  figure("net_units", (row) => row.net_units),
  figure("margin_gain", (row) => row.margin_gain, whole, {
    cell: (row) => [starred(signed(row.margin_gain, whole), row.is_margin_partial)],
  }),
  figure("best_discount", (row) => row.best_discount, wholePercent),
  filtered("status", (row) => term(row.status)),
]);

workList("adjustments", [
  ...scopeColumns,
  text("adjustment", adjustmentText),
  text("reason", (row) => row.reason),
  filtered("author", (row) => row.author),
  filtered("status", (row) => term(row.status)),
  helpedColumn,
]);

workList("adjustment_scores", [
  text("name", (row) => row.name ?? words.not_given),
  filtered("grouped_by", (row) => words[row.scored_by]),
  figure("adjustment_count", (row) => row.adjustments),
  figure("periods_scored", (row) => row.periods),
  figure("model_error", (row) => row.model_error),
  figure("plan_error", (row) => row.plan_error),
  helpedColumn,
]);

workList("season_end", [
  ...productColumns,
  day("last_day", (row) => row.end_date),
  figure("leftover", (row) => row.leftover_units),
  money("cost", (row) => row.leftover_cost),
  figure("markdown", (row) => row.markdown, wholePercent, {
    cell: (row) => [row.can_clear ? starred(wholePercent(row.markdown), row.is_guess) : words.cannot_clear],
  }),
]);

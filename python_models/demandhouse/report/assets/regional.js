// The list of regions, and one region's history and forecast.
const regions = indexBy(data.regions, ({ region }) => region);

function showRegion({ years, demand, forecast }) {
  const column = (name) => forecast.map((row) => row[name]);
  const first = years?.[0] ?? forecast[0].year;
  const everyYear = Array.from({ length: forecast.at(-1).year - first + 1 }, (_, index) => first + index);
  // A year with no figure breaks the line, and the dots show a year that stands alone.
  const reported = everyYear.map((year) => demand?.[years.indexOf(year)] ?? null);
  const lines = [
    line(words.reported, everyYear, reported, { color: colour.ink }, { mode: "lines+markers" }),
    line(words.forecast, column("year"), column("demand"), { color: colour.accent, width: 2.6 }),
  ];
  const traces = [...lines, band(column("year"), column("p10"), column("p90"))];
  drawWithTooltips(byId("region-chart"), everyYear, traces, (year) => [String(year), ...figuresAt(lines, year, quantity)], {
    xaxis: { tickformat: "d", dtick: Math.ceil(everyYear.length / 6) },
  });
  fillTable(byId("region-years"), forecast.map((row) => [row.year, quantity(row.demand), rangeText(row.p10, row.p90)]));
}

workList("regions", [
  text("region", (row) => label(row.region, "region"), {
    cell: ({ region }) => [regions.has(region) ? link(label(region, "region"), { region, at: "region-panel" }) : label(region, "region")],
  }),
  figure("last_reported", (row) => row.last_year, (year) => year ?? "–"),
  figure("reported", (row) => row.last_demand),
  figure("next_year", (row) => row.next_demand),
  figure("final_year", (row) => row.final_year, (year) => year ?? "–"),
  figure("forecast", (row) => row.final_demand),
  figure("change", (row) => row.change, (change) => signed(change, percent)),
  filtered("status", (row) => term(row.status)),
]);

if (byId("region")) {
  offer(byId("region"), data.regions.map(({ region }) => [region, label(region, "region")]));
  follow(["region"], () => showRegion(regions.get(chosen(byId("region")))));
}

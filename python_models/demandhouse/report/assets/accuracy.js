// Each model's error at one level. A forecast that a stand-in made is not scored as the model's own.
function modelRow({ model, wape, bias, fallback_share: share }) {
  const values = { model: term(model), share: share < 0.005 ? `<${wholePercent(0.01)}` : wholePercent(share) };
  if (share >= 0.5) return [say("fell_back", values), "–", "–"];
  return [share ? say("partly_fell_back", values) : term(model), percent(wape), signed(bias, percent)];
}

function showErrors(level) {
  const rows = data.errors.filter((row) => row.level === level);
  const drawn = rows.filter((row) => row.model in modelStyles || !row.fallback_share);
  // One wild model must not flatten the lines that matter.
  const top = Math.max(...rows.filter((row) => row.model in modelStyles).flatMap((row) => row.wapes));
  draw(byId("error-chart"), modelLines(drawn, "horizons", "wapes"), {
    xaxis: { title: { text: words[`${level.split("_").at(-1)}_ahead`] }, tickformat: "d", dtick: Math.ceil(rows[0].horizons.length / 14) },
    yaxis: { tickformat: ".0%", range: [0, top * 1.3] },
  });
  for (const scope of document.querySelectorAll("[data-level]")) scope.hidden = scope.dataset.level !== level;
  const table = byId("models");
  fillTable(table, rows.map(modelRow));
  table.tBodies[0].rows[rows.findIndex((row) => row.model === "published")].className = "published";
}

if (byId("error-level")) {
  offer(byId("error-level"), data.scores.map(({ level }) => [level, term(level)]));
  follow(["error-level"], () => showErrors(chosen(byId("error-level"))));
}

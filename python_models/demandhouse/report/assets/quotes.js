// Open quotes, their price curves, and how well the models tell wins from losses.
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

const curves = indexBy(data.price_curves, (curve) => curve.quote_id);

workList("open_quotes", [
  text("quote", (row) => row.quote_id, {
    cell: (row) => [curves.has(row.quote_id) ? link(row.quote_id, { quote: row.quote_id, at: "price-curve" }) : row.quote_id],
  }),
  filtered("account", (row) => row.account),
  filtered("category", (row) => row.category, { isHidden: true }),
  day("quote_date", (row) => row.quote_date),
  money("expected_revenue", (row) => row.expected_revenue),
  figure("quoted_price", (row) => row.quoted_price, hundredths),
  figure("quoted_chance", (row) => row.win_probability, wholePercent),
  figure("recommended_price", (row) => row.recommended_price, hundredths),
  figure("recommended_chance", (row) => row.recommended_chance, wholePercent),
  filtered("status", (row) => term(row.basis)),
]);

if (byId("roc-chart")) drawAgainstDiagonal("roc", words.false_positives, words.true_positives);
if (byId("calibration-chart")) drawAgainstDiagonal("calibration", words.win_probability, words.share_won);
if (byId("quote")) {
  offer(byId("quote"), [...curves.keys()].map((id) => [id, id]));
  follow(["quote"], () => drawPriceCurve(curves.get(chosen(byId("quote")))));
}

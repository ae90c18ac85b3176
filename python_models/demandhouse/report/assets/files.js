// What was read, and what was found in it.
function reasonText(reason) {
  const [, rule, header] = reason.match(/^(other|no) (.+)$/s) ?? [];
  return own(words.skip_reasons, reason) ?? (rule ? say(`skipped_${rule}`, { header }) : reason);
}

function skippedText({ skipped_because: reasons }) {
  const counted = [...(reasons ?? "").matchAll(/(.+?): (\d+)(?:, |$)/gs)];
  return counted.map(([, reason, rows]) => say("pair", { name: reasonText(reason), figure: whole(rows) })).join(words.comma);
}

workList("files", [
  text("file", (row) => row.file),
  figure("rows_loaded", (row) => row.rows_loaded, whole),
  figure("rows_rejected", (row) => row.rows_rejected, whole),
  text("rows_skipped", skippedText),
]);

workList("findings", [
  filtered("finding", (row) => words.findings[row.finding]?.name ?? row.finding),
  storeColumn(),
  text("product", (row) => row.skc, { cell: (row) => [products.has(row.skc) ? productLink(row.skc) : row.skc] }),
  day("first_day", (row) => row.start_date),
  day("last_day", (row) => row.end_date),
  // The mart's sentences are in English, so other languages keep them for the download.
  text("detail", (row) => row.detail, { isHidden: !words.locale.startsWith("en") }),
]);

// The browser looked for the place to scroll to before the tables and charts had filled the page.
byId(choices().get("at") ?? (choices().has("skc") ? "skcs" : location.hash.slice(1)))?.scrollIntoView();
document.body.dataset.ready = true;

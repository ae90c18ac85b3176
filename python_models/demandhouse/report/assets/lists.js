// Work lists: whole tables that sort, filter, search and download, on DataTables.
// A column has a `title` and a `value`. `show` writes the value out, and `cell` draws more than text.
const text = (title, value, more) => ({ title, value, ...more });
const filtered = (title, value, more) => text(title, value, { isFiltered: true, ...more });
const figure = (title, value, show = quantity, more = {}) => ({ title, value, show, isFigure: true, ...more });
const day = (title, value) => ({ title, value, show: dateText, isDate: true });

const productOf = (row) => products.get(row.skc) ?? {};
const storeColumn = (title = "store", field = "store") => filtered(title, (row) => row[field] && label(row[field], "store"));
const supplierColumn = filtered("supplier", (row) => row.supplier ?? words.no_supplier);
// A hidden column is still searched, filtered and downloaded.
const productColumns = [
  text("product", (row) => row.sku ?? row.skc, {
    cell: (row) => [productLink(row.skc, row.sku ?? row.skc), element("small", productOf(row).name)],
  }),
  text("name", (row) => productOf(row).name, { isHidden: true }),
  filtered("subcategory", (row) => label(productOf(row).subcategory ?? "unknown", "subcategory"), { isHidden: true }),
];

const byWords = new Intl.Collator(words.locale, { numeric: true }).compare;

function asDataTablesColumn(column) {
  const { value, show = (shown) => shown ?? "", cell, isFigure, isDate } = column;
  return {
    title: plain(words[column.title]),
    name: column.title,
    data: null,
    type: isFigure ? "num" : "string",
    className: isFigure || isDate ? "figures" : "words",
    visible: !column.isHidden,
    searchable: false,
    orderSequence: isFigure ? ["desc", "asc", ""] : ["asc", "desc", ""],
    render(_, purpose, row) {
      if (purpose === "display") return element("div", ...(cell ? cell(row) : [show(value(row))]));
      if (purpose === "export") return (column.exported ?? value)(row) ?? "";
      return value(row) ?? (isDate ? "9" : "");
    },
  };
}

function filterOf(column, rows, table, start) {
  const values = [...new Set(rows.map(column.value))].filter(Boolean).sort(byWords);
  if (values.length < 2 && !start) return null;
  const select = element("select", new Option(words.any, ""), ...values.map((value) => new Option(value, value)));
  select.name = column.title;
  select.value = values.includes(start) ? start : "";
  const apply = () => table.search.fixed(column.title, select.value ? (_, row) => column.value(row) === select.value : null);
  select.onchange = () => apply().draw();
  apply();
  return element("label", words[column.title], select);
}

function searchOf(columns, table) {
  const input = Object.assign(element("input"), { type: "search", placeholder: words.search, ariaLabel: words.search });
  const searched = columns.filter((column) => !column.isFigure && !column.isDate);
  const texts = new Map();
  function textOf(row) {
    if (!texts.has(row)) texts.set(row, fold([row.skc, ...searched.map((column) => column.value(row))].join(" ")));
    return texts.get(row);
  }
  input.oninput = () => {
    const matches = matcher(input.value);
    table.search.fixed("search", input.value ? (_, row) => matches(textOf(row)) : null).draw();
  };
  return input;
}

// The export takes any text that looks like a number for one, so text is marked on its way through.
function downloadOf(name, columns) {
  const mark = "\u2063";
  return {
    extend: "excelHtml5",
    text: words.download,
    title: null,
    filename: name,
    exportOptions: {
      format: {
        body: (value, _, column) => (columns[column].isFigure || columns[column].isDate || value === "" ? value : mark + value),
      },
      orthogonal: "export",
    },
    customize({ xl }) {
      for (const cell of [...xl.worksheets["sheet1.xml"].getElementsByTagName("t")]) {
        cell.textContent = cell.textContent.replace(mark, "");
      }
    },
  };
}

// `details` gives what a row opens to, and `start` the filters that are set at first.
function workList(name, columns, { details, start = {} } = {}) {
  const [box, rows] = [byId(name), lists[name]];
  if (!box) return;
  const opener = () => Object.assign(styled("button", "open"), { ariaLabel: words.show_working, ariaExpanded: false });
  const [first] = columns;
  if (details) columns = columns.with(0, { ...first, cell: (row) => [opener(), ...first.cell(row)] });

  const controls = styled("div", "controls");
  const table = $(box.appendChild(element("table"))).DataTable({
    data: rows,
    columns: columns.map(asDataTablesColumn),
    order: [],
    autoWidth: false,
    lengthMenu: [10, 50, 200, 1000],
    language: words.list,
    layout: {
      top: controls,
      topStart: null,
      topEnd: null,
      bottomStart: ["info", rows.length > 10 ? "pageLength" : null, { buttons: [downloadOf(name, columns)] }].filter(Boolean),
      bottomEnd: rows.length > 10 ? { paging: { buttons: 5, firstLast: false } } : null,
    },
  });
  const filters = columns.filter((column) => column.isFiltered).map((column) => filterOf(column, rows, table, start[column.title]));
  controls.append(searchOf(columns, table), ...filters.filter(Boolean));
  table.draw();

  const scroller = box.querySelector("table").parentElement;
  scroller.classList.add("scroll");
  watchOverflow(scroller);
  if (details) table.on("click", "tbody > tr", (event) => toggleDetails(table, event, details));
}

function toggleDetails(table, { target, currentTarget }, details) {
  const row = table.row(currentTarget);
  if (!row.any() || target.closest("a, .details")) return;
  if (row.child.isShown()) row.child.hide();
  else row.child(styled("div", "details", ...details(row.data()))).show();
  currentTarget.querySelector(".open").ariaExpanded = row.child.isShown();
}

import shutil

import duckdb
import openpyxl
from click.testing import CliRunner

from demandhouse.cli import main


def test_export_writes_the_order_by_supplier_in_the_reports_language(demo_build, tmp_path):
    warehouse = shutil.copy(demo_build.warehouse, tmp_path)
    with duckdb.connect(warehouse) as connection:
        connection.execute("""
            update raw.raw_settings set report_language = 'zh';
            update marts.fct_replenishment set skc = '007', name = '=1+1', supplier = null;
        """)
        [(units,)] = connection.sql(
            "select sum(order_units) from marts.fct_replenishment"
        ).fetchall()
        connection.execute("update marts.fct_replenishment set supplier = store where store < 'H'")
    result = CliRunner(env={"DEMANDHOUSE_WAREHOUSE": str(warehouse)}).invoke(main, ["export"])
    assert result.exit_code == 0, result.output

    book = openpyxl.load_workbook(tmp_path / "export" / "order_sheet.xlsx")
    headers, *lines = book["订货单"].values
    assert "合成" in headers[0]
    assert sum(line[headers.index("订货量")] for line in lines) == units
    assert [line[0] for line in lines] == sorted(line[0] for line in lines)
    assert [(cell.value, cell.data_type) for cell in book["订货单"][2][1:3]] == [
        ("007", "s"),
        ("=1+1", "s"),
    ]
    _, *suppliers = book["供应商汇总"].values
    assert [row[0] for row in suppliers] == ["Beijing", "Guangzhou", "（未填供应商）"]
    assert sum(row[2] for row in suppliers) == units
    assert book["未订货项"]["E2"].value == "不订货：已停售"

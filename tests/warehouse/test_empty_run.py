from demandhouse.warehouse.folder_models import PUBLIC
from support import models
from support.shops import selling, shop


def test_every_model_builds_under_dbts_empty_flag(tmp_path, monkeypatch):
    """--empty cuts every input of a SQL model to no rows, one-row tables included."""

    def emptied(self, parent):
        return f"(select * from {self.ref(parent)} where false limit 0)"

    monkeypatch.setattr(models.Models, "_named", emptied)
    built = shop(tmp_path, sales=selling("A", "2025-01-01", "2025-01-31"))
    for name in PUBLIC:
        built.ref(name)
    assert built.rows("from {fct_sales}") == []

import pyarrow as pa

from demandhouse.errors import UserError
from support.plan import Plan


def model(dbt, session):
    batch = pa.record_batch({"line": [1]})

    def batches():
        yield batch
        if Plan.from_environment().fault == "input":
            raise UserError("stock.csv is cut short.\nExport it again.")

    return pa.RecordBatchReader.from_batches(batch.schema, batches())

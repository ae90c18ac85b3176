from demandhouse.replenishment.size_curves import size_curves


def model(dbt, session):
    dbt.config(materialized="draft_table")
    return size_curves(
        dbt.ref("stg_sizes").df(), dbt.ref("dim_skc").df(), dbt.ref("int_size_sales").df()
    )

from demandhouse.replenishment.size_curves import size_curves


def model(dbt, session):
    return size_curves(
        dbt.ref("stg_sizes").df(), dbt.ref("dim_skc").df(), dbt.ref("int_size_sales").df()
    )

sales:
  - name: long format (unique_id, ds, y)
    headers: [unique_id, ds, y]
    columns: {skc: unique_id, date: ds, units: y, status: null}
    blank_units: unknown

  - name: long format (item_id, timestamp, target)
    headers: [item_id, timestamp, target]
    columns: {skc: item_id, date: timestamp, units: target, status: null}
    blank_units: unknown

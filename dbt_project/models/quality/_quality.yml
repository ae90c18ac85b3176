models:
  - name: int_held_stock
    description: A row a store and SKC in stock at its last count up to as_of.
  - name: int_file_findings
    description: A row a finding about how the files were read.

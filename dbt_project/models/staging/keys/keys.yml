models:
  - name: stg_alias_lines
    description: A row a line of the alias files, with why it is skipped or rejected.
  - name: stg_spellings
    description: A row for each way in which a source writes a code, store, subcategory or supplier.
    config: {meta: {grain: [kind, spelling, source_id, role]}}
  - name: stg_aliases
    description: A row for each other spelling or former name, with the key that it stands for.
    config: {meta: {grain: [kind, alias]}}

models:
  - name: rpt_build_info
    description: One row that says what this warehouse was built from. The next build reads it.
    columns:
      - {name: data_folder, data_type: varchar, description: The folder that was read. A build that names no folder reads it again.}
      - {name: is_demo, data_type: boolean, description: True if the data is synthetic.}
      - {name: format_version, data_type: integer, description: The version of this file's layout. A release that knows only older versions refuses the file.}

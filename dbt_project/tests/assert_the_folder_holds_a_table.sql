-- An empty folder is a wrong path or an unmounted drive. Building it would blank every dashboard.
select settings.data_folder
from {{ ref('raw_settings') }} as settings
where case
    when exists (
        select 1 from {{ ref('raw_files') }} as files
        where files.ignored is null
    ) then false
    else error(format(
        '{} holds no CSV, TSV, Excel or Parquet file to read. `demandhouse init` writes examples.',
        settings.data_folder
    ))
end

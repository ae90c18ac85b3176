-- A row a source of sales, with its grain and the codes that are not goods there, in capitals.
select
    files.source_id,
    files.file,
    grains.grain,
    [upper(code) for code in files.non_goods || settings.non_goods || ['(no code)']] as non_goods
from {{ ref('raw_files') }} as files
inner join {{ ref('stg_grains') }} as grains using (table_name)
cross join {{ ref('raw_settings') }} as settings
where table_name = 'sales'

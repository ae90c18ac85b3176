{{ config(materialized='view') }}
select units * {{ var('own_factor', 2) }} as units from {{ ref('fct_late') }}

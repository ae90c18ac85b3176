-- A row a source and currency that its money is in, as written, with its code and any rate.
with

-- The columns that say which currency a source's money is in. A `currency` column covers all of a
-- sale's money, but in a product file only the cost.
money as (
    select
        source_id,
        unnest(['tag_price', 'unit_cost', 'holding_cost', 'shortage_cost'] || case
            when header_of['currency'] is null then ['revenue', 'unit_price', 'price']
            when table_name != 'products' or header_of['unit_cost'] is not null then ['currency']
            else []
        end) as column_name
    from {{ ref('raw_files') }}
    where table_name in ('sales', 'orders', 'products', 'prices', 'budget')
),

written as (
    select distinct
        source_id,
        if(column_name = 'currency', cells.text, numbers.currency) as currency
    from {{ ref('stg_cell_texts') }} as cells
    semi join money using (source_id, column_name)
    left join {{ ref('stg_cell_numbers') }} as numbers using (source_id, column_name, cell)
),

rates as (
    select
        upper(unnest(map_keys(currency_rates))) as code,
        unnest(map_values(currency_rates)) as rate
    from {{ ref('raw_settings') }}
),

-- A marketplace's export may give only its country, or its domain's ending.
signs as (
    select map {
        'US$': 'USD', 'C$': 'CAD', 'CA$': 'CAD', 'A$': 'AUD', 'AU$': 'AUD', 'NZ$': 'NZD',
        'HK$': 'HKD', 'NT$': 'TWD', 'S$': 'SGD', 'R$': 'BRL', 'MX$': 'MXN', '€': 'EUR', '£': 'GBP',
        '₹': 'INR', '₩': 'KRW', '₱': 'PHP', '฿': 'THB', '₫': 'VND', 'RM': 'MYR', 'RMB': 'CNY',
        '人民币': 'CNY', '美元': 'USD', 'COM': 'USD', 'US': 'USD', 'CA': 'CAD', 'MX': 'MXN',
        'BR': 'BRL', 'UK': 'GBP', 'DE': 'EUR', 'FR': 'EUR', 'IT': 'EUR', 'ES': 'EUR', 'NL': 'EUR',
        'BE': 'EUR', 'IE': 'EUR', 'SE': 'SEK', 'PL': 'PLN', 'TR': 'TRY', 'AE': 'AED', 'SA': 'SAR',
        'IN': 'INR', 'JP': 'JPY', 'AU': 'AUD', 'SG': 'SGD', 'MY': 'MYR', 'PH': 'PHP', 'TH': 'THB',
        'VN': 'VND', 'ID': 'IDR', 'TW': 'TWD'
    } as codes
),

coded as (
    select
        written.*,
        coalesce(signs.codes[upper(written.currency)], upper(written.currency)) as code
    from written cross join signs
    where written.currency is not null
),

-- A bare $ or ¥ is the currency with that sign that other files name, and that needs no rate.
homes as (
    select
        min(code) filter (where code similar to '..D|MXN|BRL') as dollar,
        min(code) filter (where code in ('CNY', 'JPY')) as yuan
    from coded anti join rates using (code)
)

select
    coded.source_id,
    coded.currency,
    coalesce(case coded.code when '$' then homes.dollar when '¥' then homes.yuan end, coded.code)
        as code,
    rates.rate
from coded
cross join homes
left join rates on coded.code = rates.code

-- A row a word that a status, outcome or yes-or-no cell may hold, with its meaning.
with

settings as (select config from {{ ref('raw_settings') }}),

usual (vocabulary, meaning, words) as (
    values
    ('status', 'sold', concat_ws(
        ',', 'completed,complete,paid,shipped,delivered,fulfilled,invoiced,sold,sale,success',
        'successful,ok,done,confirmed,processing,settled,posted,dispatched,finished',
        'partially refunded,完成,已完成,交易成功,交易完成,成功,已付款,已支付,已发货,已發貨,已出貨',
        '待发货,待發貨,待收货,待收貨,已签收,已簽收,已收货,已收貨,已结算,已結算,正常,销售,銷售'
    )),
    ('status', 'cancelled', concat_ws(
        ',', 'cancelled,canceled,cancel,void,voided,failed,declined,expired,unpaid,deleted,取消',
        '已取消,交易取消,订单取消,訂單取消,交易关闭,交易關閉,已关闭,已關閉,关闭,關閉,作废,作廢',
        '已作废,已作廢,未付款,待付款,未支付,待支付'
    )),
    ('status', 'refunded', concat_ws(
        ',', 'refunded,returned,已退款,退款成功,已退货,已退貨'
    )),
    ('status', 'returned', 'return,refund,退货,退貨,退款'),
    ('outcome', 'won', concat_ws(
        ',', 'won,win,closed won,accepted,ordered,yes,y,true,1,是,成交,已成交,赢单,贏單,中标,中標'
    )),
    ('outcome', 'lost', concat_ws(
        ',', 'lost,loss,closed lost,rejected,declined,expired,no,n,false,0,否,未成交,输单,輸單',
        '丢单,丟單,未中标,未中標'
    )),
    ('outcome', 'open', concat_ws(
        ',', 'open,pending,in progress,sent,draft,quoted,proposal,negotiation,进行中,進行中,待定',
        '跟进中,跟進中'
    )),
    ('flag', 'true', 'true,t,yes,y,1,x,是,有,有货,有貨,in stock,discontinued,停售,停产,停產'),
    ('flag', 'false', 'false,f,no,n,0,否,无货,無貨,缺货,缺貨,out of stock,active,在售')
),

lists (vocabulary, block, meaning) as (
    values
    ('status', 'sales', 'sold'),
    ('status', 'sales', 'returned'),
    ('status', 'sales', 'cancelled'),
    ('outcome', 'quotes', 'won'),
    ('outcome', 'quotes', 'lost'),
    ('outcome', 'quotes', 'open')
),

words as (
    select
        vocabulary,
        meaning,
        unnest(string_split(words, ',')) as word,
        false as is_users
    from usual
    union all
    select
        lists.vocabulary,
        lists.meaning,
        unnest(
            json_extract(settings.config, format('$.tables.{}.{}', lists.block, lists.meaning))
            ::varchar[]
        ) as word,
        true as is_users
    from lists
    cross join settings
)

select
    vocabulary,
    {{ fold_word('word') }} as word,
    first(meaning order by is_users desc, meaning asc) as meaning
from words
group by all

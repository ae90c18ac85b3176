locale: zh-CN
date_format: y年M月d日
day_ticks: "%-m月%-d日"
tick_unit: " 件"
month_ticks: "%Y年%-m月"
pair: "{name}（{figure}）"

# Frame
title: 需求预测报告
synthetic: 合成演示数据
as_of: "预测基准日：{day}"
footer: "本报告由 Demandhouse 于{day}生成。金额的币种与源文件一致；数量以件计，称重商品沿用源文件的单位。"
orders: 订货
forecasts: 预测
accuracy: 预测误差
holidays: 节假日
rankings: 排行
quotes: 报价
regional: 区域需求
letter: 建议函
comma: 、
named_figure: "{name}：{figure}"
plan: 经营计划
data_read: 数据来源
stand_ins:
  store: {all: 全部门店}
  subcategory: {unknown: 未分类}
  region: {all: 全部区域}

# Overview
unit: 件
will_sell: 预计销量
over_week: "{first}至{last}，共 {count} 周。"
over_month: "{first}至{last}，共 {count} 个月。"
already_sold: "其中 {units} 件已售出。"
year_up: "预计需求同比增长 {change}（含缺货损失）。"
year_down: "预计需求同比下降 {change}（含缺货损失）。"
to_order: 建议订货量
order_size: "共 {n} 条订货明细。"
order_size_and_cost: "共 {n} 条订货明细，金额 {cost}。"
needs_stock: 加入含在库数量的库存文件后，即可得到订货量。
needs_fresh_stock: 在售商品都没有近期的库存记录，因此不订货。
past_error: 回测误差
not_backtested: 历史数据太短，无法回测，准确率未知。
since_last: 较上次预测
changed_since: "与{day}的预测相比，只计两次都覆盖的时段。"
biggest_move: "变化最大的是{name}，{units} 件。"
nothing_to_compare: 此前没有覆盖这些日期的预测。导入新的销售数据并重新运行后，即可看到变化。
total_by_week: 全部商品的周销量（件）
total_by_month: 全部商品的月销量（件）
problems: 请核对数据
earlier_release: 该数据库由旧版本生成，报告的部分内容为空。请重新运行。
no_problems: 未发现数据问题。
old_export: "数据已过时：最后的销售日期是{day}，距今 {days} 天。订货前请重新导出。"
earlier_as_of: "预测基准日设为{day}，此后的销量仅用于对照。"
missing_export: "缺少 {n} 天的销售数据，这些日期未用于预测。"
silent_store: "门店 {store} 自{start}起没有销售记录。如仍在营业，请重新导出其销售数据。"
silent_shop: "自{start}起没有销售记录。如仍在营业，请重新导出销售数据。"
later_lines: "日期为{start}的销售记录晚于最后一个正常营业日，未用于预测。"
rejected_rows: "有 {n} 行无法读取，详见 rpt_rejected_rows。"
over_a_year_lines: "有 {n} 条订货为满足起订量或整包装，超过了一年的需求。"
stale_lines: "有 {n} 项的库存数据过旧，未给出订货量。"
uncounted_lines: "有 {n} 项有需求但没有库存记录，未给出订货量。"
unlaunched: "尚未上市的商品占 {units} 件（{share}）。"
unlisted: "其中 {units} 件是为尚未建档的新品预留的估计量。"
same_stores: "同比只计两年都在营业的 {count} 家门店。"
moved_holidays: "以下节日只落在其中一年的对比期内：{names}。"
cost_leaves_out: "其中 {count} 条缺少成本，未计入金额。"
short_count: "{n} 项可能缺货，"
over_count: "{n} 项积压。"
score_won: "误差 {error}，优于朴素预测（{naive}）。"
score_lost: "误差 {error}，未优于朴素预测（{naive}）。"
total_basis_week: "{periods} 周总量的 {count} 次回测："
total_basis_month: "{periods} 个月总量的 {count} 次回测："
level_basis: "{level}（未来 {ahead}）的 {count} 次回测："
ahead_daily: ["1 天", "1 至 {count} 天"]
ahead_weekly: ["1 周", "1 至 {count} 周"]
ahead_monthly: ["1 个月", "1 至 {count} 个月"]
total_untested: 该总量尚无法回测。
no_longer_tested: 更长的期间尚无法回测。
levels_won: "{n} 个层级中有 {won} 个优于朴素预测。"
but_not_in_total: 但总量未优于朴素预测。
see_findings: 查看明细
finding_line: "{name}：{n} 项。{effect}"

# Orders
orders_lead: "每次订货须满足从本次到货至 {days} 天后下次到货之间的需求，多数商品以 {service} 的概率不缺货为目标。下列数量均以件计。可直接发出的单据见 {file}。"
product: 商品
order: 订货量
cost: 金额
on_hand: 在库
on_order: 在途
safety_stock: 安全库存
class: 等级
money_at_stake: 涉及金额
units: 数量
runs_out: 预计售罄
cover: 可售周数
over_a_year: 52 以上
supplier: 供应商
no_supplier: （未填供应商）
lines: 行数
outcome: 补货建议
lines_list: 订货明细
lines_note: 点击任一行可查看计算过程；切换状态可查看未订货的商品。A 类销售额最高，C 类最低；X 类需求最稳定，Z 类波动最大。
suppliers_list: 按供应商汇总
transfers_list: 配货与调拨
transfers_note: 订货量已考虑仓库配货；店间调拨仅为建议。
shortages_list: 缺货预警
shortages_note: 若现在不订货，下一轮订货到货前预计损失的销量。最早售罄的排在前面。
overstocks_list: 库存积压
overstocks_note: 远超预测需求的库存，有成本的按成本计算金额。
late_orders_list: 逾期采购单
late_orders_note: 计算订货量时，已假定这些货仍会到货。
status: 状态
kind: 类型
units_short: 预计缺货量
units_over: 积压数量
no_cost: 缺少成本
move_note: 调出门店的多余库存可弥补调入门店的缺口。订货量未考虑此项调拨。
show_working: 查看计算过程
demand_until: "截至{day}的需求"
past_forecast: 超出预测期的部分按预测均值计。
lost_until: "{day}到货前流失的需求"
returns_resold: 可再次销售的退货
for_service: "目标不缺货率 {service}"
on_shelf: 现有库存
counted: "{day}盘点 {units} 件"
received_since: "此后到货 {units} 件"
sold_since: "此后售出 {units} 件"
at_least_zero: 库存最低按 0 计
owed: 欠客户的货
due_in_time: 可按时到货的在途库存
of_on_order: "在途共 {units} 件"
in_its_stores: 所供门店的库存（含今日配货）
topped_up: 今日配货
sent_today: 今日发往门店
spare: 超出所需的库存
unfilled: 本次未能满足的需求
to_packs: 按起订量和整包装凑整
pack_terms: "每包 {pack} 件，起订 {least} 件，按各收货地点合计"
skc_pack_terms: "每包 {pack} 件，各尺码合计起订 {least} 件"
last_digits: 尾差
top_up_units: 配货量

# Order sheet
order_sheet: 订货单
supplier_sheet: 供应商汇总
unplanned_sheet: 未订货项
store: 门店
skc: SKC
name: 名称
packs: 包装数
unit_cost: 单位成本
due: 预计到货
stock_date: 库存日期
reason: 原因
sku: SKU
size: 尺码
from_store: 调出方
to_store: 调入方
arrives: 预计到店
deliver_to: 收货地点
deliver_by: 交货日期
total: 合计
uncosted_lines: 缺少成本的行数
move_sheet: 店间调拨建议
shortage_sheet: 缺货预警
overstock_sheet: 库存积压
late_sheet: 逾期采购单
purchase_form: "采购 {name}"
purchase_title: "采购订单：{name}，{date}"
pick_form: "配货 {name}"
pick_title: "配货单：{name}，{date}"
plain_demand: 需求
plus_demand: 需求（+）
plus_owed: 欠客户的货（+）
plus_safety_stock: 安全库存（+）
less_lost: 到货前流失（−）
less_returned: 退货（−）
less_shelf: 现有库存（−）
less_due: 可及时到货（−）
less_pooled: 门店库存（−）
plus_rounding: 起订量与整包装（+）
warning: 请核对
unavoidable: 其中发生在到货前
still_on_order: 其中尚未到货
order_id: 采购单号
was_due: 应到日期
days_late: 逾期天数
expected: 预计到货

adjustment_sheet:
  name: 预测调整
  columns:
    - {header: 开始日期, kind: date, hint: 调整期间的第一天。}
    - {header: 结束日期, kind: date, hint: 调整期间的最后一天。}
    - header: 调整方式
      choices: [设为, 增加, 乘以, 忽略]
      hint: 设为、增加、乘以用于修改预测；忽略用于剔除异常的历史销售。
    - {header: 数值, kind: number, hint: 整个期间的总件数，或倍数（如 1.2）。忽略时留空。}
    - {header: SKC, hint: 单个 SKC 或尺码编码。与小类都留空表示全部商品。}
    - {header: 小类, hint: 调整整个小类。}
    - {header: 门店, hint: 留空表示全部门店。}
    - {header: 原因, hint: 原因相同的调整会合并评估。}
    - {header: 调整人, hint: 填写人。}

# Forecasts
forecasts_lead: 预测值是预期的需求量。阴影区间的目标是覆盖八成的实际值，每张图都注明了实际覆盖率。虚线是各期之前最近一次回测给出的预测，当时并未用到这些销量。
subcategory: 小类
show: 周期
by_week: 按周
by_month: 按月
find_skc: 查找 SKC
search_hint: 编码、名称或小类
no_match: 没有匹配的 SKC。
more_matches: "还有 {n} 个，显示更多"
some_skcs: "本报告为 {total} 个 SKC 中的 {shown} 个绘图：畅销品、大额订货和库存异常优先，其余按预测量排序。全部数据见 marts.fct_forecast_skc_weekly。"
some_subcategories: "本报告收录 {total} 个小类中最重要的 {shown} 个，其余请在数据库中查询。"
sold: 实际销量
forecast: 预测
backtest: 回测
range: 80% 区间
holiday: 节假日
sales_missing: 部分销售数据缺失
order_now: "订货 {units} 件"
why: 预测的构成（件）
part: 构成
base_level: 基础销量
sold_so_far: 已售出
season_effect: 季节
holiday_effect: 节假日
event_effect: 活动与事件
price_effect: 计划调价
promotion_effect: 计划促销
adjustment_effect: 人工调整
new_skc_effect: 未建档新品的预留量
total_of_weeks: "{n} 周预测合计"
total_of_months: "{n} 个月预测合计"
rests_on_weeks: "依据 {n} 周的历史数据。"
rests_on_months: "依据 {n} 个月的历史数据。"
rests_on_others: 尚无自己的历史数据。
period_by_period: 逐期预测
period_from: 起始日期
skc_is: SKC 即款色：同一款式、同一颜色，含全部尺码。
match_count: "找到 {n} 个，点击即可查看。"
no_such_code: 没有编码完全一致的商品，可在上方搜索相近的编码。
not_in_report: 本报告未收录此项，请在数据库中查询。
not_drawn: 该商品有预测，但受篇幅所限未绘图，详见 marts.fct_forecast_skc_weekly。
not_goods: 该项不是商品，因此不做预测。
is_discontinued: 该商品已停售，因此不做预测。
never_sold: 该商品从未售出，预测期内也没有上市日期，因此不做预测。
not_forecast: 该商品已不在售，因此不做预测。
week_of: "{day}起的一周"
series_basis_week: "本项未来 {horizon} 周内的 {count} 次回测："
series_basis_month: "本项未来 {horizon} 个月内的 {count} 次回测："
series_untested: 本项没有可评估的回测。
band_held: "在“{level}”层级的回测中，{coverage} 的实际值落在区间内。"
band_untested: 区间尚未经过检验。
forecast_units: 预测（件）
top_up_now: "配货 {units} 件"
short_by: "预计缺货 {units} 件"
over_by: "积压 {units} 件"
stock_by_store: 各门店、各尺码库存（件）
store_and_size: 门店与尺码
stock_may_be_cut: 本报告只收录部分库存明细，此处可能缺少某些门店。
projection: 库存推演（含后续订货）
closing_stock: 期末库存
arriving: 入库
lost_sales: 缺货损失
out_of_stock: 缺货
lost_in_period: "缺货，约损失 {units} 件"
stockouts_list: 缺货记录
and_earlier: "另有 {n} 条更早的记录"
promotion: 促销
adjustment: 人工调整
percent_off: "降价 {share}"

# Plan
plan_and_budget: 计划与预算
plan_note: 销售额已扣除折扣和退货。数量（件）未扣除退货，且包含后来撤销的订单。
revenue_basis_total: "月度总销售额的 {count} 次回测："
revenue_basis_subcategory: "小类月度销售额的 {count} 次回测："
month: 月份
planned_month: 计划
planned_revenue: 计划
actual_revenue: 实际
budget: 预算
on_budget: 较预算
last_year: 去年同期
margin: 毛利
purchases: 到货金额（成本）
plan_partial: "* 未包含缺少成本的商品，或没有预算的小类。"
plan_shared: † 该小类未单独设定预算，此为总预算的分摊额。
promotions_list: 促销
promotions_note: "已结束的促销列出实际效果，计划中的列出预期效果。净增量已扣除对其他商品和后续几周的挤占。* 表示未包含缺少成本的商品。"
applies_to: 适用范围
everything: 全部商品
first_day: 开始日期
last_day: 结束日期
discount: 降价幅度
lift: 销量增幅
net_units: 净增量（件）
margin_gain: 毛利增减
best_discount: 最优降幅
adjustments_list: 人工调整
adjustments_note: 调整期间的实际销量出来后，会与未经调整的模型预测比较。
action_set: "设为 {value} 件"
action_add: "增加 {value} 件"
action_multiply: "乘以 {value}"
action_ignore: 忽略这段销量
author: 调整人
did_it_help: 是否有效
helped: 提高了准确率
did_not_help: 未提高准确率
not_scored_yet: 尚未评估
adjustment_scores_list: 人工调整的效果
adjustment_scores_note: 按原因和调整人汇总，比较调整前后的误差件数。
grouped_by: 汇总方式
not_given: （未填写）
adjustment_count: 调整次数
periods_scored: 评估期数
model_error: 调整前误差
plan_error: 调整后误差
season_end_list: 季末剩余库存
season_end_note: "降价幅度为清完库存所需的最小值。* 表示依据的是一般经验值，而非贵公司的销售数据。"
leftover: 剩余（件）
markdown: 建议降幅
cannot_clear: 降价也无法清完

# Accuracy
accuracy_lead: 回测是回到过去某一天，只用当时已知的数据做预测，再与实际销量比较。朴素预测即直接沿用上一期的销量，用作比较基准。
level: 层级
error: 误差
naive_error: 朴素预测误差
gain: 误差降低
no_gain: 未降低
bias: 偏差
in_band: 落在 80% 区间内
accuracy_note: 误差（WAPE）是预测与实际相差的件数之和占实际销量的比例。偏差为正表示预测偏高。
error_by_horizon: 预测越远，误差如何变化
error_by_model: 各模型的误差
model: 模型
other_models: 其他模型
daily_ahead: 未来第几天
weekly_ahead: 未来第几周
monthly_ahead: 未来第几个月
track_record: 以往预测的实际表现
track_record_note: 预测时已经开始的周或月不计入。
forecasts_kept: 预测次数
level_scope: "共 {series} 个预测对象，预测未来 {ahead}，回测 {count} 次。"
series_count: 预测对象数
horizon: 预测范围
backtests: 回测次数
figures_scored: 评估样本数
fell_back: "{model}：{share} 的预测由简单方法代替，不予评分"
partly_fell_back: "{model}（其中 {share} 由简单方法代替）"

# Holidays
holidays_lead: "销售数据中最近的 {count} 个节假日。"
uplift: 销量较平日的增幅
uplift_note: 与节日前后四周中同为星期几的平常日子相比。
correlations: 与节假日销量相关的因素
correlations_note: "每格是畅销 SKC 的该因素与节日销量的相关系数：接近 1（蓝色）表示该因素越高卖得越多，接近 −1（黄色）则相反；相关不代表因果。* 表示经多重检验校正后在 5% 水平上显著，空白表示无法计算。畅销品备货本来就多，请同时参看“剔除前期销量影响”。"
over_skcs: "{figure}，样本为 {n} 个 SKC"

# Rankings
top_subcategories: "小类前 {count} 名"
top_skcs: "SKC 前 {count} 名"
by_revenue: "按销售额，{first}至{last}"
by_units: "按销量，{first}至{last}"
show_all: "显示全部 {n} 名"
rank: 名次
revenue: 销售额

# Quotes
quotes_lead: 哪些跟进中的报价有望成交，该报什么价。模型得分均来自未参与训练的报价。
quote_notes:
  discount_jump: 有折扣与无折扣的成交率相差过大，折扣幅度不足以解释。折扣很可能是成交后才记录的，交叉验证得分因此偏高。跟进中的报价的成交概率不考虑折扣，也不建议调价。
  filled_after_closing: “{feature}”看来是结单后才填写的，模型已不使用该列。若报价时即已知晓，请将它列入 quote_keep_columns。
  no_closed_quotes: 没有已结报价可供学习，成交概率取一半。
  one_class: 历史报价全部成交或全部未成交，成交概率取历史成交率。
  few_quotes: 报价太少，无法拟合模型，成交概率取历史成交率。
  no_features: 各报价的特征没有差异，成交概率取历史成交率。
  unseen_account: 模型未见过这些客户，按小客户估计。
  few_prices: 带折扣的已结报价太少，维持原报价。
  no_price_response: 折扣未明显提高成交率，维持原报价。
  floor_above_range: 价格下限高于所有历史价格，不给出建议价。
  no_price: 这些跟进中的报价没有标价，不给出建议价。
quotes_affected: "（涉及 {n} 条报价）"
quote: 报价单
win_probability: 成交概率
expected_revenue: 期望收入
expected_margin: 期望毛利
quoted_price: 当前报价
recommended_price: 建议价格
price: 价格
price_curve: 价格的影响
auc: AUC
log_loss: 对数损失
f1: F1
quote_models_note: AUC 为 0.5 相当于随机猜测，1 为完全正确。对数损失越低越好。F1 介于 0 和 1 之间，兼顾“找出了多少成交”和“判为成交的有多少判对”。
roc: 区分成交与未成交（ROC 曲线）
false_positives: 未成交被判为成交的比例
true_positives: 成交被识别出的比例
calibration: 概率是否可信（校准）
share_won: 实际成交率
verdict_latest: "只用此前已知的信息预测最新的 {n} 笔报价，"
verdict_out_of_fold: "对 {n} 笔已结报价做交叉验证（无法反映随时间的变化），"
quotes_won: "成交概率比直接用历史成交率更准：对数损失 {loss}，后者为 {base}。"
quotes_lost: "成交概率未能优于历史成交率：对数损失 {loss}，后者为 {base}。"
quotes_ranked: "区分成交与否的 AUC 为 {auc}。"
quotes_unranked: "但几乎无法区分成交与否（AUC 为 {auc}），请勿据此挑选报价。"
open_quotes_list: 跟进中的报价（按跟进价值排序）
account: 客户
category: 品类
quote_date: 报价日期
quoted_chance: 当前成交概率
recommended_chance: 建议价成交概率
test_latest: "最新的 {n} 笔报价"
test_out_of_fold: "全部 {n} 笔已结报价（交叉验证）"
test_note_latest: 这项检验最接近跟进中报价的情形。
test_note_out_of_fold: 交叉验证把新旧报价混在一起，得分通常偏高。
calibration_error: 概率偏差
price_curve_note: 仅为可据以调价、且最值得跟进的前 100 笔报价绘制曲线。

# Regional
region: 区域
reported: 实际值
year: 年份
regional_error: 未来各年的回测误差（全部区域）
drivers_known: 最终预测（驱动因素已知）
drivers_projected: 最终预测（驱动因素按趋势推算）
regional_lead: "预测对象是区域数据中的“{measure}”列，按年预测，单位与该列一致。"
regions_left_out: "有 {n} 个区域没有历史数据，未做预测，见下表。"
regions_list: 各区域
regional_note: 误差（MAPE）是预测偏离实际值的平均比例。绿色表示优于沿用上年数值的朴素预测。若未提供驱动因素的未来取值，请看第二行。
years_ahead: 未来第几年
last_reported: 最近数据年份
next_year: 次年预测
final_year: 预测至
change: 累计变化

# Files
file: 文件
rows_loaded: 已导入行数
rows_skipped: 跳过的行及原因
rows_rejected: 无法读取
files_list: 文件
files_note: 跳过的行不是业务记录（如空行、合计行），或按规则不予计入；无法读取的行另行列出。
skipped_other: "“{header}”不在导入范围内"
skipped_no: "“{header}”为空"
findings_list: 数据核对明细
findings_note: 这些情况不影响生成报告，但值得核对。下载的表格附有英文详情。
finding: 情况
detail: 详情
skip_reasons:
  blank: 空行或空白单元格
  total: 合计行
  repeated header: 重复的表头
  heading: 分组标题
  note: 备注
  cancelled: 已取消
  duplicate: 重复记录
  overlap: 与其他导出文件重叠
  unknown period: 期间不明
findings:
  gap: {name: 销售记录中断, effect: 已按停业或数据缺失处理。}
  silent_store: {name: 门店近期没有销售, effect: 如仍在营业，请重新导出其销售数据。}
  later_lines: {name: 晚于最后营业日的销售记录, effect: 未用于预测。}
  shock: {name: 销量异常的时段, effect: 估计季节规律时已剔除。}
  failed_forecaster: {name: 模型运行失败, effect: 已用移动平均代替。}
  unknown_skc: {name: 商品表中没有的 SKC, effect: 仍做预测，但缺少商品资料。}
  unmatched_code: {name: 促销、价格或活动中无法识别的编码, effect: 这些记录未生效。}
  sold_while_closed: {name: 门店在停业日有销售, effect: 请核对活动表。}
  outlier: {name: 异常的大额销量, effect: 数据仍予保留。}
  stale_stock: {name: 有库存但长期未售出, effect: 请核实库存。}
  missing_revenue: {name: 部分记录缺少金额的文件, effect: 销售额因此偏低。}
  no_code: {name: 部分记录缺少商品编码的文件, effect: 请核对这些记录的归属。}
  unread_column: {name: 未读取的列, effect: 如有需要，请在配置中指定。}
  order_total: {name: 按订单总额处理的列, effect: 未作为各行的销售额。}
  order_without_lines: {name: 没有明细的订单, effect: 其商品未计入。}
  printed_total: {name: 合计行与明细不符, effect: 请确认导出是否完整。}
  undated_stock: {name: 库存文件没有日期, effect: 盘点日期为推定值。}
  assumed_warehouse: {name: 推定为仓库的地点, effect: 如为门店，请在门店表中注明类型。}
  dropped_orders: {name: 较新的导出文件中不再列出的采购单, effect: 视为已取消。}
  late_orders: {name: 逾期的采购明细, effect: 仍计入在途。}
  unmatched_order: {name: 采购单中无法识别的商品或地点, effect: 请核对编码。}
  later_stock: {name: 日期过晚而未采用的库存记录, effect: 请补充截至该日的销售数据。}
  one_cost: {name: 持有成本与缺货成本只填了一项, effect: 这些商品按服务水平订货。}
  idle_adjustment: {name: 未生效的人工调整, effect: 请核对编码和日期。}
  idle_link: {name: 未生效的替代款或参照款, effect: 请核对编码和上市日期。}
  unmatched_budget: {name: 无法使用的预算记录, effect: 请核对小类和总额。}

# Lists
any: 全部
search: 搜索
download: 下载
swipe: 左右滑动查看更多 →
list_limit: "共 {total} 行，本表收录前 {shown} 行，其余请在数据库中查询。"
list:
  info: 第 _START_ 至 _END_ 行，共 _TOTAL_ 行
  infoEmpty: 共 0 行
  infoFiltered: （筛选前 _MAX_ 行）
  zeroRecords: 没有符合条件的记录。
  lengthMenu: 每页 _MENU_ 行
  aria: {orderable: ：排序, orderableReverse: ：反向排序, orderableRemove: ：取消排序, paginate: {next: 下一页, previous: 上一页}}

# Letter
synthetic_letter: 数据是合成的，本函不代表真实的需求或准确率。
dear: 尊敬的公司管理层：
advise_use: 我们建议依据本预测制定计划。回测中，它在每个层级的误差都低于朴素预测。
advise_partly: "我们只建议部分采用本预测。回测中，以下各项未优于朴素预测：{levels}。"
advise_against: 我们暂不建议用本预测取代“沿用上一期”的做法。回测中，它未能优于这种朴素预测。
advise_untested: 本预测尚无法检验，请仅作初步估计使用。
letter_forecast: 预测结果
we_expect: "预计{first}至{last}的需求量为 {units} 件。"
by_month_list: "按月（件）：{amounts}。"
leader_list: "按小类（件）：{amounts}。"
we_would_order: "建议现在订货 {units} 件，共 {n} 条明细。"
letter_method: 方法及其依据
combines: "本预测由 {count} 个模型加权得出，权重最大的是：{models}。"
weights_tested: 权重由回测确定。
weights_default: 权重为默认值，并非根据贵公司的数据得出。
evidence: 回到过去的日期、只用当时已知的数据预测，误差占实际销量的比例如下：
letter_limits: 局限
limit_band: "{level}：{coverage} 的实际值落在 80% 区间内，偏差为 {bias}。"
limit_week: "未来第 1 周的误差为 {first}，第 {horizon} 周为 {last}。"
limit_month: "未来第 1 个月的误差为 {first}，第 {horizon} 个月为 {last}。"
limit_naive_week: "在该层级，未来第 {horizons} 周是朴素预测更准。"
limit_naive_month: "在该层级，未来第 {horizons} 个月是朴素预测更准。"
limit_best_model: "事后看，该层级有一个单独的模型表现更好：{model}，误差为 {error}。"
limit_short: "预测仅依据 {days} 天的销售数据，不足以反映全年的季节变化。"
limit_one_year: "预测依据 {days} 天的销售数据，部分季节只出现过一次，回测也无法检验这些季节。"
limit_history: "预测依据 {days} 天的销售数据，无法预见其中未出现过的情况。"
letter_next: 后续改进
next_high: "{level}：查明回测偏高 {bias} 的原因。"
next_low: "{level}：查明回测偏低 {bias} 的原因。"
next_daily: 按日或按周导出销售数据，以获得 SKC 预测和订货量。
next_stock: 提供在库数量，以获得订货量。
next_recount: 更新过旧或缺失的库存数据，使这些商品也有订货建议。
next_holidays: 提供节假日表或设置 holiday_country。目前的预测未考虑节假日。
next_promotions: 提供历史和计划中的促销。目前的预测未考虑任何促销。
next_history: 提供两年以上的销售数据，使每个季节至少出现两次。
next_track: 有新的销售数据后重新运行，用实际销量检验本次预测。
next_review: 每次导出新数据后，在“预测误差”一节复核以往预测的实际表现。
print_letter: 单独打印
letter_title: "需求预测建议函：{business}"
other_subcategories: "其余 {n} 个小类"
would_run_short: "若不订货，有 {n} 项很可能缺货。"

terms:
  skc_daily: SKC 日销量
  skc_monthly: SKC 月销量
  store_skc_monthly: 各门店 SKC 月销量
  subcategory_daily: 小类日销量
  store_skc_weekly: 各门店 SKC 周销量
  skc_weekly: SKC 周销量
  subcategory_weekly: 小类周销量
  subcategory_monthly: 小类月销量
  published: 最终预测
  stand_in: 数据不足时的简单替代方法
  naive: 朴素预测
  seasonal_naive: 季节朴素预测
  moving_average: 移动平均
  gm11: 灰色预测 GM(1,1)
  pso_bp: PSO-BP 神经网络
  bp: BP 神经网络
  bp_lm: BP 神经网络（LM）
  rbf: RBF 神经网络
  cnn: 卷积神经网络
  ann: 神经网络
  gmm: 高斯混合模型
  logistic: 逻辑回归
  boosting: 梯度提升
  base_rate: 历史成交率
  always_won: 一律判为成交
  growth: 增长率外推
  drift: 长期平均增长
  ridge: 岭回归
  ets: 指数平滑
  theta: Theta 法
  booster: 梯度提升
  quantile_net: 分位数神经网络
  tsb: 间歇需求法（TSB）
  adida: 间歇需求法（ADIDA）
  order: 建议订货
  transfer: 由仓库配货
  enough_stock: 库存充足
  over_a_year: 起订量或整包装超过一年的需求
  not_needed_yet: 暂不需要订货
  shortage: 可能缺货
  overstock: 库存积压
  awaiting_stock: 待仓库有货后配货
  not_worth_ordering: 不订货：需求远低于起订量
  ending: 不订货：到货时已下市
  replaced: 不订货：已由新款替代
  store_closing: 不订货：门店即将关闭
  clearing: 不订货：正低于成本清仓
  not_stocked: 不订货：非库存商品
  discontinued: 不订货：已停售
  store_closed: 不订货：门店已关闭
  missing_export: 不订货：缺少该门店的销售数据
  retired: 不订货：已连续断货超过 13 周
  missing_stock: 不订货：没有库存记录
  stale_stock: 不订货：库存数据过旧
  no_forecast: 不订货：此处从未售出
  pearson: 皮尔逊相关
  spearman: 斯皮尔曼等级相关
  kendall: 肯德尔等级相关
  partial: 剔除前期销量影响
  tag_price: 吊牌价
  selling_price: 实际售价
  discount: 折扣
  inventory: 库存
  age_days: 上市天数
  prior_units: 前期销量
  week: 按周预测的总量
  month: 按月预测的总量
  top_up: 仓库配货
  move: 建议调拨
  paid: 毛利增加
  did_not_pay: 毛利未增加
  not_judged: 已结束，无法评估
  planned: 计划中
  planned_on_prior: 计划中（按经验值估计）
  applied: 已生效
  past: 已结束
  unmatched: 未匹配到商品
  beyond_horizon: 超出预测期
  outside_sales: 期间没有销售
  overruled: 被范围更小的调整覆盖
  nothing_to_multiply: 预测为零，无法相乘
  optimised: 已给出最优价
  discount_jump: 维持原价：折扣记录不可靠
  no_price_response: 维持原价：折扣未提高成交率
  few_prices: 维持原价：价格样本太少
  floor_above_range: 价格下限高于历史价格
  no_price: 没有标价
  is_forecast: 已预测
  no_figure: 未预测：没有数据

locale: zh-CN
date_format: y年M月d日
day_ticks: "%Y年%-m月%-d日"
month_ticks: "%Y年%-m月"
part_of: "共 {total} 项，显示 {shown} 项"
pair: "{name}（{figure}）"

# Frame
title: 需求预测报告
synthetic: 合成演示数据
as_of: "预测基准日：{day}"
footer: "由 Demandhouse 于{day}生成。金额的币种与源文件一致。"
orders: 订货
forecasts: 预测
accuracy: 准确度
holidays: 节假日
rankings: 排行
quotes: 报价
regional: 区域需求
letter: 建议信
files: 数据来源

# Overview
unit: ""
will_sell: 预计销量
over_week: "{count} 周：{first}至{last}。"
over_month: "{first}至{last}，共 {count} 个月。"
already_sold: "其中已售 {units}。"
year_up: "比去年同期销量高 {change}。"
year_down: "比去年同期销量低 {change}。"
to_order: 建议订货量
order_size: "共 {n} 个订货行。"
order_size_and_cost: "共 {n} 个订货行，金额 {cost}。"
at_risk: "{short} 项可能缺货，{over} 项积压。"
needs_stock: 加入含在库数量的库存文件后，即可得到订货量。
needs_fresh_stock: 在售商品都没有近期的库存记录，因此不订货。
past_error: 回测误差
better: "比朴素预测（{naive}）的误差低 {gain}。"
not_better: "未能优于朴素预测（{naive}）。"
error_basis: "{level}，共 {count} 次回测。"
not_backtested: 历史数据太短，无法回测，准确度未知。
since_last: 较上次预测
changed_since: "与{day}的预测相比，只计两次都覆盖的时段。"
biggest_move: "变化最大：{name}，{units}。"
nothing_to_compare: 没有覆盖这些日期的更早预测。用新的销售数据再次构建后，即可看到变化。
total_by_week: 全部商品的周销量
total_by_month: 全部商品的月销量
problems: 请核对数据
no_problems: 未发现数据问题。
old_export: "数据已过时：最后的销售日期是{day}，距今 {days} 天。订货前请重新导出。"
earlier_as_of: "预测基准日设为{day}，此后的销量仅用于对照。"
missing_export: "缺少 {n} 天的销售数据，这些日期未用于训练。"
silent_store: "门店 {store} 自 {start} 起没有销售记录。如仍在营业，请重新导出其销售数据。"
silent_shop: "自 {start} 起没有销售记录。如仍在营业，请重新导出销售数据。"
later_lines: "日期为 {start} 的销售记录晚于最后一个正常营业日，未用于训练。"
failed_forecaster: "有一个预测模型运行失败，已用移动平均代替：{detail}"
rejected_rows: "有 {n} 行无法读取，详见 rpt_rejected_rows。"
unlisted_skcs: "销售数据中有 {n} 个 SKC 不在商品表里。"
stale_lines: "有 {n} 项的库存记录已过期，未给出订货量。"
uncounted_lines: "有 {n} 项有需求但没有库存记录，未给出订货量。"

# Orders
orders_lead: "每笔订货从到货起，覆盖到 {days} 天后下一笔到货为止，多数商品的目标是这段时间有 {service} 的把握不缺货。完整明细见 order_sheet.xlsx。"
largest_lines: "最大的订货行"
product: 商品
order: 订货量
cost: 金额
on_hand: 在库
on_order: 在途
demand: 需覆盖的需求
safety_stock: 安全库存
class: 分类
usable_stock: 可用库存
rounding: 凑整
order_note: 订货量 = 需覆盖的需求 + 安全库存 − 可用库存 + 按起订量和整包装凑整的数量。需覆盖的需求已扣除退货和到货前流失的销售；仓库的可用库存包含所供门店的库存。A 类销售最多，C 类最少；X 类需求最稳定，Z 类波动最大。
shortage: "可能缺货"
shortage_note: 若现在不订货，在下一轮订货到货前预计损失的销售。
overstock: "库存积压"
overstock_note: 远超预测需求的库存；有成本时按成本计。
money_at_stake: 涉及金额
units: 数量
runs_out: 预计售罄
cover: 可售周数
ended: 已停售
over_a_year: 52 以上
by_supplier: "按供应商汇总"
supplier: 供应商
no_supplier: （未填供应商）
lines: 行数
every_line: 各项的处理结果
outcome: 结果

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
plus_safety_stock: 安全库存（+）
less_lost: 到货前流失（−）
less_returned: 退货（−）
less_shelf: 现有库存（−）
less_due: 可及时到货（−）
less_pooled: 门店库存（−）
plus_rounding: 起订量与整包装（+）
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
forecasts_lead: 预测值是需求的期望。实际销量应有八成落在阴影区间内。虚线是回测时的预测，最多提前约一个月，当时并未看到这些销量。
subcategory: 小类
show: 周期
by_week: 按周
by_month: 按月
find_skc: 查找 SKC
search_hint: 编码、名称或小类
no_match: 本报告中没有匹配的 SKC。
more_matches: "另有 {n} 个"
some_skcs: "本报告收录 {total} 个 SKC 中的 {shown} 个：优先收录畅销品、大额订货和库存异常，其余按预测量排序。全部数据见 marts.fct_forecast_skc_weekly。"
some_subcategories: "本报告收录 {total} 个小类中最重要的 {shown} 个。全部数据见 marts。"
sold: 实际销量
forecast: 预测
backtest: 回测
range: 80% 区间
holiday: 节假日
stock_line: "在库：{onHand} · 在途：{onOrder} · {outcome}"
order_now: "建议订货：{order}"
why: 预测的构成
part: 构成
base_level: 基础水平
season_effect: 季节
holiday_effect: 节假日
event_effect: 活动与事件
price_effect: 计划调价
promotion_effect: 计划促销
adjustment_effect: 人工调整
new_skc_effect: 尚未上市的 SKC
total_of_weeks: "{n} 周预测合计"
total_of_months: "{n} 个月预测合计"
rests_on_weeks: "依据 {n} 周的历史数据。"
rests_on_months: "依据 {n} 个月的历史数据。"
rests_on_others: 尚无自己的历史数据。
period_by_period: 逐期预测
period_from: 起始日期

# Accuracy
accuracy_lead: 回测是回到过去某一天，只用当时已知的数据做预测，再与实际销量比较。朴素预测即直接沿用上一期的需求。
level: 层级
error: 误差
naive_error: 朴素预测误差
gain: 误差降低
no_gain: 未降低
bias: 偏差
in_band: 落在 80% 区间内
accuracy_note: 误差为 WAPE，即绝对误差之和占实际销量的比例。偏差为正表示预测偏高。
error_by_horizon: 不同提前期的误差
error_by_model: 各模型的误差
model: 模型
other_models: 其他模型
daily_ahead: 提前天数
weekly_ahead: 提前周数
monthly_ahead: 提前月数
track_record: 已发布预测的实际表现
forecasts_kept: 预测次数

# Holidays
holidays_lead: "销售数据中最近的 {count} 个节假日。"
uplift: 销量较平日的增幅
uplift_note: 与前后四周内星期几相同的平日相比。
correlations: 与节假日销量相关的因素
correlations_note: 按畅销 SKC 计算，无法计算的留空。* 表示经多重检验校正后在 5% 水平上显著。畅销品备货本来就多，请同时参看“控制前期销量”。

# Rankings
top_subcategories: "前 {count} 名小类"
top_skcs: "前 {count} 名 SKC"
by_revenue: "按销售额，{first}至{last}"
by_units: "按销量，{first}至{last}"
show_all: "显示全部 {n} 名"
rank: 名次
revenue: 销售额

# Quotes
quotes_lead: 哪些未结报价有望成交，以及报什么价。模型的得分均来自它未见过的报价。
quote_notes:
  discount_jump: 有折扣与无折扣的成交率相差过大，折扣幅度不足以解释。折扣很可能是成交后才记录的，交叉验证得分因此偏高。未结报价的成交概率不考虑折扣，也不建议调价。
  filled_after_closing: “{feature}”看来是结单后才填写的，模型已不使用该列。若报价时即已知晓，请将它列入 quote_keep_columns。
  no_closed_quotes: 没有已结报价可供学习，成交概率取一半。
  one_class: 历史报价全部成交或全部未成交，成交概率取历史成交率。
  few_quotes: 报价太少，无法拟合模型，成交概率取历史成交率。
  no_features: 各报价的特征没有差异，成交概率取历史成交率。
  unseen_account: 模型未见过这些客户，改用其他特征预测。
  few_prices: 带折扣的已结报价太少，维持原报价。
  no_price_response: 折扣未明显提高成交率，维持原报价。
  floor_above_range: 价格下限高于所有历史价格，不给出建议价。
  no_price: 这些未结报价没有标价，不给出建议价。
quotes_affected: "（涉及 {n} 条报价）"
chase: 最值得跟进的未结报价
quote: 报价单
win_probability: 成交概率
expected_revenue: 期望收入
expected_margin: 期望毛利
quoted_price: 当前报价
recommended_price: 建议价格
price: 价格
price_curve: 价格的影响
quote_models: 模型比较
auc: AUC
log_loss: 对数损失
f1: F1
quote_models_note: AUC 为 0.5 相当于随机猜测，1 为完全正确。对数损失越低越好。
roc: 区分成交与未成交（ROC）
false_positives: 未成交被判为成交的比例
true_positives: 成交被识别出的比例
calibration: 概率是否可信（校准）
share_won: 实际成交率

# Regional
region: 区域
some_regions: "本报告收录 {total} 个区域中最大的 {shown} 个。全部数据见 marts.fct_forecast_regional。"
reported: 实际值
year: 年份
regional_error: 提前一年的回测误差（MAPE），含全部区域
drivers_known: 驱动因素已知
drivers_projected: 驱动因素外推

# Files
file: 文件
rows_read: 读取行数
rows_loaded: 已载入
rows_skipped: 已跳过
rows_rejected: 已拒绝
some_files: "显示 {total} 个文件中的 {shown} 个。全部文件见 marts.rpt_input_files。"

# Letter
synthetic_letter: 数据是合成的，本信不代表真实的需求或准确度。
dear: 尊敬的公司管理层：
advise_use: 我们建议依据本预测制定计划。回测中，它在每个层级的误差都低于朴素预测。
advise_partly: "我们只建议部分采用本预测。回测中，它在以下层级未能优于朴素预测：{levels}。"
advise_against: 我们暂不建议用本预测取代“沿用上一期”的做法。回测中，它未能优于这种朴素预测。
advise_untested: 本预测尚无法检验，请仅作初步估计使用。
letter_forecast: 预测结果
we_expect: "预计{first}至{last}的需求量为 {units}。"
letter_year_up: "这比去年同期销量高 {change}。"
letter_year_down: "这比去年同期销量低 {change}。"
by_month_list: "按自然月分别为：{amounts}。"
leader_list: "这几个月需求量最大的小类是：{amounts}。"
we_would_order: "建议现在订货 {units}，共 {n} 行；若不订货，其中 {short} 行很可能缺货。"
letter_method: 方法及其依据
combines: "本预测由 {count} 个模型加权得出，权重最大的是：{models}。"
weights_tested: 权重由回测确定。
weights_default: 权重为默认值，并非由贵公司的数据学得。
evidence: 回到过去的日期、只用当时已知的数据预测，误差占实际销量的比例如下：
level_won: "{level}：{error}，朴素预测为 {naive}。"
level_lost: "{level}：{error}，未能优于朴素预测的 {naive}。"
letter_limits: 局限
limit_band: "{level}：{coverage} 的实际值落在 80% 区间内，偏差为 {bias}。"
limit_week: "提前 1 周的误差为 {first}，提前 {horizon} 周为 {last}。"
limit_month: "提前 1 个月的误差为 {first}，提前 {horizon} 个月为 {last}。"
limit_naive_week: "在该层级，提前 {horizons} 周时朴素预测更准。"
limit_naive_month: "在该层级，提前 {horizons} 个月时朴素预测更准。"
limit_best_model: "事后看，该层级有一个单独的模型表现更好：{model}，误差为 {error}。"
limit_short: "预测仅依据 {days} 天的销售数据，不足以反映全年的季节变化。"
limit_history: "预测依据 {days} 天的销售数据，无法预见其中未出现过的情况。"
letter_next: 后续改进
next_high: "{level}：查明回测偏高 {bias} 的原因，在此之前使用时请留意。"
next_low: "{level}：查明回测偏低 {bias} 的原因，在此之前使用时请留意。"
next_daily: 按日或按周导出销售数据，以获得 SKC 预测和订货量。
next_stock: 提供在库数量，以获得订货量。
next_recount: 补齐过期或缺失的库存记录，使这些商品也有订货建议。
next_holidays: 提供节假日表或设置 holiday_country。目前的预测未考虑节假日。
next_promotions: 提供历史和计划中的促销。目前的预测不知道任何促销安排。
next_history: 提供两年以上的销售数据，使每个季节至少出现两次。
next_track: 有新的销售数据后再次构建，用实际销量检验本次预测。
next_review: 每次导出新数据后，在“准确度”一节复核已发布预测的实际误差。

terms:
  skc_daily: SKC 日销量
  skc_monthly: SKC 月销量
  store_skc_monthly: 门店 SKC 月销量
  subcategory_daily: 小类日销量
  store_skc_weekly: 门店 SKC 周销量
  skc_weekly: SKC 周销量
  subcategory_weekly: 小类周销量
  subcategory_monthly: 小类月销量
  published: 发布的预测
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
  ridge: 岭回归
  ets: 指数平滑
  theta: Theta 方法
  booster: 梯度提升
  quantile_net: 分位数神经网络
  tsb: TSB
  adida: ADIDA
  order: 建议订货
  transfer: 由仓库配货
  enough_stock: 库存充足
  awaiting_stock: 待仓库有货后配货
  not_worth_ordering: 不订货：按起订量订货不如暂缓
  ending: 不订货：到货时已下市
  replaced: 不订货：已由新款替代
  store_closing: 不订货：门店即将关闭
  discontinued: 不订货：已停售
  store_closed: 不订货：门店已关闭
  missing_export: 不订货：缺少该门店的销售数据
  retired: 不订货：缺货已超过 13 周
  missing_stock: 不订货：没有库存记录
  stale_stock: 不订货：库存记录已过期
  no_forecast: 不订货：此处从未售出
  pearson: Pearson
  spearman: Spearman
  kendall: Kendall
  partial: 控制前期销量
  tag_price: 标签价
  selling_price: 实际售价
  discount: 折扣
  inventory: 库存
  age_days: 上市天数
  prior_units: 前期销量

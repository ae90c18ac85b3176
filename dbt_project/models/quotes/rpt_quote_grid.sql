-- A size of mixture that was tried, with its scores by stratified 10-fold cross-validation.
select
    features,
    components,
    n,
    auc,
    precision,
    recall,
    f1,
    is_chosen
from {{ ref('fit_quote_grid') }}

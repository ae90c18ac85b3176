"""What every dbt process would do first. The process that they fork from does it once."""

import gc
from importlib import import_module

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.artifacts.resources import ModelConfig, NodeConfig, TestConfig
from dbt.contracts.graph.nodes import GenericTestNode, HookNode, ModelNode
from dbt.contracts.graph.unparsed import UnparsedModelUpdate
from dbt.contracts.project import Configuration, Project, ProjectFlags

# Libraries only: our own modules must load as they do for a user.
for library in (
    *("agate", "asyncio", "dbt.cli.main", "dbt.task.build", "joblib", "pandas"),
    *("pyarrow.dataset", "pytest", "scipy.linalg", "scipy.special", "tqdm"),
):
    import_module(library)

for validated in (
    *(Configuration, DuckDBCredentials, GenericTestNode, HookNode, ModelConfig, ModelNode),
    *(NodeConfig, Project, ProjectFlags, TestConfig, UnparsedModelUpdate),
):
    validated.json_schema()

gc.freeze()

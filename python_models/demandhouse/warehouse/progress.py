"""What a planner sees of dbt's log: one progress bar, warnings, and each error once."""

import errno
import os
from pathlib import Path
from typing import Any

from dbt.cli.main import dbtRunnerResult
from tqdm import tqdm

from demandhouse.warehouse.dbt_errors import without_heading
from demandhouse.warehouse.stored import explain_damage

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_WORKING = ("raw_", "stg_", "int_", "fit_")
_WHEN_WORKING_TABLES_EXIST = (
    "A working table exists only after a whole build here, and only if its stage has data."
)


class Progress:
    """A dbt event callback."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self._bar = tqdm(
            desc="Starting",
            leave=False,
            disable=None,
            bar_format="{percentage:3.0f}% |{bar:20}| {elapsed} {desc}",
        )

    def __call__(self, event: Any) -> None:
        name, details = event.info.name, event.data
        if name == "ConcurrencyLine":
            self._bar.reset(total=details.node_count)
        elif name == "NodeStart" and details.node_info.resource_type == "model":
            self._bar.set_description_str(details.node_info.node_name)
        elif name == "NodeFinished":
            self._bar.update()
        elif name == "PrintEvent":
            self.notes.append(event.info.msg)
        elif event.info.level == "warn" and name != "LogTestResult":
            self.notes.append(event.info.msg.strip())

    def close(self) -> None:
        self._bar.close()


def failures(outcome: dbtRunnerResult, warehouse: Path) -> list[str]:
    """Each distinct reason why a run failed."""
    results = getattr(outcome.result, "results", [])
    reasons = [_explain(result) for result in results if result.status in ("error", "fail")]
    if outcome.exception:
        reasons.append(without_heading(str(outcome.exception)))
    # It fails every model that is left, each in its own words.
    if any(os.strerror(code) in reason for code in _NO_ROOM for reason in reasons):
        return ["The disk is full, or a quota is used up. Free some space and build again."]
    if damage := explain_damage(warehouse, " ".join(reasons)):
        return [damage]
    return list(dict.fromkeys(reasons))


def _explain(result: Any) -> str:
    if result.status == "fail":
        return f"The test {result.node.name} failed. {result.message}"
    reason = without_heading(str(result.message))
    parents = (key.split(".")[2] for key in result.node.depends_on.nodes)
    if "does not exist" in reason and any(name.startswith(_WORKING) for name in parents):
        return f"{reason}\n{_WHEN_WORKING_TABLES_EXIST}"
    return reason

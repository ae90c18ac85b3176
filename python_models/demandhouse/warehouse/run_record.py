"""What a dbt run did, and so whether its tables are fit to publish."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from demandhouse.warehouse.location import STAGES, WORKING

_PASSED = {"success", "pass", "warn", "no-op"}


@dataclass(frozen=True)
class RunRecord:
    nodes: Mapping[str, Mapping[str, Any]]  # dbt's `graph.nodes`
    statuses: Mapping[str, str]  # of the nodes that were selected

    @property
    def failed(self) -> bool:
        """A test that was skipped had no data, or else follows a failure."""
        return any(
            status not in _PASSED and not (status == "skipped" and key.startswith("test."))
            for key, status in self.statuses.items()
        )

    @property
    def is_whole(self) -> bool:
        return self._our_models <= self._built

    @property
    def our_relations(self) -> list[tuple[str, str]]:
        """Those that are in the warehouse itself."""
        nodes = [self.nodes[key] for key in self._our_models]
        return sorted(
            (node["schema"], node["alias"]) for node in nodes if node["database"] != WORKING
        )

    @property
    def kept_relations(self) -> list[tuple[str, str]]:
        nodes = [self.nodes[key] for key in self._our_models]
        kept = [node for node in nodes if node["config"]["materialized"] == "incremental"]
        return [(node["schema"], node["alias"]) for node in kept]

    def objection(self, *, has_earlier_build: bool) -> str | None:
        """Why the run must not be published, if it must not."""
        if self.failed:
            return "the run failed"
        if not self._built:
            return "no model was built"
        if not self.is_whole and self._built & self._our_models:
            return "only some of Demandhouse's models were built"
        if not self.is_whole and not has_earlier_build:
            return "there is no complete build to add to yet"
        if self._tests_due - self.statuses.keys():
            return "some tests were left out"
        return None

    @property
    def _relations(self) -> set[str]:
        return {
            key
            for key, node in self.nodes.items()
            if node["resource_type"] in ("model", "seed", "snapshot")
            and node["config"]["materialized"] != "ephemeral"
        }

    @property
    def _built(self) -> set[str]:
        return self._relations & self.statuses.keys()

    @property
    def _our_models(self) -> set[str]:
        return {
            key
            for key in self._relations
            if key.startswith("model.demandhouse.") and self.nodes[key]["fqn"][1] in STAGES
        }

    @property
    def _tests_due(self) -> set[str]:
        """The tests that read only what this run built."""
        relations, built = self._relations, self._built
        parents = {
            key: relations.intersection(node["depends_on"]["nodes"])
            for key, node in self.nodes.items()
            if node["resource_type"] == "test"
        }
        return {key for key, tested in parents.items() if tested and tested <= built}

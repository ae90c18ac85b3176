"""Learns from each origin's sample and applies that to its shards, unless a build already has."""

import pickle
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import pyarrow as pa

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job, saved
from demandhouse.fitting.inputs import Inputs, Origin

# The file of each shard's rows.
Results = dict[Origin, dict[int, Path]]


class Step(NamedTuple):
    key: str  # of all that its rows depend on
    learn: Callable[[Any], Any]
    apply: Callable[[Any, int, Any], pa.Table]  # what was learned, a shard's number and its panel
    read: Callable[[Inputs, Origin, int | None], Any] = Inputs.panel


def run_steps(job: Job, label: str, inputs: Inputs, steps: Mapping[Origin, Step]) -> Results:
    keys = {
        (origin, shard): key_of(step.key, shard)
        for origin, step in steps.items()
        for shard in inputs.shards(origin)
    }
    paths = {part: path for part, key in keys.items() if (path := job.cache.find(key))}
    # The slowest go first, so that the workers finish together.
    missing = sorted(
        (part for part in keys if part not in paths),
        key=lambda part: (not part[0].is_bottom, not part[0].by_skc, part[0].grain),
    )
    origins = list(dict.fromkeys(origin for origin, _ in missing))
    learning = [partial(_learn, job.folder, inputs, origin, steps[origin]) for origin in origins]
    learned = dict(zip(origins, job.run(label, learning), strict=True))
    made = {part: learned[part[0]] for part in missing if inputs.is_one_panel(part[0])}
    applying = {
        (origin, shard): partial(
            _apply, job.folder, inputs, origin, steps[origin], shard, learned[origin]
        )
        for origin, shard in missing
        if (origin, shard) not in made
    }
    made |= zip(applying, job.run(label, list(applying.values())), strict=True)
    paths |= {part: job.cache.keep(keys[part], path) for part, path in made.items()}
    return {
        origin: {shard: paths[origin, shard] for shard in inputs.shards(origin)} for origin in steps
    }


def for_each_origin(
    job: Job,
    inputs: Inputs,
    origins: list[Origin],
    describe: Callable[..., pa.Table],
    *settings: object,
) -> list[Path]:
    """The rows of each origin's `describe(inputs, origin, *settings)`."""
    tasks = {
        key_of(describe.__module__, inputs.digest(origin), settings): partial(
            describe, inputs, origin, *settings
        )
        for origin in origins
    }
    return job.reuse("Describing", tasks)


def all_paths(results: Results) -> list[Path]:
    """The largest first, as DuckDB judges a view's size by its first file when it plans a join."""
    origins = sorted(results, key=lambda origin: not origin.is_bottom)
    return [path for origin in origins for path in results[origin].values()]


def _learn(folder: Path, inputs: Inputs, origin: Origin, step: Step) -> Path:
    """A file of what it learned or, where the sample is the only shard, of that shard's rows."""
    sample = step.read(inputs, origin, None)
    learned = step.learn(sample)
    if inputs.is_one_panel(origin):
        return saved(folder, partial(step.apply, learned, inputs.shards(origin)[0], sample))
    path = folder / uuid4().hex
    path.write_bytes(pickle.dumps(learned))
    return path


def _apply(
    folder: Path, inputs: Inputs, origin: Origin, step: Step, shard: int, learned: Path
) -> Path:
    panel = step.read(inputs, origin, shard)
    return saved(folder, partial(step.apply, pickle.loads(learned.read_bytes()), shard, panel))

"""Workers take seconds to start, which they can spend while SQL prepares their inputs."""

import pyarrow as pa

from demandhouse.config.settings import CandidateSettings


def note_files(files: pa.Table, _: CandidateSettings) -> pa.Table:
    """A first task, with nothing to do. Like a fit, it runs only for new sales or settings."""
    return files

"""Fitting on a real Dask scheduler and two workers, started here on loopback."""

import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest
from distributed import Client

from demandhouse.computing import cluster
from demandhouse.errors import UserError
from support.jobs import job_in
from support.shops import days, shop

SETTINGS = {"backtest_origins": 2, "shard_series": 25}
FORECASTS = "from {fct_model_forecasts} order by all"


def sales():
    random = np.random.default_rng(0)
    return [
        {"date": day, "skc": f"skc {skc}", "subcategory": skc % 3, "units": random.poisson(skc + 1)}
        for day in days("2023-01-02", "2024-03-31", step=7)
        for skc in range(60)
    ]


def unused_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"tcp://127.0.0.1:{listener.getsockname()[1]}"


@contextmanager
def dask(folder, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def scheduler(tmp_path):
    address = unused_address()
    with (
        dask(tmp_path, "scheduler", "--port", address.rsplit(":", 1)[1]) as process,
        Client(address, timeout=120, set_as_default=False) as client,
    ):
        client.process = process
        yield client


def kill_when_busy(scheduler, worker, name, build):
    workers = scheduler.scheduler_info()["workers"]
    [address] = [address for address, about in workers.items() if about["name"] == name]
    while not build.done():
        if scheduler.processing().get(address):
            worker.kill()
            return True
        time.sleep(0.02)
    return False


def test_a_cluster_that_loses_a_worker_gives_the_same_forecasts(scheduler, tmp_path):
    address = scheduler.scheduler.address
    local = shop(tmp_path / "local", SETTINGS, sales=sales())
    shared = {"dask_scheduler": address, "shard_folder": str(tmp_path / "shared")}
    remote = shop(tmp_path / "remote", SETTINGS | shared, sales=sales())
    with ExitStack() as stack:
        options = ["worker", address, "--nthreads", "1", "--no-nanny", "--name"]
        doomed, _ = (stack.enter_context(dask(tmp_path, *options, name)) for name in "ab")
        scheduler.wait_for_workers(2, timeout=120)
        build = stack.enter_context(ThreadPoolExecutor()).submit(remote.rows, FORECASTS)
        assert kill_when_busy(scheduler, doomed, "a", build)
        assert build.result() == local.rows(FORECASTS)
    assert remote.value("select count(*) from {fit_candidates} where fallback like 'failed%'") == 0
    assert remote.value("select count(fallback) from {fit_candidates} where model = 'booster'") == 0


def run_on(address, folder, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 2)
    job_in(folder, dask_scheduler=address).run("Testing", [list])


@pytest.mark.parametrize("address", [unused_address, lambda: "nonsense://127.0.0.1"])
def test_an_unreachable_scheduler_is_named(address, tmp_path, monkeypatch):
    with pytest.raises(UserError, match=r"No Dask scheduler answers at \w+://127.0.0.1"):
        run_on(address(), tmp_path, monkeypatch)


def test_a_scheduler_without_workers_is_refused(scheduler, tmp_path, monkeypatch):
    with pytest.raises(UserError, match="has no workers"):
        run_on(scheduler.scheduler.address, tmp_path, monkeypatch)


STRANDED_BUILD = """
import sys, time
from pathlib import Path
from demandhouse.computing import cluster
from demandhouse.computing.job import Job
from demandhouse.config.settings import ComputingSettings
from demandhouse.errors import UserError

def fit():
    Path("fitting").touch()
    time.sleep(600)

cluster._PATIENCE_SECONDS = 2
try:
    job = Job(ComputingSettings(dask_scheduler=sys.argv[1]), 1, Path.cwd(), None)
    job.run("Testing", [fit, fit])
except UserError as error:
    print(error)
"""


@pytest.mark.parametrize(
    ("victim", "fate", "message"),
    [
        ("worker", signal.SIGKILL, "has no workers"),
        ("scheduler", signal.SIGKILL, "No Dask scheduler answers"),
        ("scheduler", signal.SIGSTOP, "No Dask scheduler answers"),
    ],
)
def test_a_cluster_that_dies_during_a_fit_gets_one_line(scheduler, tmp_path, victim, fate, message):
    address = scheduler.scheduler.address
    with dask(tmp_path, "worker", address, "--nthreads", "1", "--no-nanny") as worker:
        scheduler.wait_for_workers(1, timeout=120)
        scheduler.close()
        command = [sys.executable, "-c", STRANDED_BUILD, address]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        build = subprocess.Popen(command, cwd=tmp_path, text=True, **pipes)
        try:
            while not (tmp_path / "fitting").exists() and build.poll() is None:
                time.sleep(0.05)
            (worker if victim == "worker" else scheduler.process).send_signal(fate)
            output = build.communicate(timeout=60)[0]
        finally:
            build.kill()
    assert len(output.splitlines()) == 1, output
    assert message in output

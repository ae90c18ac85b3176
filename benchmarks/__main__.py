import click

from benchmarks.accuracy.command import accuracy
from benchmarks.quotes import quotes
from benchmarks.replenishment.chain_command import warehouse
from benchmarks.replenishment.command import replenishment
from benchmarks.speed.command import speed

main = click.Group(
    help="Reruns the figures in the docs.",
    commands=[accuracy, quotes, replenishment, speed, warehouse],
)
main(prog_name="scripts/benchmark")

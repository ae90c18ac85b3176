import click

from benchmarks.accuracy.command import accuracy
from benchmarks.quotes import quotes

main = click.Group(help="Reruns the figures in the docs.", commands=[accuracy, quotes])
main(prog_name="scripts/benchmark")

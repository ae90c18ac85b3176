import click

from benchmarks.accuracy.command import accuracy

main = click.Group(help="Reruns the figures in the docs.", commands=[accuracy])
main(prog_name="scripts/benchmark")
